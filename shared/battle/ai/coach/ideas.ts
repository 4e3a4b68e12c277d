import { sumOf } from '../../../core/numbers';
import { SHARE } from '../../../core/terms';
import type { Triple } from '../../content/card';
import type { Lineup } from '../../rules/model';
import { ME, THEM, type Pair } from '../classic/model/seats';
import { ROUNDING, type Course, type Idea, type Lanes, type Study } from './study';

/** What the words "likely", "seldom" and "often" may stand for. */
const LIKELY = 0.6;
export const SELDOM = 0.25;
/** A reason must set the best choice apart from the other by this much. */
const MARKED = 0.2;

export interface WeighedAttack {
  /** Mine and theirs. */
  readonly lanes: Pair<number>;
  readonly share: number;
  /** To win its own clash. */
  readonly chance: number;
  readonly sure: boolean;
  readonly courses: readonly Course[];
}

function chanceOf(courses: readonly Course[], happens: (course: Course) => boolean): number {
  return sumOf(courses.filter(happens).map(({ chance }) => chance));
}

/** Null if it never happens. */
function shareIf(courses: readonly Course[], happens: (course: Course) => boolean): number | null {
  const chance = chanceOf(courses, happens);
  return chance > 0 ? sumOf(courses.filter(happens).map((course) => course.chance * course.share)) / chance : null;
}

/** The courses that agree on `what` and are together the likeliest. Null counts for nothing. */
function commonest(courses: readonly Course[], what: (course: Course) => number | null): Course[] {
  const groups = [...Map.groupBy(courses, what)].flatMap(([key, group]) => (key === null ? [] : [group]));
  return groups.reduce((most, group) => (chanceOf(group, Boolean) > chanceOf(most, Boolean) ? group : most), []);
}

const isTie = ({ share }: Course): boolean => share === SHARE.tie;
const isWin = ({ share }: Course): boolean => share === SHARE.win;
const winsClash = ({ steps }: Course): boolean => steps[0].winner === ME;
const losesClash = (course: Course): boolean => !winsClash(course);
const forces = (course: Course): boolean => course.forces();
const losesToReply = ({ steps }: Course): boolean => steps.at(1)?.winner === THEM;

function playsForTie(best: readonly Course[], other: readonly Course[]): boolean {
  const ties = chanceOf(best, isTie);
  return ties >= 0.5 && chanceOf(best, isWin) < SELDOM && ties > chanceOf(other, isTie) + ROUNDING;
}

/** What the rival's likely reply to the other attack would take, if the best attack escapes that. */
function punishmentOf(best: WeighedAttack, other: WeighedAttack): Lanes | null {
  const punished = commonest(other.courses, (course) => (losesToReply(course) ? course.steps[1].move.lanes[ME] : null));
  if (chanceOf(punished, Boolean) < LIKELY) return null;
  const [{ steps }] = commonest(punished, (course) => course.steps[1].move.id);
  const victim = steps[1].move.lanes[ME];
  const losesItAnyway = (course: Course): boolean =>
    course.steps.slice(0, 2).some(({ move, winner }) => winner === THEM && move.lanes[ME] === victim);
  return chanceOf(best.courses, losesItAnyway) < LIKELY - MARKED ? steps[1].move : null;
}

/** Why `best` is better than `other`. The first reason that fits is the most telling. */
export function attackIdea(study: Study, lineup: Lineup, best: WeighedAttack, other: WeighedAttack): Idea {
  const card = lineup[best.lanes[ME]];
  const sacrifices = best.chance <= SELDOM && other.chance >= best.chance + MARKED;

  const forced = chanceOf(best.courses, forces);
  if (best.share > SELDOM && forced >= LIKELY && forced >= chanceOf(other.courses, forces) + MARKED) {
    return { told: sacrifices ? { name: 'sacrificeToForce', card } : { name: 'force' }, shownBy: forces };
  }
  if (playsForTie(best.courses, other.courses)) {
    return { told: sacrifices ? { name: 'sacrificeToTie', card } : { name: 'tie' }, shownBy: isTie };
  }

  const punishment = other.chance > best.chance - MARKED ? punishmentOf(best, other) : null;
  const saved = punishment && lineup[punishment.lanes[ME]];
  if (sacrifices) {
    return {
      told: saved ? { name: 'sacrificeToSave', card, saved } : { name: 'sacrifice', card },
      shownBy: losesClash,
    };
  }
  if (punishment && saved) {
    const [victim, threat] = punishment.lanes;
    if (threat === best.lanes[THEM] && best.chance >= 0.5)
      return { told: { name: 'threat', saved }, shownBy: winsClash };
    const exposes = victim === other.lanes[ME] && victim !== best.lanes[ME] && study.isHidden(victim);
    return { told: { name: exposes ? 'hide' : 'bait', saved } };
  }
  if (best.share === SHARE.win) return { told: { name: 'winning' } };
  if (best.chance > other.chance + ROUNDING) {
    const name = best.sure ? 'sure' : best.chance > SELDOM ? 'likelier' : 'longShot';
    return { told: { name }, shownBy: winsClash };
  }
  const [won, otherWon] = [best, other].map(({ courses }) => shareIf(courses, winsClash));
  if (won !== null && otherWon !== null && won > otherWon) return { told: { name: 'prize' }, shownBy: winsClash };
  const sameCard = best.lanes[ME] === other.lanes[ME];
  return { told: sameCard ? { name: 'scout', card } : { name: 'spare', card }, shownBy: losesClash };
}

/** The tie if the lineup plays for it, or else what it counters, or else the card that wins most in its lane. */
export function lineupIdea(study: Study, lineup: Lineup, chances: Triple<number>, courses: readonly Course[]): Idea {
  if (playsForTie(courses, [])) return { told: { name: 'tie' }, shownBy: isTie };
  const chance = Math.max(...chances);
  const card = lineup[chances.indexOf(chance)];
  return study.counter?.(lineup) ?? { told: { name: chance >= 0.5 ? 'anchor' : 'makeDo', card, chance } };
}

/** With the same cards and coin, an example is at least this likely beside the likeliest course. */
const PLAUSIBLE = 0.4;

function dealOf({ theirs, steps }: Course): string {
  return `${theirs.join()} ${steps[0].move.by}`;
}

/** By deal, the likeliest first. */
function plausibleOf(courses: readonly Course[]): Map<string, Course[]> {
  const deals = Map.groupBy(
    courses.toSorted((a, b) => b.chance - a.chance),
    dealOf,
  );
  return new Map(
    [...deals].map(([deal, all]) => [deal, all.filter(({ chance }) => chance >= PLAUSIBLE * all[0].chance)]),
  );
}

export function likeliestEnding(courses: readonly Course[]): number {
  return commonest(courses, ({ share }) => share)[0].share;
}

/**
 * One course of the best choice and one of the other, against the same cards. It is the likeliest pair that shows the
 * idea and the difference between the two, or as much of that as any pair does.
 */
export function examplesOf(idea: Idea, best: readonly Course[], other: readonly Course[]): [Course, Course?] {
  const others = plausibleOf(other);
  const ending = likeliestEnding(best);
  const pairs = [...plausibleOf(best)].flatMap(([deal, courses]) =>
    courses.flatMap((course) => (others.get(deal) ?? [undefined]).map((beside): [Course, Course?] => [course, beside])),
  );
  const wishes: ((pair: [Course, Course?]) => boolean)[] = [
    ([course, beside]) => !beside || course.share >= beside.share,
    ([course]) => idea.shownBy?.(course) ?? true,
    ([course, beside]) => !beside || course.share > beside.share,
    ([course]) => course.share === ending,
  ];
  const fitting = wishes.reduce((left, wish) => (left.some(wish) ? left.filter(wish) : left), pairs);
  const chanceOf = ([course, beside]: [Course, Course?]): number => course.chance * (beside?.chance ?? 1);
  return fitting.reduce((most, pair) => (chanceOf(pair) > chanceOf(most) ? pair : most));
}
