import { REQUESTS, type CallName } from '@shared/contract/requests';
import { RefusalError } from '@shared/core/result';
import { appHandlers } from './app';
import { backupHandlers } from './backups';
import { coachHandlers } from './coach';
import type { Context, Handlers } from './context';
import { gameCallHandlers } from './game-calls';
import { gameHandlers } from './games';
import { historyHandlers } from './history';
import { hostHandlers } from './host';
import { profileHandlers } from './profiles';
import { puzzleHandlers } from './puzzles';
import { statisticsHandlers } from './statistics';
import { transferHandlers } from './transfer';

function isCallName(name: unknown): name is CallName {
  return typeof name === 'string' && Object.hasOwn(REQUESTS, name);
}

/** Validates a call and hands it to its service. Refusals are thrown. */
export function createDispatcher(context: Context): (name: unknown, request: unknown) => unknown {
  const handlers: Handlers = {
    ...hostHandlers(context),
    ...appHandlers(context),
    ...profileHandlers(context),
    ...gameCallHandlers(context),
    ...gameHandlers(context),
    ...coachHandlers(context),
    ...puzzleHandlers(context),
    ...historyHandlers(context),
    ...statisticsHandlers(context),
    ...backupHandlers(context),
    ...transferHandlers(context),
  };
  return (name, request) => {
    if (!isCallName(name)) throw new RefusalError('unknown-call');
    const parsed = REQUESTS[name].safeParse(request);
    if (parsed.success) return (handlers[name] as (request: unknown) => unknown)(parsed.data);
    const [{ path, message }] = parsed.error.issues;
    throw new RefusalError('malformed-request', { place: path.join('.'), cause: message.slice(0, 200) });
  };
}
