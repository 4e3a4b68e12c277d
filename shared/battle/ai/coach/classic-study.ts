import { meanOf, sumOf } from '../../../core/numbers';
import { LANES } from '../../content/card';
import { contest, settle } from '../../rules/clash';
import { mapTriple } from '../../rules/field';
import type { Attack, BattleKnowledge, BattleMove, Clash } from '../../rules/model';
import {
  candidatesOf,
  handPlacements,
  lineupOf,
  placementIn,
  placesOf,
  positionOf,
  seenIn,
  type Placement,
  type Step,
} from '../classic/model/position';
import { bySeat, ME, otherSeat, SEATS, THEM, type Decks } from '../classic/model/seats';
import { hasLane, MEETINGS, OPENING_STAGES, type Meeting, type Move, type Stage } from '../classic/model/stage';
import { drawsOn, type Belief } from '../classic/model/strategy';
import { readingOf, type Reading } from './readings';
import { ranked, tidy, type Course, type Idea, type Study } from './study';

/** The most lineups of theirs that are played out. */
const MOST_DEALS = 64;
/** A master's choice counts as its own if it makes it at least this often, beside its likeliest. */
const USUAL = 0.5;
/** What the word "often" may stand for. */
const OFTEN = 0.3;
/** Where dice decide: a roll that the attacker wins, and one that it loses. */
const ROLLS = { won: [5, 3], lost: [2, 4] } as const;

/** My chance to win a clash between two lineups. */
function winChance(decks: Decks, mine: Placement, theirs: Placement, meeting: Meeting): number {
  const { by, lanes, attack } = meeting;
  const [card, other] = [decks[ME][mine[lanes[ME]]], decks[THEM][theirs[lanes[THEM]]]];
  return by === ME ? contest(card, other, attack).chance : 1 - contest(other, card, attack).chance;
}

function clashOf(decks: Decks, { move: { by, attack }, cards, winner }: Step): Clash {
  const [attacker, defender] = [by, otherSeat(by)].map((seat) => decks[seat][cards[seat]]);
  const settled = settle(contest(attacker, defender, attack), () => (winner === by ? ROLLS.won : ROLLS.lost));
  return { by: by === ME ? 'me' : 'them', ...attack, attacker: attacker.id, defender: defender.id, ...settled };
}

/** Evenly spaced draws, so that a likely lineup is never missed. */
function dealsOf({ placements, chances }: Belief): [Placement, number][] {
  if (placements.length <= MOST_DEALS) return placements.map((theirs, at) => [theirs, chances[at]]);
  const draws = drawsOn(Array.from(chances), MOST_DEALS);
  return placements.flatMap((theirs, at) => (draws[at] > 0 ? [[theirs, draws[at] / MOST_DEALS]] : []));
}

/** If I play my best and the rival plays as it does. My later attacks see only what the clashes have shown. */
function coursesOf(
  reading: Reading,
  belief: Belief,
  lineup: Placement,
  past: readonly Step[],
  attack?: Pick<Step, 'stage' | 'move'>,
): Course[] {
  const { decks, rival } = reading;
  const courses: Course[] = [];
  const decided = new Map<string, Move>();

  function bestAttack(steps: readonly Step[], stage: Stage): Move {
    const seen = steps.map(({ move, cards, winner }) => [move.id, cards[THEM], winner].join()).join(' ');
    if (!decided.has(seen)) {
      const shares = reading.attackShares({ decks, lineup, steps, stage });
      decided.set(seen, stage.moves[shares.indexOf(Math.max(...shares))]);
    }
    return decided.get(seen)!;
  }

  function clash(theirs: Placement, steps: readonly Step[], stage: Stage, move: Move, chance: number): void {
    const won = winChance(decks, lineup, theirs, move);
    const cards = bySeat((seat) => (seat === ME ? lineup : theirs)[move.lanes[seat]]);
    for (const winner of SEATS) {
      const reached = chance * (winner === ME ? won : 1 - won);
      if (reached > 0) turn(theirs, [...steps, { stage, move, cards, winner }], move.after[winner], reached);
    }
  }

  function end(theirs: Placement, steps: readonly Step[], chance: number, share: number): void {
    const forces = (): boolean =>
      steps.at(1)?.stage.moves.every((reply) => winChance(decks, lineup, theirs, reply) === 1) ?? false;
    const line: Course['line'] = () => ({ clashes: steps.map((step) => clashOf(decks, step)) });
    courses.push({ theirs, steps, chance, share, forces, line });
  }

  function turn(theirs: Placement, steps: readonly Step[], stage: Stage, chance: number): void {
    const { moves, mover, share } = stage;
    if (moves.length === 0) end(theirs, steps.slice(past.length), chance, share);
    else if (moves.length === 1) clash(theirs, steps, stage, moves[0], chance);
    else if (mover === ME) clash(theirs, steps, stage, bestAttack(steps, stage), chance);
    else {
      const mix = rival.attackChances(steps, stage, [theirs]);
      moves.forEach((move, at) => clash(theirs, steps, stage, move, chance * mix[at]));
    }
  }

  for (const [theirs, chance] of dealsOf(belief)) {
    if (attack) clash(theirs, past, attack.stage, attack.move, chance);
    else for (const opening of OPENING_STAGES) turn(theirs, past, opening, chance / OPENING_STAGES.length);
  }
  return courses;
}

function counterOf(decks: Decks, lineup: Placement, { placements, chances }: Belief): Idea | null {
  const counters = OPENING_STAGES[ME].moves.flatMap((move) => {
    const lane = move.lanes[THEM];
    return [...Map.groupBy(placements.keys(), (at) => placements[at][lane])]
      .filter(([, [at]]) => winChance(decks, lineup, placements[at], move) === 1)
      .map(([target, holding]) => ({ move, target, chance: holding.reduce((sum, at) => sum + chances[at], 0) }));
  });
  const likeliest = counters.sort((a, b) => b.chance - a.chance).at(0);
  if (!likeliest || likeliest.chance < OFTEN) return null;
  const { move, target, chance } = likeliest;
  const [lane, theirLane] = move.lanes;
  const card = decks[ME][lineup[lane]].id;
  return {
    told: { name: 'counter', card, target: decks[THEM][target].id, lane: LANES[theirLane], chance },
    shownBy: ({ theirs, steps }) => theirs[theirLane] === target && steps.some((step) => step.move.id === move.id),
  };
}

function usualOf(moves: readonly BattleMove[], chances: readonly number[] = []): BattleMove[] {
  const least = USUAL * Math.max(...chances);
  return moves.filter((_, at) => chances[at] >= least);
}

/** The exact best reply to the rival as the coach reads it. */
export function classicStudy(knowledge: BattleKnowledge): Study {
  const reading = readingOf(knowledge);
  const { decks, equal } = reading;
  const position = knowledge.task === 'place' ? null : positionOf({ ...knowledge, theirDeck: decks[THEM] });
  const steps = position?.steps ?? [];
  const lineups = position ? [] : handPlacements(knowledge);
  const moves: BattleMove[] = position
    ? position.stage.moves.map(({ attack }) => ({ type: 'attack', ...attack }))
    : lineups.map((lineup) => ({ type: 'place', lineup: lineupOf(knowledge, lineup) }));
  const mix = position
    ? moves.length > 1
      ? equal?.attackChances(position, 1)
      : []
    : equal?.lineupChances(decks, lineups, 1);
  const shares = position ? reading.attackShares(position) : reading.lineupShares(lineups);

  // A review only weighs, and never needs it.
  let known: Belief | undefined;
  const belief = (): Belief => (known ??= reading.rival.beliefAt(steps));
  const believed = (mine: Placement, meeting: Meeting): number => {
    const { placements, chances } = belief();
    return tidy(sumOf(placements.map((theirs, at) => chances[at] * winChance(decks, mine, theirs, meeting))));
  };
  const moveOf = ({ from, to }: Attack): Move =>
    position!.stage.moves.find(({ attack }) => attack.from === from && attack.to === to)!;
  return {
    weighing: { exact: reading.isExact(steps), choices: ranked(moves, shares), balanced: usualOf(moves, mix) },
    coursesAfter: (move) =>
      move.type === 'place'
        ? coursesOf(reading, belief(), placementIn(knowledge, move.lineup), steps)
        : coursesOf(reading, belief(), position!.lineup, steps, { ...position!, move: moveOf(move as Attack) }),
    laneChances: (lineup) =>
      mapTriple([0, 1, 2], (lane) => {
        const meetings = MEETINGS.filter(({ lanes }) => lanes[ME] === lane);
        return meanOf(meetings.map((meeting) => believed(placementIn(knowledge, lineup), meeting)));
      }),
    counter: (lineup) => counterOf(decks, placementIn(knowledge, lineup), belief()),
    clashChance: (attack) => believed(position!.lineup, moveOf(attack)),
    isSure(attack) {
      const [from, to] = moveOf(attack).lanes;
      const targets = candidatesOf(placesOf(decks[THEM]), seenIn(steps, THEM))[to];
      const attacker = decks[ME][position!.lineup[from]];
      return targets.every((card) => contest(attacker, decks[THEM][card], attack).chance === 1);
    },
    isHidden: (lane) => hasLane(position!.stage.hidden[ME], lane),
  };
}
