import type { Definition } from '../core/definition';
import { ok } from '../core/result';
import { CLASSIC } from '../core/terms';
import { bankAfter } from './casino/bank';
import { CASINO, FULL_BANK, USUAL_DECKS } from './casino/model';
import { casinoRules, type CasinoGame } from './casino/rules';
import { casinoSchemas, type CasinoProgress } from './casino/schemas';
import { blackjackRules, type BlackjackGame } from './classic/rules';
import { blackjackSchemas } from './schemas';

export const blackjack: Definition<BlackjackGame> = {
  rules: [blackjackRules],
  schemas: blackjackSchemas,
  setUp: () => ok({ variant: CLASSIC }),
  achievements: [
    { id: 'natural', earnedBy: ({ tallies }) => tallies.naturals > 0 },
    { id: 'five-card-trick', earnedBy: ({ tallies }) => tallies.fiveCardWins > 0 },
    { id: 'night-owl', earnedBy: ({ tallies }) => tallies.hands >= 25 },
    { id: 'house-breaker', earnedBy: ({ tallies }) => tallies['hands.win'] - tallies['hands.loss'] >= 5 },
  ],
};

export const casino: Definition<CasinoGame, CasinoProgress> = {
  rules: [casinoRules],
  schemas: { ...casinoSchemas, start: blackjackSchemas.start },
  progress: 'blackjack',
  setUp: ({ mode, decks = USUAL_DECKS }, { bank }) =>
    ok({ variant: CASINO, decks, bank: mode === 'regular' ? bank.chips : FULL_BANK }),
  afterMove(progress, { mode, events }) {
    const bank = mode === 'regular' ? events.reduce(bankAfter, progress.bank) : progress.bank;
    return bank === progress.bank ? progress : { ...progress, bank };
  },
  fits: ({ bank }, table) => table.bank === bank.chips,
  achievements: blackjack.achievements,
};
