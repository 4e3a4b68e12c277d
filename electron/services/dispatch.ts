import type { ZodType } from 'zod';
import { REQUESTS, windowField, type CallName, type WindowMark } from '@shared/contract/requests';
import { RefusalError } from '@shared/core/result';
import { parseInput } from '@shared/core/schemas';
import { appHandlers } from './app';
import { backupHandlers } from './backups';
import { campaignHandlers } from './campaign';
import { casinoHandlers } from './casino';
import { coachHandlers, puzzleHandlers } from './coach';
import { dataIdOf, type Context, type Handlers } from './context';
import { dailyHandlers } from './daily';
import { duoHandlers } from './duo';
import { gameHandlers } from './games';
import { historyHandlers } from './history';
import { profileHandlers } from './profiles';
import { transferHandlers } from './transfer';

/** What they do is the same whichever profile is playing, and a stale window needs them to catch up. */
const IMPERSONAL = /^(app\.|import\.|(profile|backup)\.list$)/;

/** The calls that other windows must hear of. One that only looks is never here, or two windows would echo it. */
const CHANGES = new Set<CallName>([
  'app.quit',
  'settings.update',
  'profile.create',
  'profile.rename',
  'profile.switch',
  'profile.delete',
  'game.start',
  'game.move',
  'game.advance',
  'game.lift',
  'game.undo',
  'game.keepPending',
  'game.seen',
  'game.setAside',
  'game.withdraw',
  'collection.setDeck',
  'lesson.answer',
  'gauntlet.claim',
  'casino.weigh',
  'drill.answer',
  'coach.hint',
  'puzzle.answer',
  'backup.restore',
  'storage.dismissRecovery',
  'import.finish',
]);

function refuseIfStale(context: Context, name: CallName, window?: WindowMark): void {
  // While the database is closed, its problem is the better reason.
  if (window?.dataId === undefined || IMPERSONAL.test(name) || context.folder.problem) return;
  if (window.dataId !== dataIdOf(context)) throw new RefusalError('stale-window');
}

function tellOfChange({ emit }: Context, name: CallName, request: object, window?: WindowMark): void {
  const { gameId, discard } = request as { gameId?: number; discard?: number };
  if (CHANGES.has(name)) emit({ type: 'changed', call: name, windowId: window?.id, gameId: gameId ?? discard });
}

function isCallName(name: unknown): name is CallName {
  return typeof name === 'string' && Object.hasOwn(REQUESTS, name);
}

function checked<Value>(schema: ZodType<Value>, request: unknown): Value {
  const parsed = parseInput(schema, request);
  if (!parsed.fault) return parsed.data;
  throw new RefusalError('malformed-request', { place: parsed.path.join('.'), cause: parsed.fault.cause });
}

/** The field that any request may have, and the rest. */
function split(request: unknown): [mark: object, own: unknown] {
  if (typeof request !== 'object' || request === null || !('window' in request)) return [{}, request];
  const { window, ...own } = request;
  return [{ window }, own];
}

/** Validates a call and hands it to its service. Refusals are thrown. */
export function createDispatcher(context: Context): (name: unknown, request: unknown) => Promise<unknown> {
  const handlers: Handlers = {
    ...appHandlers(context),
    ...profileHandlers(context),
    ...campaignHandlers(context),
    ...casinoHandlers(context),
    ...dailyHandlers(context),
    ...gameHandlers(context),
    ...duoHandlers(context),
    ...coachHandlers(context),
    ...puzzleHandlers(context),
    ...historyHandlers(context),
    ...backupHandlers(context),
    ...transferHandlers(context),
  };
  return async (name, request) => {
    if (!isCallName(name)) throw new RefusalError('unknown-call');
    const [mark, own] = split(request);
    const { window } = checked(windowField, mark);
    const parsed = checked<object>(REQUESTS[name], own);
    refuseIfStale(context, name, window);
    const reply = await (handlers[name] as (request: unknown, window?: WindowMark) => unknown)(parsed, window);
    tellOfChange(context, name, parsed, window);
    // JSON has no undefined.
    return reply ?? null;
  };
}
