import type { Advice, Choice, Weighing } from '../../../core/brain';
import { sumOf } from '../../../core/numbers';
import { outcomeOfLead, SHARE } from '../../../core/terms';
import { LANES } from '../../content/card';
import { mapTriple } from '../../rules/field';
import type { BattleIdea, BattleKnowledge, BattleLine, BattleMove } from '../../rules/model';
import type { BattleGame } from '../../rules/rules';
import { classicStudy } from './classic-study';
import { explain } from './ideas';
import { searchStudy } from './search-study';
import type { Course, Study } from './study';

export const studyOf = (knowledge: BattleKnowledge, effort = 1): Study =>
  knowledge.terms ? searchStudy(knowledge, effort) : classicStudy(knowledge);

/** Whether a course is an example of an idea. */
function shows(idea: BattleIdea, { winners, share, theirs }: Course): boolean {
  switch (idea.name) {
    case 'force':
    case 'sacrificeToForce':
      return winners[1] === 'me';
    case 'sacrifice':
      return winners[0] === 'them';
    case 'likelier':
    case 'threat':
      return winners[0] === 'me';
    case 'tie':
      return share === SHARE.tie;
    case 'counter':
      return theirs[LANES.indexOf(idea.lane)].id === idea.target;
    default:
      return true;
  }
}

/** With the same cards and coin, an example is at least this likely beside the likeliest course. */
const PLAUSIBLE = 0.4;

/** By deal, the likeliest first. */
function plausibleOf(courses: readonly Course[]): Map<string, Course[]> {
  const deals = Map.groupBy(
    courses.toSorted((a, b) => b.chance - a.chance),
    ({ theirs, first }) => [first, ...theirs.map(({ id }) => id)].join(),
  );
  return new Map(
    [...deals].map(([deal, all]) => [deal, all.filter(({ chance }) => chance >= PLAUSIBLE * all[0].chance)]),
  );
}

type Examples = [Course, Course?];

/**
 * One course of the best choice and one of the other, against the same cards. It is the likeliest pair that shows the
 * idea and the difference between the two, or as much of that as any pair does.
 */
function examplesOf(idea: BattleIdea, best: readonly Course[], other: readonly Course[]): Examples {
  const others = plausibleOf(other);
  const chanceOf = (ending: number): number => sumOf(best.map(({ share, chance }) => (share === ending ? chance : 0)));
  const [usual] = Object.values(SHARE).sort((a, b) => chanceOf(b) - chanceOf(a));
  const pairs = [...plausibleOf(best)].flatMap(([deal, courses]) =>
    courses.flatMap((course) => (others.get(deal) ?? [undefined]).map((beside): Examples => [course, beside])),
  );
  const wishes: ((pair: Examples) => boolean)[] = [
    ([course, beside]) => !beside || course.share >= beside.share,
    ([course]) => shows(idea, course),
    ([course, beside]) => !beside || course.share > beside.share,
    ([course]) => course.share === usual,
  ];
  const fitting = wishes.reduce((left, wish) => (left.some(wish) ? left.filter(wish) : left), pairs);
  const weightOf = ([course, beside]: Examples): number => course.chance * (beside?.chance ?? 1);
  return fitting.reduce((most, pair) => (weightOf(pair) > weightOf(most) ? pair : most));
}

function lineOf(choice: Choice<BattleGame>, example: Course): BattleLine {
  return { ...choice, ...example.line(), outcome: outcomeOfLead(example.share - SHARE.tie) };
}

export function advise(knowledge: BattleKnowledge, played?: BattleMove): Advice<BattleGame> {
  const study = studyOf(knowledge);
  const { choices } = study.weighing;
  const { idea, other, mistaken, clashChances } = explain(knowledge, choices, study.rows(), played);
  const others = other && (mistaken || other.move.type !== 'place') ? study.coursesAfter(other.move) : [];
  const [example, beside] = examplesOf(idea, study.coursesAfter(choices[0].move), others);
  const lines = [lineOf(choices[0], example), ...(mistaken && beside ? [lineOf(mistaken, beside)] : [])];
  return { ...study.weighing, insight: { idea, other: other && choices.indexOf(other), clashChances, lines } };
}

export function weigh(knowledge: BattleKnowledge): Weighing<BattleGame> {
  const { weighing } = studyOf(knowledge);
  if (knowledge.task !== 'place') return weighing;
  // A player who does not look places the first three cards of the hand.
  return { ...weighing, blindGuess: { type: 'place', lineup: mapTriple([0, 1, 2], (at) => knowledge.hand[at].id) } };
}
