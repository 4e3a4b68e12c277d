import { BRAINS } from '@shared/brains';
import type { RequestOf } from '@shared/contract';
import type { GameUpdate } from '@shared/contract/play';
import { opponentSeedAt, playMove, startGame } from '@shared/core/game';
import { Random } from '@shared/core/random';
import { unwrap } from '@shared/core/result';
import { seedFromText, type Seed } from '@shared/core/seed';
import type { GameKind } from '@shared/core/terms';
import { RULES, type AnyGame } from '@shared/games';
import { levelOf } from '@shared/record';
import type { Client } from './session';

type Move = AnyGame['move'];
export type Policy = (view: AnyGame['view']) => Move;

const HANDS_A_SITTING = 3;

/** A legal move from the player's view alone: the first on offer, or any if `random` is given. */
export function plainMove(view: AnyGame['view'], random?: Random): Move {
  const any = <T>(items: readonly T[]): T => (random ? random.pick(items) : items[0]);
  if ('legalMoves' in view) {
    if (view.phase === 'player') return { type: any(['stay', 'hit'] as const) };
    return { type: view.handNumber < HANDS_A_SITTING ? 'deal' : 'leave' };
  }
  if ('legal' in view) {
    if (view.legal.includes('roll')) return { type: 'roll' };
    return { type: 'reroll', places: [0, 1, 2, 3, 4].filter(() => any([false, true])) };
  }
  if (view.phase === 'exchange') return { type: 'take', card: any(view.exchange.offer) };
  if (view.phase === 'pick') {
    const [left, center, right] = (random?.shuffled(view.hand) ?? view.hand).map(({ id }) => id);
    return { type: 'place', lineup: [left, center, right] };
  }
  const { from, to } = any(view.attacks);
  return { type: 'attack', from, to };
}

/** One step of either side. */
export function stepOn(client: Client, game: GameUpdate, policy: Policy = plainMove): Promise<GameUpdate> {
  const { gameId, step } = game;
  if (game.waitsForOpponent) return client.ask('game.advance', { gameId, step });
  return client.ask('game.move', { gameId, step, move: policy(game.view) });
}

export async function playOn(
  client: Client,
  from: GameUpdate,
  policy: Policy = plainMove,
  until: (game: GameUpdate) => boolean = () => false,
): Promise<GameUpdate> {
  let game = from;
  while (!game.outcome && !until(game)) game = await stepOn(client, game, policy);
  return game;
}

export async function playGame(client: Client, request: RequestOf<'game.start'>, policy?: Policy): Promise<GameUpdate> {
  return playOn(client, await client.ask('game.start', request), policy);
}

export interface Rehearsal {
  readonly seed: Seed;
  readonly view: AnyGame['view'];
  readonly events: readonly AnyGame['event'][];
  /** The player's. */
  readonly moves: readonly Move[];
}

/** The game that the services would play with this seed, without a database. */
function rehearse(kind: GameKind, setup: AnyGame['setup'], seed: Seed, policy: Policy = plainMove): Rehearsal {
  const rules = RULES[kind];
  let { state, entry } = startGame(rules, setup, seed);
  const events = [...entry.events];
  const moves: Move[] = [];
  while (!rules.outcome(state.table)) {
    const side = rules.waitsForOpponent(state.table) ? 'them' : 'me';
    const move =
      side === 'me'
        ? policy(rules.view(state.table, false))
        : BRAINS[kind].chooseMove(
            rules.knowledge(state.table, side),
            levelOf(setup)!,
            new Random(opponentSeedAt(state)),
          );
    if (side === 'me') moves.push(move);
    ({ state, entry } = unwrap(playMove(rules, state, side, move)));
    events.push(...entry.events);
  }
  return { seed, view: rules.view(state.table, false), events, moves };
}

export function findGame(
  kind: GameKind,
  setup: AnyGame['setup'],
  wanted: (game: Rehearsal) => boolean,
  policy?: Policy,
): Rehearsal {
  for (let attempt = 0; attempt < 5000; attempt++) {
    const game = rehearse(kind, setup, seedFromText(`search ${attempt}`), policy);
    if (wanted(game)) return game;
  }
  throw new Error('No seed gives such a game');
}
