import { SIDES } from '../../../core/terms';
import { contest, settle } from '../../rules/clash';
import { mapTriple } from '../../rules/field';
import type { Attack, BattleKnowledge, BattleMove, Clash } from '../../rules/model';
import {
  handPlacements,
  lineupOf,
  placementIn,
  positionOf,
  type Placement,
  type Step,
} from '../classic/model/position';
import { bySeat, ME, otherSeat, SEATS, THEM, type Decks } from '../classic/model/seats';
import { OPENING_STAGES, type Meeting, type Move, type Stage } from '../classic/model/stage';
import { drawsOn, type Belief } from '../classic/model/strategy';
import { readingOf, type Reading } from './readings';
import { ranked, type Course, type Study } from './study';

/** The most lineups of theirs that are played out. */
const MOST_DEALS = 64;
/** A master's choice counts as its own if it makes it at least this often, beside its likeliest. */
const USUAL = 0.5;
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
    courses.push({
      theirs: theirs.map((card) => decks[THEM][card]),
      first: SIDES[steps[0].move.by],
      winners: steps.map(({ winner }) => SIDES[winner]),
      chance,
      share,
      line: () => ({ clashes: steps.map((step) => clashOf(decks, step)) }),
    });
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
  const moveOf = ({ from, to }: Attack): Move =>
    position!.stage.moves.find(({ attack }) => attack.from === from && attack.to === to)!;
  return {
    weighing: { exact: reading.isExact(steps), choices: ranked(moves, shares), balanced: usualOf(moves, mix) },
    coursesAfter: (move) =>
      move.type === 'place'
        ? coursesOf(reading, belief(), placementIn(knowledge, move.lineup), steps)
        : coursesOf(reading, belief(), position!.lineup, steps, { ...position!, move: moveOf(move as Attack) }),
    rows: () =>
      belief().placements.map((theirs, at) => ({
        cards: mapTriple(theirs, (card) => decks[THEM][card]),
        chance: belief().chances[at],
      })),
  };
}
