import type { Definition } from '../core/definition';
import { ok, refuse } from '../core/result';
import { ACHIEVEMENTS } from './achievements';
import { isOpen } from './campaign';
import { FULL_DECK } from './catalog';
import { collectionCalls } from './collection-calls';
import { dailyChallenge } from './daily';
import { campaignOf } from './holdings';
import { keeping } from './keeping';
import { isRivalId, RIVALS } from './rivals';
import { battleRules, type BattleGame } from './rules';
import { battleSchemas } from './schemas';
import { practiceSetup, stakesSetup } from './setups';

const NAMES = new Map([...FULL_DECK, ...RIVALS].map(({ id, name }) => [id, name]));

export const battle: Definition<BattleGame> = {
  kind: 'battle',
  title: { en: 'Card Battle', es: 'Batalla de cartas' },
  rules: [battleRules],
  schemas: battleSchemas,

  setUp(request, holdings) {
    const campaign = campaignOf(holdings);
    const { rivalId } = request;
    if (!isRivalId(rivalId)) return refuse('not-found');
    if (!isOpen(campaign, rivalId)) return refuse('rival-locked');
    return ok(
      request.mode === 'regular' ? stakesSetup(campaign, rivalId) : practiceSetup(campaign, rivalId, request.level),
    );
  },

  daily: dailyChallenge,
  // Two battles for stakes could stake the same card.
  sharedSlots: ['regular'],
  keeping,
  calls: collectionCalls,
  achievements: ACHIEVEMENTS,
  setupFault: ({ stakes }, mode) =>
    (stakes !== null) === (mode === 'regular') ? null : 'its stakes do not fit its mode',
  nameOf: (id) => NAMES.get(id),
};
