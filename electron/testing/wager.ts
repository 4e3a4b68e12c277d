import { z } from 'zod';
import { ok, refuse } from '@shared/core/result';
import { count, PRACTICE, REGULAR } from '@shared/core/schemas';
import { outcomeOfLead } from '@shared/core/terms';

// A double of a game that is yet to come, with all that today's games leave unused: variants, two versions of its
// rules, values in chips, holdings without tables of their own, and a call. Its one move is to take a sure gain, or to
// stake chips on a die.

const STAKES = { classic: 10, high: 200 };

function rulesPaying(sureGain) {
  const outcome = ({ gain }) => (gain === null ? null : outcomeOfLead(gain));
  return {
    lay: ({ variant }) => ({ stake: STAKES[variant], sureGain, gain: null }),
    seats: () => ({ me: { type: 'person' }, them: { type: 'house' } }),
    open: () => [],
    decide({ stake, gain }, _side, { type }, random) {
      if (gain !== null) return refuse('game-over');
      return ok([{ type: 'paid', gain: type === 'take' ? sureGain : stake * (random.die() > 3 ? 1 : -1) }]);
    },
    evolve: (table, { gain }) => ({ ...table, gain }),
    toMove: ({ gain }) => (gain === null ? 'me' : null),
    view: (table) => table,
    show: (event) => event,
    knowledge: (table) => table,
    scale: ({ stake }) => ({ unit: 'chips', span: 2 * stake }),
    roundResult: ({ gain }) => ({ outcome: outcomeOfLead(gain), worth: gain }),
    outcome,
    summarize: ({ gain }) => ({ opponent: 'house', score: { me: gain ?? 0, them: 0 }, tallies: { wagers: 1 } }),
  };
}

const kind = z.literal('wager');
const variant = z.enum(Object.keys(STAKES)).default('classic');

export const SECOND_WAGER_RULES = rulesPaying(1);

export const wager = {
  kind: 'wager',
  title: { en: 'Wager', es: 'Apuesta' },
  rules: [rulesPaying(3)],
  schemas: {
    start: z.discriminatedUnion('mode', [
      z.strictObject({ kind, variant, ...REGULAR }),
      z.strictObject({ kind, variant, ...PRACTICE }),
    ]),
    setup: z.strictObject({ variant }),
    move: z.strictObject({ type: z.enum(['take', 'stake']) }),
    event: z.strictObject({ type: z.literal('paid'), gain: z.int() }),
  },
  setUp: (request) => ok({ variant: request.variant }),
  sharedSlots: ['regular'],
  keeping: {
    schema: z.object({ purse: count.default(1000) }),
    fresh: () => ({ purse: 1000 }),
    afterMove: (holdings, _setup, events) =>
      events.reduce(({ purse }, { gain }) => ({ purse: purse + gain }), holdings),
  },
  calls: { 'wager.purse': { request: z.strictObject({}), reply: (_request, { holdings }) => ok(holdings.purse) } },
  achievements: [{ id: 'twice-lucky', earnedBy: ({ streak }) => streak >= 2 }],
};

export const wagerBrain = {
  chooseMove: () => ({ type: 'take' }),
  advise: ({ sureGain }) => ({
    exact: true,
    choices: [
      { move: { type: 'take' }, share: sureGain },
      { move: { type: 'stake' }, share: 0 },
    ],
    insight: null,
  }),
};
