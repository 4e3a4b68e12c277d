import type { Component } from 'vue';
import type { RouteRecordRaw } from 'vue-router';
import type { Figure } from '@renderer/ui/figures/figure';
import type { LuckPanel } from '@renderer/ui/figures/luck';
import type { RequestOf } from '@shared/contract';
import type { GameUpdate } from '@shared/contract/play';
import type { Profile } from '@shared/contract/player';
import type { ResultTotals, Statistics } from '@shared/contract/records';
import type { Tallies } from '@shared/core/rules';
import type { GameKind } from '@shared/games';
import type { Presenter } from './presenter';

export interface Link {
  readonly path: string;
  readonly icon: Component;
  /** A message's key. */
  readonly label: string;
}

/** All that the screens know of a game. It loads with the menu, so whatever has weight is lazy. */
export interface Manifest<Kind extends GameKind = GameKind> {
  readonly kind: Kind;
  readonly icon: Component;
  /** The game's own screens. */
  readonly routes: readonly RouteRecordRaw[];
  /** Where a new game is set up. */
  readonly startPath: string;
  /** For a variant that is set up elsewhere. */
  startPathOf?(variant?: string): string | null;
  /** How to Play. */
  readonly Guide: Component;
  /** Null for an opponent that it does not know: a damaged save can name anyone. */
  opponentName(opponent: string): string | null;
  /** The same opponent and stakes with a fresh deal. */
  rematch(game: GameUpdate<Kind>): RequestOf<'game.start'>;
  loadPresenter(): Promise<{ readonly presenter: Presenter<Kind> }>;
  loadExhibits(): Promise<{ readonly exhibits: Exhibits }>;
  loadStatistics?(): Promise<{ readonly statistics: GameStatistics }>;

  /** Its picture on the menu's table. */
  readonly StillLife?: Component;
  /** The game that it is a way to play. It then has no place at the menu's table, only its `MenuCorner`. */
  readonly within?: GameKind;
  /** A replay offers to show what was hidden. */
  readonly hidesCards?: boolean;
  /** A regular game can cost the player something. */
  readonly hasStakes?: boolean;
  /** One game is many rounds, and is reviewed round by round. */
  readonly inRounds?: boolean;
  /** On How to Play's tab, in place of `icon`. */
  readonly guideIcon?: Component;
  /** Entries of the menu's dock. */
  readonly dock?: readonly Link[];
  /** Stands in the menu's corner, and is given `player`. */
  readonly MenuCorner?: Component;
  /** Goes in the board's `sequel` slot once the result is shown. It is given `game`, and emits a `WayOn` as `lead`. */
  readonly Sequel?: Component;
  /** Where a game for two people is set up, if it has one. */
  readonly duoPath?: string;
  /** In play, teaches what the player meets for the first time. It is given the `view`, and whether the table is `busy`. */
  readonly Primer?: Component;
  /** One more way on from a finished game. */
  readonly onward?: Link;
  /**
   * A variant that teaches by a script, and so has no undo, hints or seal. `label` is the key of its name. `Actions` is
   * given the `session`, and is all that stands beside the log, from the deal to the result.
   */
  readonly staged?: { readonly variant: string; readonly label: string; readonly Actions: Component };
  /** For About: the key of a message with a `name` and a `text`. */
  readonly credit?: string;
}

/** What History, Puzzles, Profiles and Settings show of a game. */
export interface Exhibits {
  /** In the order to list them. */
  readonly opponents: readonly string[];
  /** A thumbnail of a puzzle's `view`. Without one, the game's icon is shown. */
  readonly Sketch?: Component;
  /** The portrait of an `opponent`, 1em square. Without one, the game's icon is shown. */
  readonly Medal?: Component;
  /** What a History `entry` won or cost. */
  readonly Stake?: Component;
  /** Shows the look and speed that are set. It plays again when its `replayKey` changes. */
  readonly SettingsPreview?: Component;
  progressOf?(profile: Profile): { readonly value: number; readonly max: number; readonly label: string };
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
  /** A panel of its own on the first tab. */
  readonly Highlights?: Component;
  records?(statistics: Statistics): Fact[];
  /** By achievement, for those that can be counted towards. */
  goals?(statistics: Statistics): Record<string, Goal>;
  /** Tabs of its own. `label` is a message's key, and `Page` is given `statistics`. */
  readonly pages?: readonly { readonly label: string; readonly icon: Component; readonly Page: Component }[];
  /** The key of a sentence under the charts of accuracy. */
  readonly accuracyNote?: string;
  /** For a game of many rounds: the share of them that was won, to show in place of the share of games. */
  roundsWon?(tallies: Tallies): number;
  /** The chart under its totals. Without one, each opponent gets a bar. */
  resultsFigure?(results: readonly ResultTotals[], tallies: Tallies): Figure;
  /** Checks of its draws, but for dice, which are counted over all games. */
  luckPanels?(tallies: Tallies): LuckPanel[];
}
