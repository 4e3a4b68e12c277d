import { deriveSeed, Random, type Seed } from './random';
import { ok, type Result } from './result';
import type { GameTypes, Rules } from './rules';
import type { Side } from './terms';

/** The seed and the step are the generator's whole state: each step draws from a stream of its own. */
export interface GameState<G extends GameTypes> {
  readonly seed: Seed;
  /** The number of log entries so far. The opening is entry 0. */
  readonly step: number;
  readonly table: G['table'];
}

export interface LogEntry<G extends GameTypes> {
  /** Null, like `move`, for the opening. */
  readonly side: Side | null;
  readonly move: G['move'] | null;
  readonly events: readonly G['event'][];
}

export interface Played<G extends GameTypes> {
  readonly state: GameState<G>;
  readonly entry: LogEntry<G>;
}

/** One event, with the view just before it and the view just after it. */
export interface Frame<G extends GameTypes> {
  readonly event: G['shown'];
  readonly before: G['view'];
  readonly view: G['view'];
}

function drawsAt(seed: Seed, step: number): Random {
  return new Random(() => deriveSeed(seed, `draw/${step}`));
}

/** The opponent's own stream, so that its thinking never moves the dice. */
export function opponentSeedAt({ seed, step }: GameState<GameTypes>): Seed {
  return deriveSeed(seed, `opponent/${step}`);
}

export function tableAfter<G extends GameTypes>(
  rules: Rules<G>,
  table: G['table'],
  events: readonly G['event'][],
): G['table'] {
  return events.reduce((before, event) => rules.evolve(before, event), table);
}

export function startGame<G extends GameTypes>(rules: Rules<G>, setup: G['setup'], seed: Seed): Played<G> {
  const laid = rules.lay(setup);
  const events = rules.open(laid, drawsAt(seed, 0));
  return {
    state: { seed, step: 1, table: tableAfter(rules, laid, events) },
    entry: { side: null, move: null, events },
  };
}

export function playMove<G extends GameTypes>(
  rules: Rules<G>,
  { seed, step, table }: GameState<G>,
  side: Side,
  move: G['move'],
): Result<Played<G>> {
  const decided = rules.decide(table, side, move, drawsAt(seed, step));
  if (!decided.ok) return decided;
  return ok({
    state: { seed, step: step + 1, table: tableAfter(rules, table, decided.value) },
    entry: { side, move, events: decided.value },
  });
}

/** Rebuilds a game from its recorded events, drawing nothing. */
export function restoreGame<G extends GameTypes>(
  rules: Rules<G>,
  setup: G['setup'],
  seed: Seed,
  log: readonly LogEntry<G>[],
): GameState<G> {
  const table = log.reduce((before, { events }) => tableAfter(rules, before, events), rules.lay(setup));
  return { seed, step: log.length, table };
}

export function framesOf<G extends GameTypes>(
  rules: Pick<Rules<G>, 'evolve' | 'view' | 'show'> | Rules<G>,
  start: G['table'],
  events: readonly G['event'][],
  seat: Side,
  reveal: boolean,
): Frame<G>[] {
  let table = start;
  let view = rules.view(table, seat, reveal);
  return events.map((event) => {
    const before = view;
    table = rules.evolve(table, event);
    view = rules.view(table, seat, reveal);
    return { event: rules.show(event, seat, reveal), before, view };
  });
}
