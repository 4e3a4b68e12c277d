import { battle, firstBattle } from './battle/definition';
import { FIRST_BATTLE } from './battle/effects/table-rules';
import { gauntlet } from './battle/gauntlet-definition';
import { CASINO } from './blackjack/casino/model';
import { blackjack, casino } from './blackjack/definition';
import type { Definition } from './core/definition';
import { yahtzee } from './yahtzee/definition';

const DEFINITIONS = { battle, gauntlet, blackjack, yahtzee };

/** The variants with rules of their own. Any other is played by its kind's definition. */
const VARIANTS = [
  { kind: 'battle', variant: FIRST_BATTLE, definition: firstBattle },
  { kind: 'blackjack', variant: CASINO, definition: casino },
] as const;

export type GameKind = keyof typeof DEFINITIONS;
type TypesOf<Defined> = Defined extends Definition<infer G> ? G : never;
type Variant = (typeof VARIANTS)[number];
export type Games = {
  [Kind in GameKind]: TypesOf<(typeof DEFINITIONS)[Kind] | Extract<Variant, { kind: Kind }>['definition']>;
};
export type AnyGame = Games[GameKind];

/** For code that serves every game alike. Its schemas keep one game's data from another's rules. */
export const GAMES = DEFINITIONS as Readonly<Record<GameKind, Definition<AnyGame>>>;
export const GAME_KINDS = Object.keys(GAMES) as GameKind[];
export const ALL_DEFINITIONS: readonly Definition<AnyGame>[] = [
  ...Object.values(GAMES),
  ...VARIANTS.map(({ definition }) => definition),
];

/** Of a start request, a stored game or a setup that has yet to be checked. */
export function definitionOf({ kind, variant }: { kind: GameKind; variant?: unknown }): Definition<AnyGame> {
  return VARIANTS.find((each) => each.kind === kind && each.variant === variant)?.definition ?? GAMES[kind];
}

/** The Gauntlet is a part of Card Battle, so no menu lists it. */
export const MENU_KINDS = GAME_KINDS.filter((kind) => kind !== 'gauntlet');

export function perGame<T>(make: (kind: GameKind) => T): Record<GameKind, T> {
  return Object.fromEntries(GAME_KINDS.map((kind) => [kind, make(kind)])) as Record<GameKind, T>;
}
