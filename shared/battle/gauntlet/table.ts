import equal from 'fast-deep-equal';
import type { Outcome } from '../../core/terms';
import type { Card, CardId } from '../card';
import { MAX_CHARMS } from '../charms';
import { setupOf, underRules } from '../setups';
import { evolve as evolveBattle, lay as layBattle, type BattleTable } from '../table';
import { cardAmong, honablePlaces, honed, printed } from './deck';
import { ADDED_RULES, CHAMPIONS } from './difficulty';
import { DRAFT_PICKS, EVERY_TABLE, LARGEST_DECK, LIVES, OFFER_SIZE, STEPS } from './limits';
import type { Choice, Fork, Offer, RunEvent, RunRecord, RunSetup, Standing, Stop, Way } from './model';

/** Everything about a run, secrets included. */
export interface RunTable extends Standing {
  readonly setup: RunSetup;
  readonly key: string;
  readonly road: readonly Fork<Stop>[];
  readonly offer: Offer | null;
  readonly battle: BattleTable | null;
}

export function lay(setup: RunSetup): RunTable {
  const standing = { phase: 'draft', step: 0, lives: LIVES, seat: null, abandoned: false } as const;
  return { ...standing, deck: [], charms: [], bouts: [], setup, key: '', road: [], offer: null, battle: null };
}

/** The road has been walked to its end, or the last life is lost. */
export const isDecided = ({ step, lives }: Standing): boolean => step === STEPS || lives === 0;

export function recordOf({ step, lives, deck, charms, bouts }: Standing): RunRecord {
  const wins = bouts.filter(({ outcome }) => outcome === 'win').length;
  return { cleared: step === STEPS, steps: step, wins, lives, deck, charms };
}

/** Whether the player may make this choice now. */
export function allows(table: RunTable, choice: Choice): boolean {
  const { phase, offer, deck, charms } = table;
  const offers = (card: CardId, ...kinds: Offer['kind'][]): boolean =>
    offer !== null && offer.kind !== 'charm' && kinds.includes(offer.kind) && offer.cards.includes(card);
  const holds = (card: CardId): boolean => deck.some(({ id }) => id === card);
  switch (choice.type) {
    case 'add':
      if (holds(choice.card)) return false;
      if (choice.drop !== null) return offers(choice.card, 'card') && holds(choice.drop);
      return offers(choice.card, 'draft', 'card') && deck.length < LARGEST_DECK;
    case 'hone': {
      if (!offers(choice.card, 'honing') || choice.values[0] === choice.values[1]) return false;
      const places = honablePlaces(cardAmong(deck, choice.card));
      return choice.values.every((place) => places.includes(place));
    }
    case 'wear':
      if (offer?.kind !== 'charm' || !offer.charms.includes(choice.charm) || charms.includes(choice.charm))
        return false;
      if (charms.length < MAX_CHARMS) return choice.replace === null;
      return choice.replace !== null && charms.includes(choice.replace);
    case 'decline':
      return phase === 'reward';
    case 'sit':
      return phase === 'road';
    case 'rise':
      return phase === 'result' && !isDecided(table);
  }
}

/** The reward that the battle on the table has won. */
export function rewardDue({ road, bouts }: RunTable): Stop['reward'] {
  const last = bouts.at(-1);
  return last?.outcome === 'win' ? road[last.step][last.way].reward : null;
}

function seated(table: RunTable, way: Way): RunTable {
  const { setup, road, step, deck, charms } = table;
  const stop = road[step][way];
  const decks = { me: deck, them: stop.deck.map((id) => cardAmong(setup.pool, id)) };
  const battle = layBattle({
    ...underRules(setupOf(stop.rivalId, stop.level, decks), stop.rules),
    charms: { me: charms, them: stop.charms },
    meeting: table.bouts.length,
  });
  return { ...table, phase: 'battle', seat: { step, way }, battle };
}

function afterChoice(table: RunTable, choice: Choice): RunTable {
  const { setup, deck, charms } = table;
  const onTheRoad = { ...table, phase: 'road', offer: null } as const;
  switch (choice.type) {
    case 'add': {
      const grown = [...deck.filter(({ id }) => id !== choice.drop), printed(cardAmong(setup.pool, choice.card))];
      return { ...onTheRoad, deck: grown, phase: grown.length < DRAFT_PICKS ? 'draft' : 'road' };
    }
    case 'hone':
      return { ...onTheRoad, deck: deck.map((card) => (card.id === choice.card ? honed(card, choice.values) : card)) };
    case 'wear':
      return { ...onTheRoad, charms: [...charms.filter((id) => id !== choice.replace), choice.charm] };
    case 'decline':
      return onTheRoad;
    case 'sit':
      return seated(table, choice.way);
    case 'rise':
      return { ...onTheRoad, phase: rewardDue(table) ? 'reward' : 'road', seat: null, battle: null };
  }
}

function settled(table: RunTable, seat: NonNullable<RunTable['seat']>, outcome: Outcome): RunTable {
  const passes = outcome === 'win' || (outcome === 'tie' && seat.step < STEPS - 1);
  return {
    ...table,
    phase: 'result',
    step: table.step + Number(passes),
    lives: table.lives - Number(outcome === 'loss'),
    bouts: [...table.bouts, { ...seat, outcome }],
  };
}

function offerDue(table: RunTable): Offer['kind'] | null {
  if (table.offer || table.road.length === 0) return null;
  if (table.phase === 'draft') return 'draft';
  return table.phase === 'reward' ? rewardDue(table) : null;
}

const areAmong = (cards: readonly Card[], ids: readonly CardId[]): boolean =>
  ids.every((id) => cards.some((card) => card.id === id));

function isPossibleStop({ setup }: RunTable, { rivalId, deck, rules, charms, reward }: Stop, step: number): boolean {
  const added = rules.filter((rule) => !EVERY_TABLE.includes(rule));
  const hasRules = rules.length - added.length === EVERY_TABLE.length && added.length <= 1;
  const fitsStep =
    step === STEPS - 1
      ? reward === null && CHAMPIONS.some((champion) => champion.rivalId === rivalId)
      : reward !== null && charms.length === 0;
  return fitsStep && hasRules && added.every((rule) => ADDED_RULES.includes(rule)) && areAmong(setup.pool, deck);
}

function isPossibleRoad(table: RunTable, road: RunTable['road']): boolean {
  return road.every((fork, step) => fork.every((stop) => isPossibleStop(table, stop, step)));
}

function isPossibleOffer({ setup, deck, charms }: RunTable, offer: Offer): boolean {
  // It is short if few cards have values left to raise.
  if (offer.kind === 'honing') return areAmong(deck, offer.cards);
  const areNew = (offered: readonly string[], held: readonly string[]): boolean =>
    new Set(offered.filter((id) => !held.includes(id))).size === OFFER_SIZE;
  if (offer.kind === 'charm') return areNew(offer.charms, charms);
  const held = deck.map(({ id }) => id);
  return areNew(offer.cards, held) && areAmong(setup.pool, offer.cards);
}

function after(table: RunTable, event: RunEvent): RunTable | false | null | undefined {
  const { phase, battle, seat } = table;
  switch (event.type) {
    case 'laid':
      return (
        table.road.length === 0 && isPossibleRoad(table, event.road) && { ...table, key: event.key, road: event.road }
      );
    case 'offered':
      return (
        event.offer.kind === offerDue(table) && isPossibleOffer(table, event.offer) && { ...table, offer: event.offer }
      );
    case 'battle':
      return phase === 'battle' && battle && { ...table, battle: evolveBattle(battle, event.event) };
    case 'settled':
      return phase === 'battle' && seat && battle?.outcome && settled(table, seat, battle.outcome);
    case 'finished': {
      const isTrue = phase !== 'over' && event.abandoned !== isDecided(table) && equal(event.record, recordOf(table));
      return isTrue && { ...table, phase: 'over', offer: null, abandoned: event.abandoned };
    }
    default:
      return allows(table, event) && afterChoice(table, event);
  }
}

/** Throws at an event that no run can have here, so that an import refuses it. */
export function evolve(table: RunTable, event: RunEvent): RunTable {
  const next = after(table, event);
  if (!next) throw new RangeError(`no run has such a "${event.type}" at step ${table.step + 1}`);
  return next;
}
