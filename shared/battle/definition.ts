import type { Definition } from '../core/definition';
import { ok, refuse } from '../core/result';
import { ACHIEVEMENTS } from './campaign/achievements';
import { deckOf, isBeaten, isOpen } from './campaign/campaign';
import { collectionCalls } from './campaign/collection-calls';
import { dailyChallenge } from './campaign/daily';
import { campaignOf } from './campaign/holdings';
import { keeping } from './campaign/keeping';
import { duoSetup, firstBattleSetup, practiceSetup, stakesSetup } from './campaign/setups';
import { isRivalId } from './content/rivals';
import { rulesOfTheDay, TABLE_RULES_VARIANT } from './effects/table-rules';
import { withFirstBattle } from './lessons/first-battle';
import { answerLesson } from './lessons/calls';
import { BATTLE_RULES, type BattleGame } from './rules/rules';
import { battleSchemas } from './rules/schemas';
import { underRules } from './rules/table';

export const battle: Definition<BattleGame> = {
  kind: 'battle',
  rules: [BATTLE_RULES[1], withFirstBattle(BATTLE_RULES[2])],
  schemas: battleSchemas,

  setUp(request, holdings) {
    if (request.mode === 'duo') return duoSetup(request.decks, request.rules ?? []);
    if (!('rivalId' in request)) return ok(firstBattleSetup());
    const campaign = campaignOf(holdings);
    const { rivalId } = request;
    if (!isRivalId(rivalId)) return refuse('not-found');
    if (!isOpen(campaign, rivalId)) return refuse('rival-locked');
    if (request.mode === 'practice') {
      return ok(underRules(practiceSetup(campaign, rivalId, request.level), request.rules ?? []));
    }
    if (request.houseRules && !isBeaten(campaign, rivalId)) return refuse('rival-unbeaten');
    return ok(stakesSetup(campaign, rivalId, request.houseRules));
  },

  brings: (holdings) => deckOf(campaignOf(holdings)),
  daily(date) {
    const { setup, seed } = dailyChallenge(date);
    return { setup: underRules(setup, rulesOfTheDay(date)), seed };
  },
  following: (setup, earlier) => ({
    ...setup,
    meeting: Math.max(-1, ...earlier.map(({ meeting = 0 }) => meeting)) + 1,
  }),
  // Two battles for stakes could stake the same card, and a day has one attempt, with its rules or without.
  sharedSlots: ['regular', 'daily', 'duo'],
  countsAsClassic: [TABLE_RULES_VARIANT],
  keeping,
  calls: { ...collectionCalls, 'lesson.answer': answerLesson },
  achievements: ACHIEVEMENTS,
  concession: 'concede',
};
