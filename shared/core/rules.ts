import type { Duo } from './duo';
import type { Random } from './random';
import type { Result } from './result';
import { outcomeFor, SHARE, SIDES, type Level, type Mode, type Outcome, type Side } from './terms';

/** The types of one game. All are plain JSON data. */
export interface GameTypes {
  /** The request that starts a game. */
  start: { readonly kind: string; readonly mode: Mode; readonly seed?: string };
  /** All that a game depends on, fixed before the first draw. Stored. */
  setup: { readonly variant: string; readonly duo?: Duo };
  /** An intent of either side. Stored. */
  move: { readonly type: string };
  /** A fact, secrets included. Stored: the events alone rebuild the table, with no generator. */
  event: { readonly type: string };
  /** Everything, secrets included. It never leaves the main process. */
  table: unknown;
  /** An event as one seat may see it. */
  shown: { readonly type: string };
  /** The table as one seat may see it, with that seat's legal moves. */
  view: unknown;
  /** All that one side knows: the only input of the opponents and the coach. */
  knowledge: unknown;
  /** What a hint shows beyond the value of each choice. */
  insight: unknown;
}

/** Counters that are summed over a profile's games, for statistics and achievements. */
export type Tallies = Record<string, number>;

/** In place. */
export function addTallies(sums: Tallies, more: Tallies = {}): Tallies {
  for (const [name, amount] of Object.entries(more)) sums[name] = (sums[name] ?? 0) + amount;
  return sums;
}

/** From the seat of the profile that the game belongs to. */
export interface Summary {
  /** An id that the game can put a name to: a rival's, a level, `dealer` or `friend`. */
  readonly opponent: string;
  /** Cards left standing, points, or hands won. */
  readonly score: Readonly<Record<Side, number>>;
  readonly tallies: Tallies;
  readonly cardWon?: string | null;
  readonly cardLost?: string | null;
}

/** Who makes a seat's moves. `house` makes none: its play is part of the rules. */
export type Occupant = { readonly type: 'person' | 'house' } | { readonly type: 'brain'; readonly level: Level };

/** What two people at one screen must keep from each other. */
export interface Secrets<G extends GameTypes> {
  /** Whether either seat still has any. */
  remain(table: G['table']): boolean;
  /** What both may look at together. Once none remain, it keeps the seat's legal moves. */
  conceal(view: G['view']): G['view'];
}

/** One version of a game's rules. Pure: nothing here changes its arguments or draws from anything but `random`. */
export interface Rules<G extends GameTypes> {
  lay(setup: G['setup']): G['table'];
  seats(setup: G['setup']): Readonly<Record<Side, Occupant>>;
  /** The draws that precede the first move. */
  open(table: G['table'], random: Random): G['event'][];
  decide(table: G['table'], side: Side, move: G['move'], random: Random): Result<G['event'][]>;
  /** Takes the same time however long the game has run. */
  evolve(table: G['table'], event: G['event']): G['table'];
  toMove(table: G['table']): Side | null;
  /** In what these two give, `me` is that seat. `reveal` is for replays of finished games. */
  view(table: G['table'], seat: Side, reveal: boolean): G['view'];
  show(event: G['event'], seat: Side, reveal: boolean): G['shown'];
  knowledge(table: G['table'], seat: Side): G['knowledge'];
  /** Left out by a game in which nothing is hidden. What `show` gives is never a secret. */
  readonly secrets?: Secrets<G>;
  /** True while a brain's next decision can be worked out before its turn comes. */
  opponentThinksAhead?(table: G['table']): boolean;
  /** What the values of the choices at this table are counted in. */
  scale(table: G['table']): Scale;
  /** The result that this event settles: of the game, or of one of its hands. */
  roundResult(event: G['event'], seat: Side): RoundResult | null;
  /** Where this event begins a round that a replay can jump to: its opponent. `table` is the one after the event. */
  chapter?(event: G['event'], table: G['table']): string | null;
  /** Null until nothing is left to do, an exchange included. */
  outcome(table: G['table'], seat: Side): Outcome | null;
  summarize(table: G['table'], events: Iterable<G['event']>): Summary;
}

/** What a game's choices and results are valued in. */
export interface Scale {
  readonly unit: 'share' | 'chips';
  /** How far a plain win lies above a plain loss. Grades go by the part of this that a move gives away. */
  readonly span: number;
}

/** The chance of winning, with a tie as half a win. */
export const SHARE_SCALE: Scale = { unit: 'share', span: SHARE.win - SHARE.loss };

export interface RoundResult {
  readonly outcome: Outcome;
  /** On the game's scale. */
  readonly worth: number;
}

/** `mine` is the outcome for `me`. */
export function shareResult(mine: Outcome, seat: Side): RoundResult {
  const outcome = outcomeFor(seat, mine);
  return { outcome, worth: SHARE[outcome] };
}

export interface SeatedBrain {
  readonly seat: Side;
  readonly level: Level;
}

/** A person, facing a brain of the setup's level or else a second person. */
export function seatsOf({ level, duo }: { readonly level: Level; readonly duo?: Duo }): Record<Side, Occupant> {
  return { me: { type: 'person' }, them: duo ? { type: 'person' } : { type: 'brain', level } };
}

export function brainsAt<G extends GameTypes>(rules: Rules<G>, setup: G['setup']): SeatedBrain[] {
  const seats = rules.seats(setup);
  return SIDES.flatMap((seat) => (seats[seat].type === 'brain' ? [{ seat, level: seats[seat].level }] : []));
}

export function brainToMove<G extends GameTypes>(
  rules: Rules<G>,
  setup: G['setup'],
  table: G['table'],
): SeatedBrain | undefined {
  return brainsAt(rules, setup).find(({ seat }) => seat === rules.toMove(table));
}
