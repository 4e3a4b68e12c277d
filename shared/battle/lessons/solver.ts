import type { Frame } from '../../core/game';
import { sumOf } from '../../core/numbers';
import { otherSide, OUTCOMES, SHARE, type Outcome, type Side } from '../../core/terms';
import {
  branchesOf as turnsAfter,
  cardIn,
  clashChance,
  fieldAfter,
  fieldOutcome,
  legalAttacks,
  type Field,
} from '../rules/field';
import { lineFrames } from '../rules/line';
import type { Attack, BattleEvent, Clash } from '../rules/model';
import type { BattleGame } from '../rules/rules';
import { fieldsOf, tableOf, type Lesson } from './lessons';

export type Chances = Readonly<Record<Outcome, number>>;

/** The true field, and every one that the player cannot yet tell from it. */
export interface Situation {
  readonly field: Field;
  readonly possible: readonly Field[];
}

/** Of attacks that are worth the same, the likelier to win its clash makes the more natural line. */
const NUDGE = 1e-6;

interface Branch {
  readonly chance: number;
  readonly clash: Clash;
}

function branchesOf(field: Field, by: Side, attack: Attack): Branch[] {
  return turnsAfter(field, by, { type: 'attack', ...attack }).map(({ chance, events }) => ({
    chance,
    clash: events[0] as Clash,
  }));
}

/** Of equals, the first. The list must not be empty. */
function bestBy<T>(options: readonly T[], worth: (option: T) => number): T {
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

/** The player's exact share after this attack, if both sides see every card and play their best. */
export function openShareAfter(field: Field, by: Side, attack: Attack): number {
  const shareFrom = (next: Field, turn: Side): number => {
    const outcome = fieldOutcome(next);
    if (outcome) return SHARE[outcome];
    const shares = legalAttacks(next, turn).map((each) => openShareAfter(next, turn, each));
    return turn === 'me' ? Math.max(...shares) : Math.min(...shares);
  };
  return sumOf(
    branchesOf(field, by, attack).map(
      ({ chance, clash }) => chance * shareFrom(fieldAfter(field, clash), otherSide(by)),
    ),
  );
}

function situationAfter({ field, possible }: Situation, clash: Clash): Situation {
  const [lane, shown] = clash.by === 'them' ? [clash.from, clash.attacker] : [clash.to, clash.defender];
  return {
    field: fieldAfter(field, clash),
    possible: possible
      .filter(({ them }) => cardIn(them, lane).card.id === shown)
      .map((each) => fieldAfter(each, clash)),
  };
}

/** The player chooses from what is face up. The rival sees everything, and makes the best reply. */
function choiceAt(situation: Situation, turn: Side): Attack {
  const { field, possible } = situation;
  return bestBy(legalAttacks(field, turn), (attack) =>
    turn === 'me'
      ? sumOf(possible.map((each) => openShareAfter(each, turn, attack) + NUDGE * clashChance(each, turn, attack)))
      : NUDGE * clashChance(field, turn, attack) - shareOf(chancesAfter(situation, turn, attack)),
  );
}

function chancesFrom(situation: Situation, turn: Side): Chances {
  const outcome = fieldOutcome(situation.field);
  if (outcome) return { win: 0, tie: 0, loss: 0, [outcome]: 1 };
  return chancesAfter(situation, turn, choiceAt(situation, turn));
}

/** What the player can really get from this attack, without ever peeking. */
export function chancesAfter(situation: Situation, by: Side, attack: Attack): Chances {
  return mixOf(
    branchesOf(situation.field, by, attack).map(({ chance, clash }) => [
      chance,
      chancesFrom(situationAfter(situation, clash), otherSide(by)),
    ]),
  );
}

/** The clashes from this attack to the end. Dice fall as `luck` would have the battle go: 1 for the player, -1 against. */
function lineAfter(situation: Situation, by: Side, attack: Attack, luck: 1 | -1): Clash[] {
  const turn = otherSide(by);
  // Where a roll makes no difference, the line shows that by losing it.
  const worth = ({ clash }: Branch): number =>
    luck * shareOf(chancesFrom(situationAfter(situation, clash), turn)) + NUDGE * Number(clash.winner === 'defender');
  const { clash } = bestBy(branchesOf(situation.field, by, attack), worth);
  const next = situationAfter(situation, clash);
  return [clash, ...(fieldOutcome(next.field) ? [] : lineAfter(next, turn, choiceAt(next, turn), luck))];
}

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
