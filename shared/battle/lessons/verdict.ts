import type { Frame } from '../../core/game';
import { fieldAfter, fieldOutcome } from '../field';
import { lineFrames } from '../line';
import type { Attack, BattleEvent } from '../model';
import type { BattleGame } from '../rules';
import type { Lesson } from './positions';
import { bestBy, chancesAfter, lineAfter, mixOf, shareOf, type Chances, type Situation } from './solver';
import { fieldsOf, tableOf } from './tables';

export interface Verdict {
  readonly correct: boolean;
  /** Of this attack against the best replies, over the dice and all that the face-down cards could be. */
  readonly chances: Chances;
  /** How it goes on. Where luck has a say, a right answer is shown at its best and a wrong one where it falls short. */
  readonly frames: readonly Frame<BattleGame>[];
}

export function isAnswer({ answer }: Lesson, { from, to }: Attack): boolean {
  return answer.from === from && answer.to === to;
}

/** The attack must be legal. */
export function verdictOn(lesson: Lesson, attack: Attack): Verdict {
  const correct = isAnswer(lesson, attack);
  const possible = fieldsOf(lesson);
  const situations = possible.map((field) => ({ field, possible }));
  const share = (situation: Situation, move: Attack): number => shareOf(chancesAfter(situation, 'me', move));
  const shown = bestBy(situations, (each) => share(each, lesson.answer) - (correct ? 0 : share(each, attack)));
  const clashes = lineAfter(shown, 'me', attack, correct ? 1 : -1);
  const events: BattleEvent[] = [
    ...clashes.map((clash) => ({ type: 'clash' as const, ...clash })),
    { type: 'ended', outcome: fieldOutcome(clashes.reduce(fieldAfter, shown.field))!, conceded: false },
  ];
  return {
    correct,
    chances: mixOf(situations.map((each) => [1 / situations.length, chancesAfter(each, 'me', attack)])),
    frames: lineFrames(tableOf(lesson, shown.field), events),
  };
}
