import { z } from 'zod';
import type { Call } from '../../core/definition';
import { ok, refuse, type Result } from '../../core/result';
import type { Campaign } from '../campaign/campaign';
import { campaignOf, withCampaign } from '../campaign/holdings';
import { payDue } from '../campaign/rewards';
import { LANES } from '../content/card';
import { isLegalAttack } from '../rules/field';
import type { Attack } from '../rules/model';
import type { BattleGame } from '../rules/rules';
import { fieldsOf, lessonById, withSolved, type Lesson } from './lessons';
import { isAnswer, verdictOn, type Verdict } from './solver';

interface Answer extends Attack {
  readonly lessonId: string;
}

/** With the campaign as the answer has left it. */
type Judged = Verdict & { readonly campaign: Campaign };

export interface LessonCalls {
  'lesson.answer': { request: Answer; reply: Judged };
}

function lessonFor(answer: Answer): Result<Lesson> {
  const lesson = lessonById(answer.lessonId);
  if (!lesson) return refuse('not-found');
  return isLegalAttack(fieldsOf(lesson)[0], 'me', answer) ? ok(lesson) : refuse('illegal-move');
}

export const answerLesson: Call<BattleGame, Answer, Judged> = {
  request: z.strictObject({ lessonId: z.string().max(80), from: z.enum(LANES), to: z.enum(LANES) }),

  change(answer, { holdings, frozen }, now) {
    const lesson = lessonFor(answer);
    if (!lesson.ok) return lesson;
    if (!isAnswer(lesson.value, answer)) return ok(holdings);
    const solved = withSolved(campaignOf(holdings), lesson.value);
    return ok(withCampaign(holdings, frozen ? solved : payDue(solved), { wonAt: now, wonFrom: null }));
  },

  reply(answer, { holdings }) {
    const lesson = lessonFor(answer);
    return lesson.ok ? ok({ ...verdictOn(lesson.value, answer), campaign: campaignOf(holdings) }) : lesson;
  },
};
