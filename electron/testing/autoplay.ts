import { FULL_DECK, STARTER_CARDS } from '@shared/battle/content/catalog';
import { plainBattleMove, plainRunMove } from '@shared/battle/gauntlet/testing/runs';
import { BRAINS } from '@shared/brains';
import type { RequestOf } from '@shared/contract';
import type { GameUpdate } from '@shared/contract/play';
import { latestRules } from '@shared/core/definition';
import { opponentSeedAt, playMove, startGame } from '@shared/core/game';
import { Random, seedFromText, type Seed } from '@shared/core/random';
import { unwrap } from '@shared/core/result';
import { brainToMove } from '@shared/core/rules';
import { PROFILE_SEAT } from '@shared/core/terms';
import { definitionOf, type AnyGame, type GameKind } from '@shared/games';
import { DAILY_BATTLE, DAILY_RUN, type Client } from './session';

type Move = AnyGame['move'];
export type Policy = (view: AnyGame['view']) => Move;

const HANDS_A_SITTING = 3;
const HANDS_AT_THE_CASINO = 8;
const PLAYS_OF_TWO_CARDS = ['stay', 'hit', 'double'] as const;

/** A legal move from the player's view alone: the first on offer, or any if `random` is given. */
export function plainMove(view: AnyGame['view'], random?: Random): Move {
  const any = <T>(items: readonly T[]): T => (random ? random.pick(items) : items[0]);
  if ('road' in view) return plainRunMove(view, random);
  if ('shuffleIsDue' in view) {
    // Pairs are few, so random play splits them all.
    if (random && view.legalMoves.includes('split')) return { type: 'split' };
    if (view.phase === 'player')
      return { type: any(view.legalMoves.includes('double') ? PLAYS_OF_TWO_CARDS : (['stay', 'hit'] as const)) };
    if (view.handNumber >= HANDS_AT_THE_CASINO) return { type: 'leave' };
    const amounts = [10, 50, 130, 200].filter((amount) => amount <= view.bank);
    return amounts.length > 0 ? { type: 'bet', amount: any(amounts) } : { type: 'refill' };
  }
  if ('legalMoves' in view) {
    if (view.phase === 'player') return { type: any(['stay', 'hit'] as const) };
    return { type: view.handNumber < HANDS_A_SITTING ? 'deal' : 'leave' };
  }
  if ('legal' in view) {
    if (view.legal.includes('roll')) return { type: 'roll' };
    return { type: 'reroll', places: [0, 1, 2, 3, 4].filter(() => any([false, true])) };
  }
  if (!('attacks' in view)) throw new Error('This game has no plain move yet');
  if (view.phase === 'exchange') return { type: 'take', card: any(view.exchange.offer) };
  return plainBattleMove(view, random);
}

/** One step of either side. */
export function stepOn(client: Client, game: GameUpdate, policy: Policy = plainMove): Promise<GameUpdate> {
  const { gameId, step } = game;
  if (game.curtain) return client.ask('game.lift', { gameId, step });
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

const PAIR = { mode: 'duo', names: { me: 'Ana', them: 'Ben' } } as const;
/** The decks have no card in common, so a card's id tells whose it is. */
const DECKS = { me: STARTER_CARDS, them: FULL_DECK.filter(({ tier }) => tier === 2).map(({ id }) => id) };
export const BATTLE_FOR_TWO = { kind: 'battle', ...PAIR, decks: DECKS } as const;
export const YAHTZEE_FOR_TWO = { kind: 'yahtzee', ...PAIR } as const;

/** Every kind, mode and variant, for a profile to which the Gauntlet is open. */
export const EVERY_GAME: readonly RequestOf<'game.start'>[] = [
  { kind: 'battle', mode: 'practice', variant: 'first-battle' },
  { kind: 'battle', mode: 'practice', rivalId: 'pip', level: 'easy' },
  { kind: 'blackjack', mode: 'regular' },
  { kind: 'blackjack', mode: 'practice', variant: 'casino', decks: 1 },
  { kind: 'yahtzee', mode: 'practice', level: 'easy' },
  BATTLE_FOR_TWO,
  DAILY_BATTLE,
  { kind: 'battle', mode: 'regular', rivalId: 'pip', houseRules: true },
  { kind: 'battle', mode: 'practice', rivalId: 'pip', level: 'easy', rules: ['reserves', 'elements'] },
  { kind: 'blackjack', mode: 'practice' },
  { kind: 'blackjack', mode: 'regular', variant: 'casino', decks: 6 },
  { kind: 'yahtzee', mode: 'regular', level: 'easy' },
  YAHTZEE_FOR_TWO,
  { kind: 'gauntlet', mode: 'regular', rank: 1, kit: 'grove' },
  { kind: 'gauntlet', mode: 'practice', rank: 1, kit: 'grove' },
  DAILY_RUN,
];

export async function resumeOrStart(client: Client, request: RequestOf<'game.start'>): Promise<GameUpdate> {
  const started = await client.send('game.start', request);
  if (started.ok || started.refusal.code !== 'game-in-progress') return unwrap(started);
  const { inProgress } = (await client.ask('app.status')).player!;
  const { kind, mode, variant } = inProgress.find(({ gameId }) => gameId === started.refusal.detail?.gameId)!;
  return (await client.ask('game.resume', { kind, mode, variant }))!;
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
  const { rules } = latestRules(definitionOf({ kind, variant: setup.variant }));
  let { state, entry } = startGame(rules, setup, seed);
  const events = [...entry.events];
  const moves: Move[] = [];
  while (!rules.outcome(state.table, PROFILE_SEAT)) {
    const brain = brainToMove(rules, setup, state.table);
    const move = brain
      ? BRAINS[kind].chooseMove(
          rules.knowledge(state.table, brain.seat),
          brain.level,
          new Random(opponentSeedAt(state)),
        )
      : policy(rules.view(state.table, PROFILE_SEAT, false));
    if (!brain) moves.push(move);
    ({ state, entry } = unwrap(playMove(rules, state, brain?.seat ?? PROFILE_SEAT, move)));
    events.push(...entry.events);
  }
  return { seed, view: rules.view(state.table, PROFILE_SEAT, false), events, moves };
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
