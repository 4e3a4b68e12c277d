import type { CallName, WindowMark } from '@shared/contract/requests';
import { RefusalError } from '@shared/core/result';
import { currentProfileId, type Context } from './context';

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

/** Names the database and the profile in it. */
export function dataIdOf(context: Context): string {
  return context.folder.problem ? 'closed' : `${context.folder.edition}/${currentProfileId(context)}`;
}

export function refuseIfStale(context: Context, name: CallName, window?: WindowMark): void {
  // While the database is closed, its problem is the better reason.
  if (window?.dataId === undefined || IMPERSONAL.test(name) || context.folder.problem) return;
  if (window.dataId !== dataIdOf(context)) throw new RefusalError('stale-window');
}

export function tellOfChange({ emit }: Context, name: CallName, request: object, window?: WindowMark): void {
  const { gameId, discard } = request as { gameId?: number; discard?: number };
  if (CHANGES.has(name)) emit({ type: 'changed', call: name, windowId: window?.id, gameId: gameId ?? discard });
}
