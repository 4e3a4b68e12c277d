import type { Random } from './random';
import type { Result } from './result';
import type { Outcome, Side } from './terms';

/** The types of one game. All are plain JSON data. */
export interface GameTypes {
  /** What is fixed before the first draw. Stored. */
  setup: unknown;
  /** An intent of either side. Stored. */
  move: { readonly type: string };
  /** A fact, secrets included. Stored: the events alone rebuild the table, with no generator. */
  event: { readonly type: string };
  /** Everything, secrets included. It never leaves the main process. */
  table: unknown;
  /** An event as the player may see it. */
  shown: { readonly type: string };
  /** The table as the player may see it, with the legal moves. */
  view: unknown;
  /** All that one side knows: the only input of the opponents and the coach. */
  knowledge: unknown;
  /** What a hint shows beyond the value of each choice. */
  insight: unknown;
}

/** Counters that are summed over a profile's games, for statistics and achievements. */
export type Tallies = Record<string, number>;

export interface Summary {
  /** A rival's id, a level, or `dealer`. */
  readonly opponent: string;
  /** Cards left standing, points, or hands won. */
  readonly score: Readonly<Record<Side, number>>;
  readonly tallies: Tallies;
}

/** Pure: nothing here changes its arguments or draws from anything but `random`. */
export interface Rules<G extends GameTypes> {
  readonly version: number;
  lay(setup: G['setup']): G['table'];
  /** The draws that precede the first move. */
  open(table: G['table'], random: Random): G['event'][];
  decide(table: G['table'], side: Side, move: G['move'], random: Random): Result<G['event'][]>;
  /** Takes the same time however long the game has run. */
  evolve(table: G['table'], event: G['event']): G['table'];
  /** `reveal` is for replays of finished games. */
  view(table: G['table'], reveal: boolean): G['view'];
  show(event: G['event'], reveal: boolean): G['shown'];
  knowledge(table: G['table'], side: Side): G['knowledge'];
  waitsForOpponent(table: G['table']): boolean;
  /** True while the opponent's next decision can be worked out before its turn comes. */
  opponentThinksAhead?(table: G['table']): boolean;
  /** The result that this event settles: of the game or, in Blackjack, of one hand. */
  roundOutcome(event: G['event']): Outcome | null;
  /** Null until nothing is left to do, an exchange included. */
  outcome(table: G['table']): Outcome | null;
  summarize(table: G['table'], events: readonly G['event'][]): Summary;
}
