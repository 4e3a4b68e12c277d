import type { Frame } from '../../core/game';
import { sumOf } from '../../core/numbers';
import { OUTCOMES, SHARE, type Outcome, type Side } from '../../core/terms';
import { branchesOf, clashChance, isLegal, legalMoves, type Branch, type Field } from '../rules/field';
import { lineFrames } from '../rules/line';
import type { BattleEvent, FieldMove } from '../rules/model';
import type { BattleGame } from '../rules/rules';
import { fieldsOf, tableOf, type Lesson } from './lessons';

export type Chances = Readonly<Record<Outcome, number>>;

/** The true field, and every one that the player cannot yet tell from it. */
export interface Situation {
  readonly field: Field;
  readonly possible: readonly Field[];
}

/** One way in which a move can go. */
type Step = Branch & Situation;

/** Of moves that are worth the same, the likelier to win a clash makes the more natural line. */
const NUDGE = 1e-6;

function nudgeFor(field: Field, by: Side, move: FieldMove): number {
  return NUDGE * (move.type === 'attack' ? clashChance(field, by, move) : 0.5);
}

/** Of equals, the first. The list must not be empty. */
function bestBy<T>(options: readonly T[], worth: (option: T) => number): T {
  if (options.length === 1) return options[0];
  const worths = options.map(worth);
  return options[worths.indexOf(Math.max(...worths))];
}

export function shareOf(chances: Chances): number {
  return sumOf(OUTCOMES.map((outcome) => SHARE[outcome] * chances[outcome]));
}

function mixOf(parts: readonly (readonly [weight: number, chances: Chances])[]): Chances {
  const total = (outcome: Outcome): number => sumOf(parts.map(([weight, chances]) => weight * chances[outcome]));
  return { win: total('win'), tie: total('tie'), loss: total('loss') };
}

/** The player's exact share after this move, if both sides see every card and play their best. */
export function openShareAfter(before: Field, by: Side, move: FieldMove): number {
  const shareFrom = ({ field, next, outcome }: Branch): number => {
    if (!next) return SHARE[outcome!];
    const shares = legalMoves(field, next).map((each) => openShareAfter(field, next, each));
    return next === 'me' ? Math.max(...shares) : Math.min(...shares);
  };
  return sumOf(branchesOf(before, by, move).map((branch) => branch.chance * shareFrom(branch)));
}

/** A field stays possible for as long as it would have shown the same events. */
function stepsOf({ field, possible }: Situation, by: Side, move: FieldMove): Step[] {
  const others = possible.flatMap((each) => (isLegal(each, by, move) ? branchesOf(each, by, move) : []));
  return branchesOf(field, by, move).map((branch) => {
    const seen = JSON.stringify(branch.events);
    return {
      ...branch,
      possible: others.flatMap((other) => (JSON.stringify(other.events) === seen ? other.field : [])),
    };
  });
}

/** The player chooses from what is face up. The rival sees everything, and makes the best reply. */
function choiceAt(situation: Situation, turn: Side): FieldMove {
  const { field, possible } = situation;
  return bestBy(legalMoves(field, turn), (move) =>
    turn === 'me'
      ? sumOf(possible.map((each) => openShareAfter(each, turn, move) + nudgeFor(each, turn, move)))
      : nudgeFor(field, turn, move) - shareOf(chancesAfter(situation, turn, move)),
  );
}

function chancesFrom(step: Step): Chances {
  if (!step.next) return { win: 0, tie: 0, loss: 0, [step.outcome!]: 1 };
  return chancesAfter(step, step.next, choiceAt(step, step.next));
}

/** What the player can really get from this move, without ever peeking. */
export function chancesAfter(situation: Situation, by: Side, move: FieldMove): Chances {
  return mixOf(stepsOf(situation, by, move).map((step) => [step.chance, chancesFrom(step)]));
}

/** The events from this move to the end. Dice fall as `luck` would have the battle go: 1 for the player, -1 against. */
function lineAfter(situation: Situation, by: Side, move: FieldMove, luck: 1 | -1): BattleEvent[] {
  const steps = stepsOf(situation, by, move);
  // Where a roll makes no difference, the line shows that by losing it, which is the second way.
  const step = bestBy(steps, (each) => luck * shareOf(chancesFrom(each)) + NUDGE * Number(each === steps[1]));
  if (!step.next) return [...step.events, { type: 'ended', outcome: step.outcome!, conceded: false }];
  return [...step.events, ...lineAfter(step, step.next, choiceAt(step, step.next), luck)];
}

export interface Verdict {
  readonly correct: boolean;
  /** Of this move against the best replies, over the dice and all that the face-down cards could be. */
  readonly chances: Chances;
  /** How it goes on. Where luck has a say, a right answer is shown at its best and a wrong one where it falls short. */
  readonly frames: readonly Frame<BattleGame>[];
}

export function isAnswer({ answer }: Lesson, move: FieldMove): boolean {
  return Object.entries(answer).every(([part, value]) => move[part as keyof FieldMove] === value);
}

/** The move must be legal. */
export function verdictOn(lesson: Lesson, move: FieldMove): Verdict {
  const correct = isAnswer(lesson, move);
  const possible = fieldsOf(lesson);
  const situations = possible.map((field) => ({ field, possible }));
  const share = (situation: Situation, made: FieldMove): number => shareOf(chancesAfter(situation, 'me', made));
  const shown = bestBy(situations, (each) => share(each, lesson.answer) - (correct ? 0 : share(each, move)));
  return {
    correct,
    chances: mixOf(situations.map((each) => [1 / situations.length, chancesAfter(each, 'me', move)])),
    frames: lineFrames(tableOf(lesson, shown.field), lineAfter(shown, 'me', move, correct ? 1 : -1)),
  };
}
