import { outlookAt } from '@shared/battle/ai/outlook';
import type { PoolCard } from '@shared/battle/content/card';
import type { CharmId } from '@shared/battle/effects/charms';
import { partnersOf, suits } from '@shared/battle/gauntlet/builds';
import { afterDeal, dealsAt } from '@shared/battle/gauntlet/deals';
import { dressed, valueAt } from '@shared/battle/gauntlet/deck';
import type { StopKind } from '@shared/battle/gauntlet/limits';
import { isStop, type Holding, type RunMove, type RunView } from '@shared/battle/gauntlet/model';
import { bestFit } from '@shared/battle/gauntlet/road';
import { meanOf, sumOf } from '@shared/core/numbers';
import { unwrap } from '@shared/core/result';

// What a player of some experience would pick from the screen. A worth of 1 is a point on every value of every card.
// The talents' and charms' worths are rounded from a regression on quick battles. Nothing is tried out during a run.

const TALENTS: Partial<Record<string, number>> = {
  ...{ tailwind: 2, monument: 2, venom: 1.4, blast: 1.3, growth: 1.3, taunt: 1.2, ebb: 1, inferno: 1 },
  ...{ gloom: 0.7, frenzy: 0.5, scout: 0.5, shelter: 0.4, ambush: 0.4, swoop: 0.3, surge: 0.2, shell: 0.2 },
};

/** Beyond the talents and values that a charm lends: with any deck, and more if every card suits it. */
const CHARMS: Partial<Record<CharmId, readonly [number, number?]>> = {
  ...{ 'war-drum': [0.4], spurs: [0.6], lantern: [0.3], shroud: [0.3], requiem: [-0.8], trellis: [0.7] },
  ...{ conch: [1.1], 'tide-bell': [0.8], urn: [1.6], heirloom: [0, 0.4], 'gold-seam': [0, 1.8], sunstone: [0.1, 0.5] },
  ...{ briar: [0.8, 0.8], net: [0.5], 'falcon-hood': [0.1, 1.2], sickle: [0.8], hemlock: [0, 0.7], wishbone: [0.7] },
  ...{ ankh: [0.7], 'glass-blade': [0.6], 'tower-shield': [0.5], 'muster-roll': [0.5], 'blood-pact': [0.9] },
};
/** For each battle that is still to be won. */
const GROWING: Partial<Record<CharmId, number>> = {
  ...{ 'milk-tooth': 0.12, 'tree-rings': 0.2, ossuary: 0.2, ledger: 0.07, 'dragon-scale': 0.1, 'guild-seal': 0.07 },
};
const WORTH = { partner: 0.5, life: 0.7, coin: 0.008, verdict: 0.25 };
/** The center's two values count in every lane. */
const PLACES = [0.14, 0.22, 0.14, 0.14, 0.22, 0.14];

function cardWorth(card: PoolCard, charms: readonly CharmId[]): number {
  const { talents = [] } = card;
  return (
    sumOf(PLACES.map((weight, place) => weight * Math.min(12, valueAt(card, place)))) +
    sumOf(talents.map((id) => TALENTS[id] ?? 0)) +
    sumOf(charms.map((id) => (suits(id, card) ? (CHARMS[id]?.[1] ?? 0) : 0))) +
    (charms.includes('totem') ? Math.floor(talents.length / 2) : 0)
  );
}

function worthOf(holding: Holding, { road, step }: RunView): number {
  const { charms, coins, lives } = holding;
  const ahead = road.slice(step).filter(({ kind }) => kind !== 'stop').length;
  const charmWorth = (id: CharmId): number =>
    (CHARMS[id]?.[0] ?? 0) + (GROWING[id] ?? 0) * (ahead - 1) + (WORTH.partner * partnersOf(id, charms).length) / 2;
  return (
    meanOf(dressed(holding).map((card) => cardWorth(card, charms))) +
    sumOf(charms.map(charmWorth)) +
    WORTH.life * Math.min(lives, 3) +
    (ahead > 1 ? WORTH.coin * coins : 0)
  );
}

function stopWorth(stop: StopKind, { coins, deck }: RunView): number {
  return { market: coins / 100, altar: deck.length > 5 ? 0.35 : 0, forge: 0.25, encounter: 0.3 }[stop];
}

/** A move between battles. */
export function thoughtfulPick(view: RunView): RunMove {
  const { offer, fork, charms, limits } = view;
  if (offer) return bestFit(dealsAt(view).toReversed(), (deal) => -worthOf(unwrap(afterDeal(view, deal)), view));
  if (!fork) return { type: 'rise' };
  if (fork.length === 1) return { type: 'sit', way: 0 };
  const way = bestFit([0, 1] as const, (at) => {
    const place = fork[at];
    if (isStop(place)) return -stopWorth(place.stop, view);
    const reward =
      place.reward === 'charm' ? (charms.length < limits.charms ? 0.8 : 0.25) : 0.4 + WORTH.coin * (place.purse ?? 0);
    return -reward - WORTH.verdict * outlookAt(view, place);
  });
  return { type: 'sit', way };
}
