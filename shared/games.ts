import { battle } from './battle/definition';
import { gauntlet } from './battle/gauntlet-definition';
import { blackjack } from './blackjack/definition';
import type { Definition, Within } from './core/definition';
import { yahtzee } from './yahtzee/definition';

/** A definition compiles only under its own kind. */
function byKind<Table extends { readonly [Kind in keyof Table]: { readonly kind: Kind } }>(table: Table): Table {
  return table;
}

const DEFINITIONS = byKind({
  battle,
  gauntlet,
  blackjack,
  yahtzee,
});

export type GameKind = keyof typeof DEFINITIONS;
export type Games = { [Kind in GameKind]: (typeof DEFINITIONS)[Kind] extends Definition<infer G> ? G : never };
export type AnyGame = Games[GameKind];

/** For code that serves every game alike. Its schemas keep one game's data from another's rules. */
export const GAMES = DEFINITIONS as unknown as Readonly<Record<GameKind, Definition<AnyGame>>>;
export const GAME_KINDS = Object.keys(GAMES) as GameKind[];

/** The game whose holdings this one uses: itself, unless it lives within another. */
export function holderOf(kind: GameKind): GameKind {
  return (GAMES[kind].within?.kind as GameKind | undefined) ?? kind;
}

/** How this game's moves bear on those holdings. */
export function stakesOf(kind: GameKind): Omit<Within<AnyGame>, 'kind'> | undefined {
  return GAMES[kind].within ?? GAMES[kind].keeping;
}

/** A game that the menus list, since it lives within no other. */
export type MenuKind = { [Kind in GameKind]: Games[Kind] extends { within: string } ? never : Kind }[GameKind];
export const MENU_KINDS = GAME_KINDS.filter((kind): kind is MenuKind => holderOf(kind) === kind);

export function perGame<T>(make: (kind: GameKind) => T): Record<GameKind, T> {
  return Object.fromEntries(GAME_KINDS.map((kind) => [kind, make(kind)])) as Record<GameKind, T>;
}
