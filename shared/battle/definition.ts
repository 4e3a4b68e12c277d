import type { Definition } from '../core/definition';
import { ok, refuse } from '../core/result';
import { ACHIEVEMENTS } from './achievements';
import { deckOf, isBeaten, isOpen } from './campaign';
import { collectionCalls } from './collection-calls';
import { dailyChallenge } from './daily';
import { rulesOfTheDay } from './daily-rules';
import { duoSetup } from './duo/setup';
import { withFirstBattle } from './first-battle/rules';
import { firstBattleSetup } from './first-battle/setup';
import { campaignOf } from './holdings';
import { keeping } from './keeping';
import { answerLesson } from './lessons/calls';
import { NAMES } from './names';
import { isRivalId } from './rivals';
import { BATTLE_RULES, type BattleGame } from './rules';
import { battleSchemas } from './schemas';
import { practiceSetup, stakesSetup, underRules } from './setups';
import { TABLE_RULES_VARIANT } from './table-rules';

export const battle: Definition<BattleGame> = {
  kind: 'battle',
  title: { en: 'Card Battle', es: 'Batalla de cartas' },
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
  daily(date, withRules) {
    const { setup, seed } = dailyChallenge(date);
    return { setup: underRules(setup, withRules ? rulesOfTheDay(date) : []), seed };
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
  nameOf: (id, language) => NAMES[language].get(id),
  concession: 'concede',
};
