import type { Definition } from '../core/definition';
import { ok } from '../core/result';
import { CLASSIC } from '../core/terms';
import { rulesOfBoth, type BothTables } from './both-tables';
import { trainerCalls } from './casino/calls';
import { CASINO, FULL_BANK, isCasino, USUAL_DECKS } from './casino/model';
import { isUnplayed } from './casino/table';
import { keeping } from './keeping';
import { blackjackSchemas } from './schemas';

export const blackjack: Definition<BothTables> = {
  kind: 'blackjack',
  rules: [rulesOfBoth],
  schemas: blackjackSchemas,
  setUp({ variant, mode, decks = USUAL_DECKS }, { bank }) {
    if (variant !== CASINO) return ok({ variant: CLASSIC });
    return ok({ variant, decks, bank: mode === 'regular' ? bank.chips : FULL_BANK });
  },
  keeping,
  calls: trainerCalls,
  achievements: [
    { id: 'natural', earnedBy: ({ tallies }) => tallies.naturals > 0 },
    { id: 'five-card-trick', earnedBy: ({ tallies }) => tallies.fiveCardWins > 0 },
    { id: 'night-owl', earnedBy: ({ tallies }) => tallies.hands >= 25 },
    { id: 'house-breaker', earnedBy: ({ tallies }) => tallies['hands.win'] - tallies['hands.loss'] >= 5 },
  ],
  warmUp: (setup) => (isCasino(setup) ? { freshShoe: setup.decks } : null),
  isUnplayed: (table) => isCasino(table) && isUnplayed(table),
};
