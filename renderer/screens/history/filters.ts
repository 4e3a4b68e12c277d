import { GAME_KINDS, manifestOf } from '@renderer/games';
import { PREVIEWS } from '@renderer/games/previews';
import type { HistoryFilter } from '@shared/contract/requests';
import { FRIEND } from '@shared/core/duo';
import type { GameKind } from '@shared/games';

export function opponentsIn(kind: GameKind | undefined): { kind: GameKind; opponent: string }[] {
  const kinds = kind ? [kind] : GAME_KINDS;
  const forTwo = kinds.filter((each) => manifestOf(each).duoPath).slice(0, 1);
  return [
    ...kinds.flatMap((each) => PREVIEWS[each].opponents.map((opponent) => ({ kind: each, opponent }))),
    ...forTwo.map((each) => ({ kind: each, opponent: FRIEND })),
  ];
}

/** Drops an opponent who does not play the chosen game, which would leave nothing to show. */
export function changed(filter: HistoryFilter, change: HistoryFilter): HistoryFilter {
  const { kind, opponent, outcome } = { ...filter, ...change };
  const plays = opponentsIn(kind).some((each) => each.opponent === opponent);
  return { ...(kind && { kind }), ...(plays && { opponent }), ...(outcome && { outcome }) };
}
