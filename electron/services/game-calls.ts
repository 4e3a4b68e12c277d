import { GAME_CALLS, type GameReplies } from '@shared/contract/game-calls';
import type { Account, Call } from '@shared/core/definition';
import { RefusalError, unwrap } from '@shared/core/result';
import type { AnyGame, GameKind } from '@shared/games';
import { talliesOfAllVariants } from '@shared/progress/totals';
import type { Connection } from '../storage/connection';
import { hasRegularGame } from '../storage/games';
import { readProgress, writeProgress } from '../storage/progress';
import { currentProfileId, type Context, type Handlers } from './context';
import { askCoach } from './thinking';
import { viewpointOf } from './windows';

function readAccount(db: Connection, profileId: number, kind: GameKind): Account<AnyGame> {
  return {
    holdings: readProgress(db, profileId, kind),
    tallies: talliesOfAllVariants(readProgress(db, profileId, 'totals'), kind),
    frozen: hasRegularGame(db, profileId, kind),
  };
}

function answer(context: Context, kind: GameKind, call: Call<AnyGame>, request: unknown, finding?: unknown): unknown {
  const { folder } = context;
  const profileId = currentProfileId(context);
  const reply = (db: Connection): unknown => unwrap(call.reply(request, readAccount(db, profileId, kind), finding));
  const change = call.change?.bind(call);
  if (!change) return reply(folder.db);
  return folder.write((db) => {
    const now = context.now();
    writeProgress(db, profileId, kind, unwrap(change(request, readAccount(db, profileId, kind), now, finding)), now);
    return reply(db);
  });
}

async function answerAfterStudy(
  context: Context,
  kind: GameKind,
  call: Call<AnyGame>,
  request: unknown,
): Promise<unknown> {
  const viewpoint = viewpointOf(context);
  const question = call.question?.(request, readAccount(context.folder.db, currentProfileId(context), kind));
  const finding = await askCoach(context, () => context.threads.coach.run('study', { kind, question }));
  if (viewpointOf(context) !== viewpoint) throw new RefusalError('stale-window');
  return answer(context, kind, call, request, finding);
}

/** Serves the calls that games bring with their definitions. */
export function gameCallHandlers(context: Context): Handlers<keyof GameReplies> {
  const handlers = GAME_CALLS.map(({ name, kind, call }) => [
    name,
    (request: unknown) => (call.question ? answerAfterStudy : answer)(context, kind, call, request),
  ]);
  return Object.fromEntries(handlers) as Handlers<keyof GameReplies>;
}
