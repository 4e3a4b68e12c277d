import { sumOf } from '../../core/numbers';
import { byStrength } from '../content/card';
import type { CharmId } from '../effects/charms';
import type { Trait } from '../effects/vocabulary';
import type { PlacedCard } from '../rules/field';
import { grown, kitWith } from './deck';
import type { Rank } from './limits';
import type { Holding, RunRecord, Spoil } from './model';
import type { RunPlan } from './plan';

// What a win pays, and what a run is worth.

/** `left` are the player's cards that were not destroyed. */
export function afterWin(
  { deck, charms, coins, lives }: Holding,
  left: readonly PlacedCard[],
  pay: RunPlan['coins'],
  overChampion: boolean,
): Holding & { spoils: Spoil[] } {
  const kit = kitWith(charms);
  const { interest, rings, runt } = kit.traits;
  const holderOf = (trait: Trait): CharmId => kit.sourceOf(trait) as CharmId;
  const marked = left.filter(({ marks = 0 }) => rings > 0 && marks >= rings).map(({ card }) => card.id);
  const spoils: Spoil[] = [
    { source: 'win' as const, coins: pay.win },
    { source: 'survivors' as const, coins: pay.card * left.length },
    { source: 'champion' as const, coins: overChampion ? pay.champion : 0 },
    { source: holderOf('interest'), coins: interest && Math.floor(coins / interest) },
    { source: holderOf('rings'), grown: marked },
    {
      source: holderOf('runt'),
      grown: deck
        .toSorted(byStrength)
        .slice(deck.length - runt)
        .map(({ id }) => id),
    },
  ].filter((spoil) => spoil.coins ?? spoil.grown.length);
  return {
    deck: deck.map((card) => grown(card, spoils.filter((spoil) => spoil.grown?.includes(card.id)).length)),
    charms,
    coins: coins + sumOf(spoils.map((spoil) => spoil.coins ?? 0)),
    lives,
    spoils,
  };
}

/** For each. Lives count only in a cleared run. */
export const POINTS = { wins: 100, champions: 200, survivors: 10, coins: 1, cleared: 500, lives: 200 };

export type Scored = Pick<RunRecord, keyof typeof POINTS>;

export function scoreParts(run: Scored): Record<keyof typeof POINTS, number> {
  const { wins, cleared, champions = Number(cleared), survivors = 0, coins = 0, lives } = run;
  return { wins, champions, survivors, coins, cleared: Number(cleared), lives: cleared ? lives : 0 };
}

/** Each rank from the second adds a quarter. */
export const rankFactor = (rank: Rank): number => (3 + rank) / 4;

export function scoreOf(run: Scored, rank: Rank): number {
  const parts = scoreParts(run);
  const points = Object.entries(POINTS).map(([part, each]) => each * parts[part as keyof typeof POINTS]);
  return Math.round(sumOf(points) * rankFactor(rank));
}
