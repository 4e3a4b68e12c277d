import type { Component } from 'vue';
import type { RouteRecordRaw } from 'vue-router';
import type { Figure } from '@renderer/ui/figures/figure';
import type { RequestOf } from '@shared/contract';
import type { GameUpdate } from '@shared/contract/play';
import type { ResultTotals, Statistics } from '@shared/contract/records';
import type { Tallies } from '@shared/core/rules';
import type { GameKind } from '@shared/games';
import type { Presenter } from './presenter';

/** What the shared screens need of every game. It loads with the menu, so whatever has weight is lazy. */
export interface Manifest<Kind extends GameKind = GameKind> {
  readonly kind: Kind;
  readonly icon: Component;
  /** The game's own screens. */
  readonly routes: readonly RouteRecordRaw[];
  /** Where a new game is set up. */
  readonly startPath: string;
  /** How to Play. Opened at a table, it is given that `game`, and describes it. */
  readonly Guide: Component;
  /** Null for an opponent that it does not know: a damaged save can name anyone. */
  opponentName(opponent: string): string | null;
  /** The same opponent and stakes with a fresh deal. */
  rematch(game: GameUpdate<Kind>): RequestOf<'game.start'>;
  loadPresenter(): Promise<{ readonly presenter: Presenter<Kind> }>;

  /** Begins, while the player looks at the menu, what one of its screens would otherwise wait for. */
  warmUp?(): Promise<unknown>;
  /** A replay offers to show what was hidden. */
  readonly hidesCards?: boolean;
  /** One game is many rounds, and is reviewed round by round. */
  readonly inRounds?: boolean;
  /** Where a game for two people is set up, if it has one. */
  readonly duoPath?: string;
  /** In play, teaches what the player meets for the first time. It is given the `view`, and whether the table is `busy`. */
  readonly Tutorial?: Component;
  /** Goes in the board's `after-game` slot once the result is shown. It is given `game`, and emits a `WayOn` as `lead`. */
  readonly AfterGame?: Component;
}

/** A button. Its words are in the current language. */
export interface NextStep {
  readonly label: string;
  readonly detail?: string;
  readonly icon: Component;
  go(): unknown;
}

/** Where a result leads. */
export interface WayOn {
  /** The most interesting next thing. Without one, that is to play again. */
  readonly next?: NextStep;
  /** What playing again is for. */
  readonly stake?: string;
}

/** What History shows of a game. */
export interface Previews {
  /** In the order to list them. */
  readonly opponents: readonly string[];
  /** The portrait of an `opponent`, 1em square. Without one, the game's icon is shown. */
  readonly Medal?: Component;
  /** What a History `entry` won or cost. */
  readonly Stake?: Component;
}

export interface Fact {
  readonly label: string;
  readonly value: string;
}

export interface Goal {
  readonly value: number;
  readonly max: number;
}

/** What a game adds to Statistics and Achievements. */
export interface GameStatistics {
  /** By achievement. */
  readonly emblems: Readonly<Record<string, Component>>;
  records(statistics: Statistics): Fact[];
  /** By achievement, for those that can be counted towards. */
  goals?(statistics: Statistics): Record<string, Goal>;
  /** The chart under its totals. */
  resultsFigure(results: readonly ResultTotals[], tallies: Tallies): Figure;
}
