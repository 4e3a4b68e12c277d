import type { Random } from '../../core/random';
import { ok, refuse, type Result } from '../../core/result';
import { seatsOf, SHARE_SCALE, type GameTypes, type Rules, type Summary, type Tallies } from '../../core/rules';
import { CLASSIC, outcomeFor, type Side } from '../../core/terms';
import { CARD_TYPES } from '../content/card';
import { FULL_DECK } from '../content/catalog';
import type { CharmId } from '../effects/charms';
import type { BattleEvent, BattleInsight } from '../rules/model';
import { diceCounters } from '../rules/rules';
import { planOf } from './difficulty';
import { HONED_VALUES, rankId, type KitId, type Rank } from './limits';
import type {
  Choice,
  MoveInBattle,
  RivalTable,
  RunEvent,
  RunKnowledge,
  RunMove,
  RunSetup,
  RunStart,
  RunView,
  ShownRunEvent,
} from './model';
import { drawOffer, heldTraits } from './offers';
import { layRoad } from './road';
import { scoreOf } from './spoils';
import {
  afterChoice,
  battleRules,
  evolve,
  isCleared,
  isDecided,
  knowledge,
  lay,
  offerDue,
  recordOf,
  show,
  view,
  type RunTable,
} from './table';

type Decision = Result<RunEvent[]>;

const KEY_DIGITS = 32;

const inBattle = (events: readonly BattleEvent[]): RunEvent[] => events.map((event) => ({ type: 'battle', event }));

/** What comes next without anybody's choosing it. */
function nextEvents(table: RunTable, random: Random): RunEvent[] {
  const { phase, battle } = table;
  const due = offerDue(table);
  if (due) return [{ type: 'offered', offer: drawOffer(table, ...due) }];
  if (phase === 'battle' && battle?.hands.me.length === 0) return inBattle(battleRules.open(battle, random));
  if (phase === 'battle' && battle?.phase === 'over') return [{ type: 'settled' }];
  return [];
}

function withNextEvents(table: RunTable, events: readonly RunEvent[], random: Random): RunEvent[] {
  if (events.length === 0) return [];
  const next = events.reduce(evolve, table);
  return [...events, ...withNextEvents(next, nextEvents(next, random), random)];
}

function open(table: RunTable, random: Random): RunEvent[] {
  const key = Array.from({ length: KEY_DIGITS }, () => random.below(16).toString(16)).join('');
  return withNextEvents(table, [{ type: 'laid', key, road: layRoad(table.setup, random) }], random);
}

function fight(table: RunTable, side: Side, move: MoveInBattle, random: Random): Decision {
  if (table.phase !== 'battle' || !table.battle) return refuse('illegal-move');
  const decided = battleRules.decide(table.battle, side, move, random);
  return decided.ok ? ok(withNextEvents(table, inBattle(decided.value), random)) : decided;
}

function finish(table: RunTable): RunEvent {
  return { type: 'finished', abandoned: !isDecided(table), record: recordOf(table) };
}

/** A battle in progress is conceded first, so that it has a result like any other. A cleared run has nothing to give up. */
function abandon(table: RunTable, random: Random): Decision {
  if (isCleared(table)) return refuse('illegal-move');
  const conceded = fight(table, 'me', { type: 'concede' }, random);
  const events = conceded.ok ? conceded.value : [];
  return ok([...events, finish(events.reduce(evolve, table))]);
}

function choose(table: RunTable, choice: Choice, random: Random): Decision {
  // The last battle stays on the table, like any other, until the player has seen it.
  if (choice.type === 'rise' && isDecided(table)) return ok([finish(table)]);
  const tried = afterChoice(table, choice);
  return tried.ok ? ok(withNextEvents(table, [choice], random)) : tried;
}

function decide(table: RunTable, side: Side, move: RunMove, random: Random): Decision {
  if (table.phase === 'over') return refuse('game-over');
  switch (move.type) {
    case 'place':
    case 'attack':
    case 'call':
    case 'concede':
      return fight(table, side, move, random);
    default:
      if (side !== 'me') return refuse('not-your-turn');
      return move.type === 'abandon' ? abandon(table, random) : choose(table, move, random);
  }
}

/** Cards of one type, and charms of one build if it has so many, that make a deck count as built around it. */
const CARDS_OF_A_KIND = 5;
const CHARMS_OF_A_BUILD = 3;

function clearingCounters(table: RunTable): string[] {
  const { setup, road, bouts, deck, charms, lives } = table;
  const { plan } = setup;
  const builds = heldTraits(table).flatMap((charm) => charm.builds);
  const isWhole = (build: string): boolean =>
    builds.filter((other) => other === build).length >=
    Math.min(CHARMS_OF_A_BUILD, Math.max(2, plan.charms.filter((charm) => charm.builds.includes(build)).length));
  const feats = {
    unscathed: bouts.every(({ outcome }) => outcome !== 'loss'),
    'last-life': lives === 1,
    honed: deck.some(({ raised }) => raised.length > HONED_VALUES),
    charmless: charms.every((id) => id === plan.kit?.charm),
    'one-type': CARD_TYPES.some((type) => deck.filter((card) => card.type === type).length >= CARDS_OF_A_KIND),
    'one-build': builds.some(isWhole),
  };
  return [
    'cleared',
    `cleared.${setup.rank}`,
    `champion.${(road[road.length - 1][bouts[bouts.length - 1].way] as RivalTable).rivalId}`,
    ...(plan.kit ? [`kit.${plan.kit.id}.cleared`] : []),
    ...charms.map((id) => `charm.${id}.cleared`),
    ...Object.entries(feats).flatMap(([name, done]) => (done ? name : [])),
  ];
}

function luckCounters(told: RunEvent): string[] {
  if (told.type !== 'battle') return [];
  const { event } = told;
  // A coin that a charm calls is not flipped.
  if (event.type === 'coin') return event.charm ? [] : [`coin.${event.first}`];
  return event.type === 'clash' ? diceCounters(event) : [];
}

/** The score is battles won and lost. */
function summarize(table: RunTable, events: Iterable<RunEvent>): Summary {
  const { setup, bouts, charms } = table;
  const record = recordOf(table);
  const counters = [
    'runs',
    ...Array.from(events).flatMap(luckCounters),
    ...bouts.map(({ outcome }) => `battles.${outcome}`),
    ...charms.map((id) => `charm.${id}.runs`),
    // Tallies only add up, so each score is a name of its own, of which Statistics takes the highest.
    ...(record.kit ? [`kit.${record.kit}.runs`, `score.${scoreOf(record, setup.rank)}`] : []),
    ...(record.cleared ? clearingCounters(table) : []),
  ];
  const tallies: Tallies = record.kit ? { points: scoreOf(record, setup.rank), champions: record.champions! } : {};
  for (const counter of counters) tallies[counter] = (tallies[counter] ?? 0) + 1;
  const score = { me: tallies['battles.win'] ?? 0, them: tallies['battles.loss'] ?? 0 };
  return { opponent: rankId(setup.rank), score, tallies };
}

export interface GauntletGame extends GameTypes {
  start: RunStart;
  setup: RunSetup;
  move: RunMove;
  event: RunEvent;
  table: RunTable;
  shown: ShownRunEvent;
  view: RunView;
  knowledge: RunKnowledge;
  insight: BattleInsight;
}

/** `closed` are the charms that the player has yet to open. */
export function runSetup(rank: Rank, kit: KitId, closed?: readonly CharmId[]): RunSetup {
  const pool = FULL_DECK.map(({ emblem: _, ...card }) => card);
  return { variant: CLASSIC, rank, pool, plan: planOf(rank, kit, closed) };
}

/** A run is one game, whose rounds are its battles. */
export const runRules: Rules<GauntletGame> = {
  lay,
  // The most that any table asks for. Each table's own level reaches the brain in its knowledge.
  seats: () => seatsOf({ level: 'master' }),
  open,
  decide,
  evolve,
  view,
  show,
  knowledge,
  summarize,
  toMove({ phase, battle }) {
    if (phase === 'over') return null;
    return phase === 'battle' && battle ? battleRules.toMove(battle) : 'me';
  },
  opponentThinksAhead: ({ phase, battle }) =>
    phase === 'battle' && battle !== null && (battleRules.opponentThinksAhead?.(battle) ?? false),
  chapter: (event, { battle }) => (event.type === 'sit' && battle ? battle.setup.rivalId : null),
  scale: () => SHARE_SCALE,
  roundResult: (event, seat) => (event.type === 'battle' ? battleRules.roundResult(event.event, seat) : null),
  outcome: (table, seat) => (table.phase === 'over' ? outcomeFor(seat, isCleared(table) ? 'win' : 'loss') : null),
};
