import type { Manifest } from '@renderer/play/manifest';
import type { GameKind } from '@shared/games';
import { gauntlet } from './battle/gauntlet/manifest';
import { battle } from './battle/manifest';
import { blackjack } from './blackjack/manifest';
import { yahtzee } from './yahtzee/manifest';

/** The only place outside a game's folder where the page names it. The order is that of every list of games. */
const MANIFESTS: { readonly [Kind in GameKind]: Manifest<Kind> } = {
  battle,
  gauntlet,
  blackjack,
  yahtzee,
};

export const GAMES: readonly Manifest[] = Object.values(MANIFESTS);

export const GAME_KINDS: readonly GameKind[] = GAMES.map(({ kind }) => kind);

/** Those that stand on the menu's table, and that every player can begin. */
export const MENU_KINDS: readonly GameKind[] = GAMES.filter(({ within }) => !within).map(({ kind }) => kind);

/** It has the middle of the menu's table, and is the one offered first. */
export const MAIN_GAME: GameKind = GAME_KINDS[0];

export function manifestOf(kind: GameKind): Manifest {
  return MANIFESTS[kind];
}
