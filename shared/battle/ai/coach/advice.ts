import equal from 'fast-deep-equal';
import type { Advice, Choice, Weighing } from '../../../core/brain';
import { outcomeOfLead, SHARE } from '../../../core/terms';
import { LANES } from '../../content/card';
import { mapTriple } from '../../rules/field';
import type { Attack, BattleInsight, BattleKnowledge, BattleLine, BattleMove, Call } from '../../rules/model';
import type { BattleGame } from '../../rules/rules';
import { classicStudy } from './classic-study';
import { attackIdea, examplesOf, likeliestEnding, lineupIdea, SELDOM, type WeighedAttack } from './ideas';
import { searchStudy } from './search-study';
import type { Course, Idea, Study } from './study';

type Weighed = Choice<BattleGame>;

const studyOf = (knowledge: BattleKnowledge): Study => (knowledge.terms ? searchStudy : classicStudy)(knowledge);

function lineOf(move: BattleMove, example: Course, courses: readonly Course[]): BattleLine {
  const outcome = outcomeOfLead(example.share - SHARE.tie);
  return { move, ...example.line(), outcome, usual: example.share === likeliestEnding(courses) };
}

function insightOf({ lineup }: BattleKnowledge, study: Study, played?: BattleMove): BattleInsight {
  const { choices } = study.weighing;
  const [best] = choices;
  const worse = choices.filter(({ share }) => share < best.share);
  const mistaken = worse.find(({ move }) => equal(move, played));
  const coursesOf = (choice?: Weighed): Course[] => (choice ? study.coursesAfter(choice.move) : []);
  const courses = coursesOf(best);
  const explained = (idea: Idea, others: readonly Course[]): Pick<BattleInsight, 'idea' | 'lines'> => {
    const [example, beside] = examplesOf(idea, courses, others);
    const second = mistaken && beside ? [lineOf(mistaken.move, beside, others)] : [];
    return { idea: idea.told, lines: [lineOf(best.move, example, courses), ...second] };
  };

  if (best.move.type === 'place') {
    const laneChances = study.laneChances(best.move.lineup);
    const idea: Idea =
      worse.length > 0 ? lineupIdea(study, best.move.lineup, laneChances, courses) : { told: { name: 'same' } };
    return { task: 'place', laneChances, ...explained(idea, coursesOf(mistaken)) };
  }

  const clashChances = choices.map(({ move }) => (move.type === 'attack' ? study.clashChance(move) : 0));
  const chanceOf = (choice: Weighed): number => clashChances[choices.indexOf(choice)];
  // Without a mistake to answer, the reason is given against the most tempting move. A call tempts like a poor attack.
  const lure = (choice: Weighed): number => (choice.move.type === 'call' ? SELDOM : chanceOf(choice));
  const other = mistaken ?? worse.toSorted((a, b) => lure(b) - lure(a)).at(0);
  const others = coursesOf(other);

  const callIdea = (call: Call, against: BattleMove): Idea => {
    const { card } = call;
    const shared = against.type === 'call' ? study.preyOf!(against) : [];
    const target = study.preyOf!(call).find((prey) => !shared.includes(prey));
    const avoidsAttack = (mistaken ? [mistaken] : worse).some(({ move }) => move.type === 'attack');
    if (avoidsAttack && Math.max(...clashChances) <= SELDOM) return { told: { name: 'stall', card } };
    return { told: target ? { name: 'answer', card, target } : { name: 'reinforce', card } };
  };
  const weighed = (choice: Weighed, after: readonly Course[]): WeighedAttack => {
    const attack = choice.move as Attack;
    const lanes = [LANES.indexOf(attack.from), LANES.indexOf(attack.to)] as const;
    return { lanes, share: choice.share, chance: chanceOf(choice), sure: study.isSure(attack), courses: after };
  };
  const ideaOf = ({ move }: Weighed): Idea => {
    if (choices.length === 1)
      return { told: move.type === 'call' ? { name: 'onlyCall', card: move.card } : { name: 'only' } };
    if (!other) return { told: { name: 'same' } };
    if (move.type === 'call') return callIdea(move, other.move);
    if (other.move.type === 'call') return { told: { name: 'press' } };
    const idea = attackIdea(study, lineup!, weighed(best, courses), weighed(other, others));
    // The words for a plain sacrifice say that I must attack.
    const canCall = choices.some((choice) => choice.move.type === 'call');
    return idea.told.name === 'sacrifice' && canCall ? { ...idea, told: { ...idea.told, name: 'spare' } } : idea;
  };
  return { task: 'attack', clashChances, ...explained(ideaOf(best), others) };
}

export function advise(knowledge: BattleKnowledge, played?: BattleMove): Advice<BattleGame> {
  const study = studyOf(knowledge);
  return { ...study.weighing, insight: insightOf(knowledge, study, played) };
}

export function weigh(knowledge: BattleKnowledge): Weighing<BattleGame> {
  const { weighing } = studyOf(knowledge);
  if (knowledge.task !== 'place') return weighing;
  // A player who does not look places the first three cards of the hand.
  return { ...weighing, blindGuess: { type: 'place', lineup: mapTriple([0, 1, 2], (at) => knowledge.hand[at].id) } };
}
