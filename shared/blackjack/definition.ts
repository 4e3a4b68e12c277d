import type { Definition } from '../core/definition';
import { ok } from '../core/result';
import { CLASSIC } from '../core/terms';
import { blackjackRules, type BlackjackGame } from './rules';
import { blackjackSchemas } from './schemas';

export const blackjack: Definition<BlackjackGame> = {
  kind: 'blackjack',
  title: { en: 'Blackjack', es: 'Blackjack' },
  rules: [blackjackRules],
  schemas: blackjackSchemas,
  setUp: () => ok({ variant: CLASSIC }),
  achievements: [
    { id: 'natural', earnedBy: ({ tallies }) => tallies.naturals > 0 },
    { id: 'five-card-trick', earnedBy: ({ tallies }) => tallies.fiveCardWins > 0 },
    { id: 'night-owl', earnedBy: ({ tallies }) => tallies.hands >= 25 },
    { id: 'house-breaker', earnedBy: ({ score }) => score.me - score.them >= 5 },
  ],
};
