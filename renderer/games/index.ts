import type { Manifest } from '@renderer/table/manifest';
import type { GameKind } from '@shared/games';
import { battle } from './battle/manifest';
import { blackjack } from './blackjack/manifest';
import { yahtzee } from './yahtzee/manifest';

/** The only place outside a game's folder where the page names it. The order is that of every list of games. */
const MANIFESTS: { readonly [Kind in GameKind]: Manifest<Kind> } = {
  battle,
  blackjack,
  yahtzee,
};

export const GAMES: readonly Manifest[] = Object.values(MANIFESTS);

export const GAME_KINDS: readonly GameKind[] = GAMES.map(({ kind }) => kind);

/** It has the middle of the menu's table, and is the one offered first. */
export const MAIN_GAME: GameKind = GAME_KINDS[0];

export function manifestOf(kind: GameKind): Manifest {
  return MANIFESTS[kind];
}
