import { Random, seedFromText } from '../../../core/random';
import { SHARE, type Level, type Side } from '../../../core/terms';
import { HAND_SIZE, type Card } from '../../content/card';
import {
  branchesOf,
  cardsLeft,
  clashWinner,
  coinEvent,
  legalMoves,
  moveOf,
  opening,
  type Turn,
} from '../../rules/field';
import { Fight, startersUnder, UNKNOWN } from '../../rules/fight';
import type { BattleEvent, BattleKnowledge, BattleMove, FieldMove, Slot } from '../../rules/model';
import { cardsBehind, unseenCards } from '../../rules/prospects';
import { handPlacements, lineupOf, placementIn } from '../classic/model/position';
import { habitOf } from '../search/glance';
import { fieldIn } from '../search/guesses';
import { Thinking, type Depth } from '../search/levels';
import { ranked, tidy, type Course, type Row, type Study } from './study';

/** It tries every choice to the end, since a review must grade the worst too. */
const COACH: Depth = { guesses: 128, playouts: 40_000, open: 60_000, lineup: 140_000, lineups: 60, margin: Infinity };
/**
 * The search plays my side more loosely than the coach will, and a rival that looks ahead only roughly. Following the
 * coach multiplies the odds that it finds by about this much, for a lineup and for a move with all ten cards left. They
 * were fitted on other battles than those of `npm run bench -- coach`, which checks them.
 */
const EDGES: Record<Level, { readonly lineup: number; readonly move: number }> = {
  easy: { lineup: 3.9, move: 3.3 },
  normal: { lineup: 3.4, move: 1.65 },
  hard: { lineup: 1.1, move: 1.4 },
  master: { lineup: 0.54, move: 0.38 },
};
/** For examples, a few guesses will do. */
const MOST_DEALS = 12;
/** And a little thought for each of their moves. */
const EXAMPLE_WORK = 1000;
/** Below this chance within its deal, a course follows only the likelier fall of the dice. */
const FAINT = 0.25;
/** Every row that a deck of twelve can show, which is the most that a rival holds. */
const MOST_ROWS = 12 * 11 * 10;

type Path = Pick<Course, 'winners' | 'chance'> & { readonly events: readonly BattleEvent[] };
type Ended = Path & Pick<Course, 'share'>;

/** By the rules themselves, so that a board can play the events. After `move`, each side makes its favourite. */
function pathsFrom(thinking: Thinking, turn: Turn, path: Path, move?: FieldMove): Ended[] {
  const { field, next, outcome } = turn;
  const events = [...path.events, ...turn.events];
  if (!next) return [{ ...path, events, share: SHARE[outcome!] }];
  const fight = thinking.matchUp.number(Fight.on(field, next));
  const branches = branchesOf(field, next, move ?? moveOf(fight.mover, thinking.search.favourite(fight, EXAMPLE_WORK)));
  branches.sort((a, b) => b.chance - a.chance);
  return (path.chance < FAINT ? [{ ...branches[0], chance: 1 }] : branches).flatMap((branch) => {
    const [made] = branch.events;
    const winners = [...path.winners, made.type === 'clash' ? clashWinner(made) : null];
    return pathsFrom(thinking, branch, { events, winners, chance: path.chance * branch.chance });
  });
}

function coursesAfter(knowledge: BattleKnowledge, thinking: Thinking, move: BattleMove): Course[] {
  const { terms } = knowledge;
  const starters: Side[] = move.type === 'place' ? startersUnder(terms) : ['me'];
  const count = Math.min(MOST_DEALS, thinking.deals.length);
  return Array.from({ length: count }).flatMap((_, at) => {
    const first = starters[at % starters.length];
    const guess = Math.floor((at * thinking.deals.length) / count);
    const fight =
      move.type === 'place'
        ? thinking.placed(placementIn(knowledge, move.lineup), guess, first)
        : thinking.deals[guess];
    const field = fight.field();
    const theirs = [...fight.them.row, ...fight.them.reserve].map(({ card }) => card);
    const start = { winners: [], chance: 1, events: [] };
    const paths =
      move.type === 'place'
        ? pathsFrom(thinking, opening(field, first), { ...start, events: [coinEvent(terms, first)] })
        : pathsFrom(thinking, { field, events: [], next: 'me', outcome: null }, start, move as FieldMove);
    return paths.map(({ events, chance, ...ended }) => ({
      ...ended,
      theirs,
      first,
      chance: chance / count,
      line: () => ({ clashes: events.filter((event) => event.type === 'clash'), script: { theirs, events } }),
    }));
  });
}

/** With every card that a lane could hold as likely as another, as on the board's arrows. */
function rowsOf(knowledge: BattleKnowledge): Row[] {
  const field = fieldIn(knowledge);
  const unseen = unseenCards(field, knowledge.theirDeck, knowledge.clashes);
  const cardsIn = (slot: Slot): readonly Card[] => {
    if (slot.faceUp || slot.vacated) return [slot.card ?? UNKNOWN];
    return knowledge.field ? cardsBehind(field, slot, unseen) : unseen;
  };
  const [lefts, centers, rights] = field.them.map(cardsIn);
  const clash = (a: Card, b: Card): boolean => a === b && a !== UNKNOWN;
  const all = lefts
    .flatMap((left) => centers.flatMap((center) => rights.map((right) => [left, center, right] as const)))
    .filter(([left, center, right]) => !clash(left, center) && !clash(left, right) && !clash(center, right));
  const rows = all.length > MOST_ROWS ? new Random(seedFromText('rows')).shuffled(all).slice(0, MOST_ROWS) : all;
  return rows.map((cards) => ({ cards, chance: 1 / rows.length }));
}

/** It keeps the order of the choices, and what is certain. */
function earned({ field, theirLevel = 'master' }: BattleKnowledge, share: number): number {
  const { lineup, move } = EDGES[theirLevel];
  const edge = field
    ? 1 + ((move - 1) * (cardsLeft(field, 'me') + cardsLeft(field, 'them'))) / (2 * HAND_SIZE)
    : lineup;
  return (share * edge) / (share * edge + 1 - share);
}

function sharesOf(knowledge: BattleKnowledge, thinking: Thinking): { shares: number[]; exact: boolean } {
  const { shares, exact } = knowledge.field
    ? thinking.moveShares()
    : { shares: thinking.lineupShares(handPlacements(knowledge)), exact: false };
  return { shares: exact ? shares : shares.map((share) => earned(knowledge, share)), exact };
}

function thinkingAbout(knowledge: BattleKnowledge, turn: Side, effort: number): Thinking {
  return new Thinking(knowledge, COACH, effort, turn, habitOf(knowledge.theirLevel));
}

/** Under table rules or charms. */
export function searchStudy(knowledge: BattleKnowledge, effort = 1): Study {
  const { field } = knowledge;
  const thinking = thinkingAbout(knowledge, 'me', effort);
  const lineups = field ? [] : handPlacements(knowledge);
  const moves: BattleMove[] = field
    ? legalMoves(field, 'me')
    : lineups.map((lineup) => ({ type: 'place', lineup: lineupOf(knowledge, lineup) }));
  const { shares, exact } = sharesOf(knowledge, thinking);
  return {
    weighing: { exact, choices: ranked(moves, shares) },
    coursesAfter: (move) => coursesAfter(knowledge, thinking, move),
    rows: () => rowsOf(knowledge),
  };
}

/** My share while the rival is to move. */
export function worthOfWaiting(knowledge: BattleKnowledge): number {
  return tidy(sharesOf(knowledge, thinkingAbout(knowledge, 'them', 1)).shares[0]);
}
