import type { Outcome, Side } from '../../core/terms';
import type { Card, CardId } from '../content/card';
import { BATTLE_RULES } from '../rules/rules';
import { setupOf, underRules, type BattleTable } from '../rules/table';
import { cardAmong, honablePlaces, honed, printed } from './deck';
import { STEPS } from './limits';
import type {
  CharmTraits,
  Choice,
  Fork,
  Offer,
  RunCard,
  RunEvent,
  RunKnowledge,
  RunRecord,
  RunSetup,
  RunView,
  ShownRunEvent,
  Signpost,
  Standing,
  Stop,
  Way,
} from './model';

/** A run's battles keep to this version. Playing them under a later one takes a new version of the run's rules. */
export const battleRules = BATTLE_RULES[2];

/** Everything about a run, secrets included. */
export interface RunTable extends Standing {
  readonly setup: RunSetup;
  readonly key: string;
  readonly road: readonly Fork<Stop>[];
  readonly offer: Offer | null;
  readonly battle: BattleTable | null;
}

export function lay(setup: RunSetup): RunTable {
  const standing = { phase: 'draft', step: 0, lives: setup.plan.limits.lives, seat: null, abandoned: false } as const;
  return { ...standing, deck: [], charms: [], bouts: [], setup, key: '', road: [], offer: null, battle: null };
}

/** The road has been walked to its end, or the last life is lost. */
export const isDecided = ({ step, lives }: Standing): boolean => step === STEPS || lives === 0;

export function recordOf({ step, lives, deck, charms, bouts }: Standing): RunRecord {
  const wins = bouts.filter(({ outcome }) => outcome === 'win').length;
  return { cleared: step === STEPS, steps: step, wins, lives, deck, charms };
}

export function heldTraits({ setup, charms }: RunTable): CharmTraits[] {
  return setup.plan.charms.filter(({ id }) => charms.includes(id));
}

/** Whether the player may make this choice now. */
export function allows(table: RunTable, choice: Choice): boolean {
  const { phase, offer, deck, charms } = table;
  const { limits } = table.setup.plan;
  const offers = (card: CardId, ...kinds: Offer['kind'][]): boolean =>
    offer !== null && offer.kind !== 'charm' && kinds.includes(offer.kind) && offer.cards.includes(card);
  switch (choice.type) {
    case 'add':
      if (choice.drop !== null) return offers(choice.card, 'card') && deck.some(({ id }) => id === choice.drop);
      return offers(choice.card, 'draft', 'card') && deck.length < limits.deck;
    case 'hone': {
      if (!offers(choice.card, 'honing') || choice.values[0] === choice.values[1]) return false;
      const places = honablePlaces(cardAmong(deck, choice.card));
      return choice.values.every((place) => places.includes(place));
    }
    case 'wear':
      if (offer?.kind !== 'charm' || !offer.charms.includes(choice.charm)) return false;
      if (charms.length < limits.charms) return choice.replace === null;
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
  const battle = battleRules.lay({
    ...underRules(setupOf(stop.rivalId, stop.level, decks), stop.rules),
    charms: { me: charms, them: stop.charms },
    ...(setup.plan.oldCharms && { oldCharms: true }),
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
      return { ...onTheRoad, deck: grown, phase: grown.length < setup.plan.draft.length ? 'draft' : 'road' };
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

function after(table: RunTable, event: RunEvent): RunTable | false | null | undefined {
  const { setup, phase, deck, battle, seat } = table;
  switch (event.type) {
    case 'laid': {
      const { key, road } = event;
      return road.flat().every((stop) => areAmong(setup.pool, stop.deck)) && { ...table, key, road };
    }
    case 'offered': {
      const { offer } = event;
      const canBeShown = offer.kind === 'charm' || areAmong(offer.kind === 'honing' ? deck : setup.pool, offer.cards);
      // Taking it leads on to the road, so there must be a step ahead.
      return canBeShown && offer.kind === offerDue(table) && { ...table, offer };
    }
    case 'battle':
      return phase === 'battle' && battle && { ...table, battle: battleRules.evolve(battle, event.event) };
    case 'settled':
      return phase === 'battle' && seat && battle?.outcome && settled(table, seat, battle.outcome);
    case 'finished':
      return { ...table, phase: 'over', offer: null, abandoned: event.abandoned };
    default:
      return allows(table, event) && afterChoice(table, event);
  }
}

/** Throws at an event that would make a later view or move throw, so that an import refuses it. */
export function evolve(table: RunTable, event: RunEvent): RunTable {
  const next = after(table, event);
  if (!next) throw new RangeError(`no run has such a "${event.type}" at step ${table.step + 1}`);
  return next;
}

function mapFork<From, To>([left, right]: Fork<From>, change: (table: From) => To): Fork<To> {
  return [change(left), change(right)];
}

function signpostOf({ setup }: RunTable, { rivalId, level, rules, charms, reward }: Stop): Signpost {
  const added = rules.filter((rule) => !setup.plan.everyTable.includes(rule));
  return { rivalId, level, rules, added, charms, reward };
}

function shownOffer({ setup, deck }: RunTable, offer: Offer): Offer<RunCard> {
  if (offer.kind === 'charm') return offer;
  const cardOf = (id: CardId): RunCard =>
    offer.kind === 'honing' ? cardAmong(deck, id) : printed(cardAmong(setup.pool, id));
  return { kind: offer.kind, cards: offer.cards.map(cardOf) };
}

export function view(table: RunTable, side: Side, reveal: boolean): RunView {
  const { setup, road, offer, battle, phase, step, lives, deck, charms, bouts, seat, abandoned } = table;
  const withDeck = (stop: Stop): NonNullable<RunView['fork']>[0] => ({
    ...signpostOf(table, stop),
    deck: stop.deck.map((id) => cardAmong(setup.pool, id)),
  });
  return {
    ...{ phase, step, lives, deck, charms, bouts, seat, abandoned },
    rank: setup.rank,
    limits: setup.plan.limits,
    picks: setup.plan.draft.length,
    road: road.map((fork) => mapFork(fork, (stop) => signpostOf(table, stop))),
    fork: phase === 'road' ? mapFork(road[step], withDeck) : null,
    offer: offer && shownOffer(table, offer),
    battle: battle && battleRules.view(battle, side, reveal),
  };
}

export function show(event: RunEvent, side: Side, reveal: boolean): ShownRunEvent {
  if (event.type === 'laid') return { type: 'laid' };
  return event.type === 'battle' ? { type: 'battle', event: battleRules.show(event.event, side, reveal) } : event;
}

export function knowledge({ phase, battle }: RunTable, side: Side): RunKnowledge {
  return phase === 'battle' && battle
    ? { battle: battleRules.knowledge(battle, side), level: battle.setup.level }
    : null;
}
