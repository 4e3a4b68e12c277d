import { battle } from './battle/definition';
import { blackjack } from './blackjack/definition';
import type { Definition } from './core/definition';
import { yahtzee } from './yahtzee/definition';

/** A definition compiles only under its own kind. */
function byKind<Table extends { readonly [Kind in keyof Table]: { readonly kind: Kind } }>(table: Table): Table {
  return table;
}

const DEFINITIONS = byKind({
  battle,
  blackjack,
  yahtzee,
});

export type GameKind = keyof typeof DEFINITIONS;
export type Games = { [Kind in GameKind]: (typeof DEFINITIONS)[Kind] extends Definition<infer G> ? G : never };
export type AnyGame = Games[GameKind];

/** For code that serves every game alike. Its schemas keep one game's data from another's rules. */
export const GAMES = DEFINITIONS as unknown as Readonly<Record<GameKind, Definition<AnyGame>>>;
export const GAME_KINDS = Object.keys(GAMES) as GameKind[];

export function perGame<T>(make: (kind: GameKind) => T): Record<GameKind, T> {
  return Object.fromEntries(GAME_KINDS.map((kind) => [kind, make(kind)])) as Record<GameKind, T>;
}
