import equal from 'fast-deep-equal';
import { Random, seedFromText } from '../../core/random';
import { ALL_CARDS, VALUES, type PlayingCard } from '../cards';
import type { CasinoPlay, Decks, Worths } from './model';
import { FIRST_HANDS, rowOf } from './shoe';

export const DRILLS = ['strategy', 'running', 'true'] as const;
export type Drill = (typeof DRILLS)[number];

export type DrillQuestion =
  | { readonly drill: 'strategy'; readonly decks: Decks; readonly player: readonly number[]; readonly up: number }
  | { readonly drill: 'running'; readonly cards: readonly PlayingCard[] }
  | { readonly drill: 'true'; readonly runningCount: number; readonly decksLeft: number };

/** A play, or a count. */
export type DrillAnswer = CasinoPlay | number;

export interface DrillVerdict {
  readonly question: DrillQuestion;
  readonly answer: DrillAnswer;
  readonly isRight: boolean;
  readonly solution: DrillAnswer;
  /** For a hand. */
  readonly worths: Worths | null;
  /** The best play for these very cards, where that is not the chart's `solution`. */
  readonly exception?: CasinoPlay;
}

/** A missed question comes back after this many others, and after each right answer the next gap follows. */
const GAPS = [2, 7, 18];
const RIGHT_TO_RETIRE = GAPS.length;
export const MOST_MISSED = 40;

const FEWEST_CARDS = 4;
const MOST_CARDS = 12;
const HIGHEST_COUNT = 12;

export interface DrillScore {
  readonly asked: number;
  readonly right: number;
  readonly streak: number;
  readonly bestStreak: number;
}

export interface DrillRecord extends DrillScore {
  /** Each is asked again once `asked` reaches `due`. */
  readonly missed: readonly { readonly question: DrillQuestion; readonly due: number; readonly timesRight: number }[];
}

export const NEW_RECORD: DrillRecord = { asked: 0, right: 0, streak: 0, bestStreak: 0, missed: [] };

/** Nobody needs drilling in hitting 7 or staying on hard 18. */
const DRILLED_HANDS = FIRST_HANDS.filter((hand) => {
  const { part, value } = rowOf(hand);
  return part !== 'hard' || (value >= 8 && value <= 17);
});

function newQuestion(drill: Drill, decks: Decks, { asked, streak }: DrillRecord, pupil: number): DrillQuestion {
  const random = new Random(seedFromText(`drill/${pupil}/${drill}/${asked}`));
  if (drill === 'strategy') {
    return { drill, decks, player: random.shuffled(random.pick(DRILLED_HANDS)), up: random.pick(VALUES) };
  }
  if (drill === 'running') {
    return { drill, cards: random.shuffled(ALL_CARDS).slice(0, Math.min(FEWEST_CARDS + streak, MOST_CARDS)) };
  }
  const runningCount = random.pick([-1, 1]) * (1 + random.below(HIGHEST_COUNT));
  // One deck left would leave nothing to work out.
  return { drill, runningCount, decksLeft: random.pick([0.5, 1.5, 2, 2.5, 3, 4, 5]) };
}

export interface DrillTurn extends DrillScore {
  readonly question: DrillQuestion;
  /** It was missed before. */
  readonly isBack: boolean;
  /** How many missed questions are still to be mastered. */
  readonly missedCount: number;
}

/** It follows from the record, so coming back brings the same question. Each `pupil` has an order of their own. */
export function turnOf(drill: Drill, decks: Decks, record: DrillRecord, pupil: number): DrillTurn {
  const { missed, ...score } = record;
  const [back] = missed.filter(({ due }) => due <= record.asked).sort((a, b) => a.due - b.due);
  const question = back?.question ?? newQuestion(drill, decks, record, pupil);
  return { ...score, question, isBack: back !== undefined, missedCount: missed.length };
}

export function recordAfter(record: DrillRecord, { question, isRight }: DrillVerdict): DrillRecord {
  const asked = record.asked + 1;
  const streak = isRight ? record.streak + 1 : 0;
  const earlier = record.missed.find((each) => equal(each.question, question));
  const timesRight = isRight ? (earlier?.timesRight ?? RIGHT_TO_RETIRE) + 1 : 0;
  const again = timesRight < RIGHT_TO_RETIRE ? [{ question, due: asked + GAPS[timesRight], timesRight }] : [];
  return {
    asked,
    right: record.right + Number(isRight),
    streak,
    bestStreak: Math.max(record.bestStreak, streak),
    missed: [...record.missed.filter((each) => each !== earlier), ...again].slice(-MOST_MISSED),
  };
}
