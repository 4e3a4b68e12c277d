import { duoFrom, FRIEND } from '../core/duo';
import type { Random } from '../core/random';
import { ok, refuse, type Result } from '../core/result';
import {
  seatsOf,
  SHARE_SCALE,
  shareResult,
  type GameTypes,
  type Rules,
  type Summary,
  type Tallies,
} from '../core/rules';
import { otherSide, outcomeFor, outcomeOfLead, seenFrom, type Side } from '../core/terms';
import {
  CATEGORIES,
  PLACES,
  REROLLS,
  TURNS_EACH,
  type ScoreCard,
  type YahtzeeEvent,
  type YahtzeeInsight,
  type YahtzeeKnowledge,
  type YahtzeeMove,
  type YahtzeeSetup,
  type YahtzeeTable,
  type YahtzeeView,
} from './model';
import type { YahtzeeStart } from './schemas';
import { arePlaces, otherPlaces, scoreDice, totalOf, usedIn } from './scoring';

const BEFORE_ROLLING = { dice: null, kept: [], rerolls: REROLLS } as const;

function layTable({ level, duo }: Pick<YahtzeeSetup, 'level' | 'duo'>): YahtzeeTable {
  return {
    level,
    ...(duo && { duo }),
    turns: { me: [], them: [] },
    ...BEFORE_ROLLING,
    outcome: null,
    abandoned: false,
  };
}

export function turnsLeft({ turns }: YahtzeeTable): number {
  return 2 * TURNS_EACH - turns.me.length - turns.them.length;
}

export function sideToMove(table: YahtzeeTable): Side | null {
  if (table.outcome || turnsLeft(table) === 0) return null;
  return turnsLeft(table) % 2 === 0 ? 'me' : 'them';
}

function playersLead({ turns }: YahtzeeTable): number {
  return totalOf(turns.me) - totalOf(turns.them);
}

function evolve(table: YahtzeeTable, event: YahtzeeEvent): YahtzeeTable {
  switch (event.type) {
    case 'kept':
      return { ...table, kept: event.places };
    case 'rolled': {
      const before = table.dice;
      if (!before) return { ...table, dice: event.faces };
      const rolled = otherPlaces(table.kept);
      const dice = before.map((face, place) => (rolled.includes(place) ? event.faces[rolled.indexOf(place)] : face));
      return { ...table, dice, rerolls: table.rerolls - 1 };
    }
    case 'scored': {
      const { side, category, points } = event;
      if (table.turns[side].length === TURNS_EACH) throw new RangeError('No turn is left to score');
      const dice = table.dice ?? [];
      // The recorded score stands, so that an old game keeps its result if the scoring ever changes.
      const turn = { ...scoreDice(dice, usedIn(table.turns[side])), dice, category, points };
      return { ...table, ...BEFORE_ROLLING, turns: { ...table.turns, [side]: [...table.turns[side], turn] } };
    }
    case 'ended':
      return { ...table, outcome: event.outcome, abandoned: event.abandoned };
  }
}

function legalMoves(table: YahtzeeTable, side: Side): YahtzeeView['legal'] {
  const toMove = sideToMove(table);
  if (!toMove) return [];
  const givingUp = side === 'me' || table.duo ? (['abandon'] as const) : [];
  return toMove === side ? [table.dice ? 'reroll' : 'roll', ...givingUp] : givingUp;
}

function previousTurn({ turns }: YahtzeeTable, seat: Side): YahtzeeView['previous'] {
  const side = turns.me.length > turns.them.length ? 'me' : 'them';
  const turn = turns[side].at(-1);
  return turn ? { ...turn, side: seenFrom(seat, side) } : null;
}

function viewOf(table: YahtzeeTable, seat: Side): YahtzeeView {
  const { level, duo, turns, dice, kept, rerolls, outcome, abandoned } = table;
  const toMove = sideToMove(table);
  const cardOf = (side: Side): ScoreCard => ({ turns: turns[side], total: totalOf(turns[side]) });
  return {
    level,
    ...(duo && { duo: duoFrom(seat, duo) }),
    cards: { me: cardOf(seat), them: cardOf(otherSide(seat)) },
    toMove: toMove && seenFrom(seat, toMove),
    round: Math.min(turns.them.length + 1, TURNS_EACH),
    dice,
    kept,
    rerolls,
    prospect: dice && toMove ? scoreDice(dice, usedIn(turns[toMove])) : null,
    previous: previousTurn(table, seat),
    legal: legalMoves(table, seat),
    outcome: outcome && outcomeFor(seat, outcome),
    abandoned,
  };
}

function show(event: YahtzeeEvent, seat: Side): YahtzeeEvent {
  if (event.type === 'ended') return { ...event, outcome: outcomeFor(seat, event.outcome) };
  return { ...event, side: seenFrom(seat, event.side) };
}

function knowledgeOf(table: YahtzeeTable, side: Side): YahtzeeKnowledge {
  const own = table.turns[side];
  const theirs = table.turns[otherSide(side)];
  return {
    dice: sideToMove(table) === side ? table.dice : null,
    rerolls: table.rerolls,
    turnsLeft: turnsLeft(table),
    used: usedIn(own),
    theirUsed: usedIn(theirs),
    lead: totalOf(own) - totalOf(theirs),
  };
}

function summarize({ level, duo, turns, abandoned }: YahtzeeTable, events: Iterable<YahtzeeEvent>): Summary {
  const tallies: Tallies = {};
  const count = (name: string): void => {
    tallies[name] = (tallies[name] ?? 0) + 1;
  };
  const score = { me: totalOf(turns.me), them: totalOf(turns.them) };

  for (const event of events) {
    if (event.type === 'rolled') for (const face of event.faces) count(`die.${event.side}.${face}`);
  }
  for (const { category } of turns.me) count(category ? `category.${category}` : 'lostTurns');
  if (!abandoned) count(`score.${score.me}`);
  if (usedIn(turns.me).length === CATEGORIES.length) count('fullCard');
  return { opponent: duo ? FRIEND : level, score, tallies };
}

export interface YahtzeeGame extends GameTypes {
  start: YahtzeeStart;
  setup: YahtzeeSetup;
  move: YahtzeeMove;
  event: YahtzeeEvent;
  table: YahtzeeTable;
  /** Dice hide nothing. */
  shown: YahtzeeEvent;
  view: YahtzeeView;
  knowledge: YahtzeeKnowledge;
  insight: YahtzeeInsight;
}

function roll(side: Side, places: readonly number[], random: Random): YahtzeeEvent {
  return { type: 'rolled', side, faces: places.map(() => random.die()) };
}

function endTurn(table: YahtzeeTable, side: Side): YahtzeeEvent[] {
  const { category, points } = scoreDice(table.dice ?? [], usedIn(table.turns[side]));
  const scored: YahtzeeEvent = { type: 'scored', side, category, points };
  const after = evolve(table, scored);
  if (turnsLeft(after) > 0) return [scored];
  return [scored, { type: 'ended', outcome: outcomeOfLead(playersLead(after)), abandoned: false }];
}

function reroll(table: YahtzeeTable, side: Side, places: readonly number[], random: Random): YahtzeeEvent[] {
  if (places.length === 0) return endTurn(table, side);
  const events: YahtzeeEvent[] = [{ type: 'kept', side, places: otherPlaces(places) }, roll(side, places, random)];
  const after = events.reduce(evolve, table);
  return after.rerolls > 0 ? events : [...events, ...endTurn(after, side)];
}

function decide(table: YahtzeeTable, side: Side, move: YahtzeeMove, random: Random): Result<YahtzeeEvent[]> {
  if (table.outcome) return refuse('game-over');
  if (!legalMoves(table, side).includes(move.type)) {
    return refuse(sideToMove(table) === side ? 'illegal-move' : 'not-your-turn');
  }
  switch (move.type) {
    case 'roll':
      return ok([roll(side, PLACES, random)]);
    case 'reroll':
      return arePlaces(move.places) ? ok(reroll(table, side, move.places, random)) : refuse('illegal-move');
    case 'abandon':
      return ok([{ type: 'ended', outcome: outcomeFor(side, 'loss'), abandoned: true }]);
  }
}

export const yahtzeeRules: Rules<YahtzeeGame> = {
  lay: layTable,
  seats: seatsOf,
  open: () => [],
  decide,
  evolve,
  toMove: sideToMove,
  view: viewOf,
  show,
  knowledge: knowledgeOf,
  opponentThinksAhead: (table) => table.level === 'master' && table.turns.me.length === 0 && !table.outcome,
  scale: () => SHARE_SCALE,
  roundResult: (event, seat) => (event.type === 'ended' ? shareResult(event.outcome, seat) : null),
  outcome: ({ outcome }, seat) => outcome && outcomeFor(seat, outcome),
  summarize,
};
