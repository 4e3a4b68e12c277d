import equal from 'fast-deep-equal';
import type { Advice, Choice, Weighing } from '../../../core/brain';
import { sumOf } from '../../../core/sum';
import { cardIn, clashChance, fieldAfterCall, legalAttacks, mapTriple } from '../../rules/field';
import type { BattleInsight, BattleLine } from '../../rules/insight';
import type { BattleKnowledge, BattleMove, Call, Clash } from '../../rules/model';
import type { BattleGame } from '../../rules/rules';
import { ME, otherSeat, SEATS, THEM } from '../classic/model/stage';
import { Deal } from '../search/deal';
import { openingsOf } from '../search/estimate';
import { FIRST_CALL, sourceOf, targetOf } from '../search/formation';
import { ownChance } from '../search/glance';
import type { Guess } from '../search/guesses';
import { berthsWith } from '../search/opening';
import { coursesAfterLineup, coursesAfterMove, lanesOf, supposedField, type ScriptedCourse } from './courses';
import { anchorIdea, attackIdea, SELDOM, type Idea, type WeighedAttack } from './ideas';
import { endingOf, examplesOf } from './lines';
import { tidy } from './odds';
import { blindGuessOf } from './ranking';
import { studyLineups, studyMoves, weighingOf, type Study, type WeighedLineup, type WeighedMove } from './study';

type Courses = readonly ScriptedCourse[];

function lineOf(move: BattleMove, example: ScriptedCourse, courses: Courses): BattleLine {
  const { script } = example;
  const clashes: Clash[] = script.events.filter((event) => event.type === 'clash');
  return { move, clashes, ...endingOf(example, courses), script };
}

/** `mistake` is the move that was played, if that is worse than the best. */
function explained(
  idea: Idea<ScriptedCourse>,
  [best, courses]: [BattleMove, Courses],
  [mistake, others]: [BattleMove | undefined, Courses],
): Pick<BattleInsight, 'idea' | 'lines'> {
  const [example, beside] = examplesOf(idea, courses, others);
  const second = mistake && beside ? [lineOf(mistake, beside, others)] : [];
  return { idea: idea.told, lines: [lineOf(best, example, courses), ...second] };
}

function worseOf<Option extends Choice<BattleGame>>(options: readonly Option[]): Option[] {
  return options.filter(({ share }) => share < options[0].share);
}

/** A chance that turns on their cards, over all the guesses. */
function believed(deal: Deal, guesses: readonly Guess[], chanceNow: () => number): number {
  const parts = guesses.map(({ cards, chance }) => {
    deal.suppose(THEM, cards);
    return chance * chanceNow();
  });
  return tidy(sumOf(parts));
}

/** How often my card in a lane wins, over all the ways in which it can meet one of theirs in the first clash. */
function laneChance(deal: Deal, lane: number): number {
  const chances = SEATS.flatMap((by) =>
    deal
      .playsOf(by)
      .filter((attack) => (by === ME ? sourceOf(attack) : targetOf(attack)) === lane)
      .map((attack) => deal.chance(by, deal.formations[by], deal.formations[otherSeat(by)], attack))
      .map((chance) => (by === ME ? chance : 1 - chance)),
  );
  return sumOf(chances) / chances.length;
}

function lineupInsight(knowledge: BattleKnowledge, study: Study<WeighedLineup>, played?: BattleMove): BattleInsight {
  const { matchUp, guesses, options } = study;
  const [best] = options;
  const worse = worseOf(options);
  const mistaken = worse.find(({ move }) => equal(move, played));
  const coursesOf = (option?: WeighedLineup): Courses =>
    option ? coursesAfterLineup(knowledge, matchUp, guesses, option.lineup) : [];
  const courses = coursesOf(best);

  const deals = openingsOf(matchUp).map(({ deal }) => deal);
  for (const deal of deals) deal.suppose(ME, berthsWith(knowledge, best.lineup));
  const laneChances = mapTriple(
    [0, 1, 2],
    (lane) => sumOf(deals.map((deal) => believed(deal, guesses, () => laneChance(deal, lane)))) / deals.length,
  );
  const cards = best.lineup.map((card) => knowledge.deck[card].id);
  const idea: Idea = worse.length > 0 ? anchorIdea(cards, laneChances, courses) : { told: { name: 'same' } };
  return {
    task: 'place',
    laneChances,
    ...explained(idea, [best.move, courses], [mistaken?.move, coursesOf(mistaken)]),
  };
}

/** Their face-up cards that a called card could attack and beat from its lane. */
function preyOf({ field, theirDeck }: BattleKnowledge, [{ cards }]: readonly Guess[], call: Call): string[] {
  const theirs = cards.map((card) => theirDeck[card]);
  const after = fieldAfterCall(supposedField(field!, theirs), 'me', call);
  return legalAttacks(after, 'me')
    .filter((attack) => attack.from === call.lane && clashChance(after, 'me', attack) === 1)
    .map(({ to }) => cardIn(after.them, to))
    .flatMap(({ card, faceUp }) => (faceUp ? card.id : []));
}

function moveInsight(knowledge: BattleKnowledge, study: Study<WeighedMove>, played?: BattleMove): BattleInsight {
  const { matchUp, guesses, options } = study;
  const field = knowledge.field!;
  const deal = new Deal(matchUp, field);
  const clashChances = options.map(({ play }) =>
    play < FIRST_CALL ? believed(deal, guesses, () => deal.chance(ME, ...deal.formations, play)) : 0,
  );
  const chanceOf = (option: WeighedMove): number => clashChances[options.indexOf(option)];
  const [best] = options;
  const worse = worseOf(options);
  const mistaken = worse.find(({ move }) => equal(move, played));
  // Without a mistake to answer, the reason is given against the most tempting move. A call tempts like a poor attack.
  const lure = (option: WeighedMove): number => (option.move.type === 'call' ? SELDOM : chanceOf(option));
  const other = mistaken ?? worse.toSorted((a, b) => lure(b) - lure(a)).at(0);
  const [courses, others] = [best, other].map((option) =>
    option ? coursesAfterMove(field, matchUp, guesses, option.move) : [],
  );

  const callIdea = (call: Call, against: WeighedMove): Idea => {
    const { card } = call;
    const shared = against.move.type === 'call' ? preyOf(knowledge, guesses, against.move) : [];
    const target = preyOf(knowledge, guesses, call).find((prey) => !shared.includes(prey));
    const avoidsAttack = (mistaken ? [mistaken] : worse).some(({ move }) => move.type === 'attack');
    if (avoidsAttack && Math.max(...clashChances) <= SELDOM) return { told: { name: 'stall', card } };
    return { told: target ? { name: 'answer', card, target } : { name: 'reinforce', card } };
  };
  const weighed = (option: WeighedMove, futures: Courses): WeighedAttack<ScriptedCourse> => ({
    move: lanesOf('me', option.move),
    share: option.share,
    chance: chanceOf(option),
    sure: ownChance(knowledge, deal, option.play) === 1,
    futures,
  });
  const ideaOf = (): Idea<ScriptedCourse> => {
    const { move } = best;
    if (options.length === 1)
      return { told: move.type === 'call' ? { name: 'onlyCall', card: move.card } : { name: 'only' } };
    if (!other) return { told: { name: 'same' } };
    if (move.type === 'call') return callIdea(move, other);
    if (other.move.type === 'call') return { told: { name: 'press' } };
    const scene = {
      cardIn: (lane: number) => field.me[lane].card!.id,
      isHidden: (lane: number) => !field.me[lane].faceUp,
      forces: ({ forces }: ScriptedCourse) => forces,
    };
    const idea = attackIdea(scene, weighed(best, courses), weighed(other, others));
    // The words for a plain sacrifice say that I must attack.
    const canCall = options.some(({ play }) => play >= FIRST_CALL);
    return idea.told.name === 'sacrifice' && canCall ? { ...idea, told: { ...idea.told, name: 'spare' } } : idea;
  };
  return { task: 'attack', clashChances, ...explained(ideaOf(), [best.move, courses], [mistaken?.move, others]) };
}

export function weighUnderTerms(knowledge: BattleKnowledge): Weighing<BattleGame> {
  const study = knowledge.task === 'place' ? studyLineups(knowledge) : studyMoves(knowledge);
  return { ...weighingOf(study), ...blindGuessOf(knowledge) };
}

export function adviseUnderTerms(knowledge: BattleKnowledge, played?: BattleMove): Advice<BattleGame> {
  if (knowledge.task === 'place') {
    const study = studyLineups(knowledge);
    return { ...weighingOf(study), insight: lineupInsight(knowledge, study, played) };
  }
  const study = studyMoves(knowledge);
  return { ...weighingOf(study), insight: moveInsight(knowledge, study, played) };
}
