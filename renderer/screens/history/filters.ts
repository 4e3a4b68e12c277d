import { RIVALS } from '@shared/battle/rivals';
import type { HistoryFilter } from '@shared/contract/requests';
import { GAME_KINDS, LEVELS, type GameKind } from '@shared/core/terms';

const OPPONENTS: Readonly<Record<GameKind, readonly string[]>> = {
  battle: RIVALS.map(({ id }) => id),
  blackjack: ['dealer'],
  yahtzee: LEVELS,
};

export function opponentsIn(kind: GameKind | undefined): { kind: GameKind; opponent: string }[] {
  return (kind ? [kind] : GAME_KINDS).flatMap((each) => OPPONENTS[each].map((opponent) => ({ kind: each, opponent })));
}

/** Drops an opponent who does not play the chosen game, which would leave nothing to show. */
export function changed(filter: HistoryFilter, change: HistoryFilter): HistoryFilter {
  const { kind, opponent, outcome } = { ...filter, ...change };
  const plays = opponentsIn(kind).some((each) => each.opponent === opponent);
  return { ...(kind && { kind }), ...(plays && { opponent }), ...(outcome && { outcome }) };
}
