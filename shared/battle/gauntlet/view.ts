import type { Side } from '../../core/terms';
import type { CardId } from '../card';
import { cardAmong, printed } from './deck';
import type { Fork, Offer, RunCard, RunEvent, RunKnowledge, RunView, ShownRunEvent, Signpost, Stop } from './model';
import { battleRules, type RunTable } from './table';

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
