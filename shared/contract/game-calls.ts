import type { ZodType } from 'zod';
import type { Call } from '../core/definition';
import { GAME_KINDS, GAMES, holderOf, type AnyGame, type GameKind } from '../games';

type AllOf<Union> = (Union extends unknown ? (each: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;
type GameCalls = AllOf<AnyGame['calls']>;

export type GameReplies = { [Name in keyof GameCalls]: GameCalls[Name]['reply'] };

/** The calls that games bring with their definitions, each with the game whose account it is given. */
export const GAME_CALLS: readonly { name: string; kind: GameKind; call: Call<AnyGame> }[] = GAME_KINDS.flatMap((kind) =>
  Object.entries((GAMES[kind].calls ?? {}) as Record<string, Call<AnyGame>>).map(([name, call]) => ({
    name,
    kind: holderOf(kind),
    call,
  })),
);

export const GAME_REQUESTS = Object.fromEntries(GAME_CALLS.map(({ name, call }) => [name, call.request])) as {
  readonly [Name in keyof GameCalls]: ZodType<GameCalls[Name]['request']>;
};
