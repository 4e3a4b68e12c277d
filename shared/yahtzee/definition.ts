import type { Definition } from '../core/definition';
import { ok } from '../core/result';
import { CLASSIC } from '../core/terms';
import { HIGH_ROLLER_TOTAL } from './model';
import { yahtzeeRules, type YahtzeeGame } from './rules';
import { yahtzeeSchemas } from './schemas';

export const yahtzee: Definition<YahtzeeGame> = {
  rules: [yahtzeeRules],
  schemas: yahtzeeSchemas,
  setUp: (request) => ok({ variant: CLASSIC, level: request.mode === 'duo' ? 'normal' : request.level }),
  achievements: [
    { id: 'five-alike', earnedBy: ({ tallies }) => tallies['category.yahtzee'] > 0 },
    { id: 'full-card', earnedBy: ({ tallies }) => tallies.fullCard > 0 },
    { id: 'high-roller', earnedBy: ({ score }) => score.me >= HIGH_ROLLER_TOTAL },
    { id: 'dice-master', earnedBy: ({ outcome, level }) => outcome === 'win' && level === 'master' },
  ],
};
