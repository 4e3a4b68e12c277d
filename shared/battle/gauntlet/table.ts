import { sumOf } from '../../core/numbers';
import { ok, refuse, type Result } from '../../core/result';
import type { Side } from '../../core/terms';
import type { PoolCard, TypedCard } from '../content/card';
import { BATTLE_RULES } from '../rules/rules';
import { setupOf, underRules, type BattleTable } from '../rules/table';
import { afterDeal, offerAfter } from './deals';
import { cardAmong, dressed, grown, kitWith, livesAtStake, printed } from './deck';
import { actOf, draftedSize } from './limits';
import {
  isStop,
  type Choice,
  type Offer,
  type Place,
  type RivalTable,
  type RunEvent,
  type RunKnowledge,
  type RunRecord,
  type RunSetup,
  type RunView,
  type Seat,
  type ShownRunEvent,
  type Signpost,
  type Standing,
  type TableInView,
} from './model';
import { laidOut } from './offers';
import { afterWin } from './spoils';

/** A run's battles keep to this version. Playing them under a later one takes a new version of the run's rules. */
export const battleRules = BATTLE_RULES[2];

/** Everything about a run, secrets included. */
export interface RunTable extends Standing {
  readonly setup: RunSetup;
  readonly key: string;
  readonly road: readonly (readonly Place[])[];
  readonly battle: BattleTable | null;
}

export function lay(setup: RunSetup): RunTable {
  const { kit, limits, coins } = setup.plan;
  const deck = kit?.cards.map((id) => printed(cardAmong(setup.pool, id))) ?? [];
  return {
    ...{ phase: 'draft', step: 0, deck, charms: kit ? [kit.charm] : [], coins: coins.start, lives: limits.lives },
    ...{ bouts: [], visits: [], seat: null, offer: null, spoils: [], abandoned: false },
    ...{ setup, key: '', road: [], battle: null },
  };
}

export const isCleared = ({ step, setup }: RunTable): boolean => step === setup.plan.steps.length;
export const isDecided = (table: RunTable): boolean => isCleared(table) || table.lives === 0;

export function recordOf(table: RunTable): RunRecord {
  const { setup, step, lives, deck, charms, coins, bouts } = table;
  const { kit, steps } = setup.plan;
  const won = bouts.filter(({ outcome }) => outcome === 'win');
  const survivors = sumOf(won.map(({ left }) => left));
  return {
    ...{ cleared: isCleared(table), steps: step, wins: won.length, lives, deck, charms },
    ...(kit && { kit: kit.id, coins, champions: actOf(steps, step), survivors }),
  };
}

/** The kind of offer that is yet to be drawn, and the step that it belongs to. */
export function offerDue({ phase, offer, road, seat, bouts }: RunTable): [Offer['kind'], number] | null {
  if (offer || road.length === 0) return null;
  if (phase === 'draft') return ['draft', 0];
  const at = phase === 'stop' ? seat : phase === 'reward' && bouts.at(-1);
  if (!at) return null;
  const place = road[at.step][at.way];
  const kind = isStop(place) ? place.stop : place.reward;
  return kind && [kind === 'forge' ? 'honing' : kind, at.step];
}

function deckAt({ pool }: RunSetup, { deck, boost = 0, charms }: RivalTable): PoolCard[] {
  return dressed({ deck: deck.map((id) => grown(cardAmong(pool, id), boost)), charms, coins: 0 });
}

function fighting({ id, attack, defend, type, talents }: PoolCard): TypedCard {
  return { id, attack, defend, type, ...(talents && { talents }) };
}

function seated(table: RunTable, seat: Seat, rival: RivalTable): RunTable {
  const cards = { me: dressed(table).map(fighting), them: deckAt(table.setup, rival).map(fighting) };
  const battle = battleRules.lay({
    ...underRules({ ...setupOf(rival.rivalId, rival.level, cards), cards }, rival.rules),
    charms: { me: table.charms, them: rival.charms },
    ...(table.setup.plan.oldCharms && { oldCharms: true }),
    meeting: table.bouts.length,
  });
  return { ...table, phase: 'battle', seat, battle };
}

/** The run after the player's choice, or why it cannot be made. */
export function afterChoice(table: RunTable, choice: Choice): Result<RunTable> {
  const { setup, phase, step, road, offer, seat, visits } = table;
  if (choice.type === 'sit') {
    const [place, at] = [phase === 'road' && road[step].at(choice.way), { step, way: choice.way }];
    if (!place) return refuse('illegal-move');
    return ok(isStop(place) ? { ...table, phase: 'stop', seat: at } : seated(table, at, place));
  }
  if (choice.type === 'rise') {
    if (phase !== 'result' || isDecided(table)) return refuse('illegal-move');
    const risen = { ...table, phase: 'reward', seat: null, battle: null } as const;
    return ok(table.bouts.at(-1)?.outcome === 'win' && offerDue(risen) ? risen : { ...risen, phase: 'road' });
  }
  const holding = afterDeal({ ...table, limits: setup.plan.limits }, choice);
  if (!holding.ok) return holding;
  const next = { ...table, ...holding.value, offer: offerAfter(offer!, choice) };
  if (next.offer || (phase === 'draft' && next.deck.length < draftedSize(setup.plan))) return ok(next);
  if (!seat) return ok({ ...next, phase: 'road' });
  const visit = { ...seat, ...(offer?.encounter && { encounter: offer.encounter.id }) };
  return ok({ ...next, phase: 'road', step: step + 1, seat: null, visits: [...visits, visit] });
}

function settled(table: RunTable, seat: Seat, { outcome, rows, reserves }: BattleTable): RunTable | null {
  if (!outcome) return null;
  const { steps, tiesPass, coins } = table.setup.plan;
  const { purse = 0 } = table.road[seat.step][seat.way] as RivalTable;
  const isChampion = steps[seat.step].kind === 'champion';
  const left = [...(rows.me ?? []), ...(reserves?.me ?? [])].filter(({ destroyed }) => !destroyed);
  const lost = outcome === 'loss' ? livesAtStake(table.charms) : 0;
  return {
    ...table,
    ...(outcome === 'win' ? afterWin(table, left, { ...coins, win: coins.win + purse }, isChampion) : { spoils: [] }),
    phase: 'result',
    step: table.step + Number(outcome === 'win' || (outcome === 'tie' && !!tiesPass && !isChampion)),
    lives: Math.max(0, table.lives - lost),
    bouts: [...table.bouts, { ...seat, outcome, left: left.length }],
  };
}

/** Each step has the places of its kind, and each rival has a hand's worth of the pool's cards. */
function fitsPlan({ pool, plan }: RunSetup, road: RunTable['road']): boolean {
  const fits = (place: Place, at: number): boolean =>
    isStop(place)
      ? plan.steps[at].kind === 'stop'
      : plan.steps[at].kind !== 'stop' &&
        place.deck.length >= kitWith(place.charms).handSize &&
        place.deck.every((id) => pool.some((card) => card.id === id));
  return (
    road.length === plan.steps.length &&
    road.every((places, at) => places.length > 0 && places.every((place) => fits(place, at)))
  );
}

function after(table: RunTable, event: RunEvent): RunTable | false | null {
  const { setup, phase, battle, seat } = table;
  switch (event.type) {
    case 'laid':
      return fitsPlan(setup, event.road) && { ...table, key: event.key, road: event.road };
    case 'offered':
      return event.offer.kind === offerDue(table)?.[0] && { ...table, offer: laidOut(table, event.offer) };
    case 'battle':
      return phase === 'battle' && battle && { ...table, battle: battleRules.evolve(battle, event.event) };
    case 'settled':
      return phase === 'battle' && seat && battle && settled(table, seat, battle);
    case 'finished':
      return { ...table, phase: 'over', offer: null, abandoned: event.abandoned };
    default: {
      const next = afterChoice(table, event);
      if (next.ok) return next.value;
      throw new RangeError(`the "${event.type}" at step ${table.step + 1} is refused as ${next.refusal.code}`);
    }
  }
}

/** Throws at an event that would make a later view or move throw, so that an import refuses it. */
export function evolve(table: RunTable, event: RunEvent): RunTable {
  const next = after(table, event);
  if (!next) throw new RangeError(`no run has such a "${event.type}" at step ${table.step + 1}`);
  return next;
}

export function view(table: RunTable, side: Side, reveal: boolean): RunView {
  const { setup, key: _, road, battle, ...standing } = table;
  const { plan } = setup;
  const signpostOf = ({ deck: _deck, ...rival }: RivalTable): Signpost => ({
    ...rival,
    added: rival.rules.filter((rule) => !plan.everyTable.includes(rule)),
  });
  const inView = (rival: RivalTable): TableInView => ({ ...signpostOf(rival), deck: deckAt(setup, rival) });
  const actEnd = plan.steps.findIndex(({ kind }, at) => at >= table.step && kind === 'champion');
  const champion = plan.kit && ['road', 'stop', 'reward'].includes(table.phase) && road.at(actEnd)?.[0];
  const fork = table.phase === 'road' ? road[table.step] : null;
  return {
    ...standing,
    rank: setup.rank,
    kit: plan.kit?.id ?? null,
    limits: plan.limits,
    picks: plan.draft.length,
    drafted: draftedSize(plan),
    road: road.map((places, at) => ({
      kind: plan.steps[at].kind,
      act: actOf(plan.steps, at),
      places: places.map((place) => (isStop(place) ? place : signpostOf(place))),
    })),
    fork: fork && fork.map((place) => (isStop(place) ? place : inView(place))),
    champion: champion && !isStop(champion) ? inView(champion) : null,
    battle: battle && battleRules.view(battle, side, reveal),
    record: recordOf(table),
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
