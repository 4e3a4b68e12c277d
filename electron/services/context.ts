import type { CallName, HostEvent, ReplyOf, RequestOf } from '@shared/contract';
import type { WindowMark } from '@shared/contract/requests';
import type { Seed } from '@shared/core/random';
import type { Part, Progress } from '@shared/progress/parts';
import { activeProfileId } from '../storage/profiles';
import { readProgress, writeProgress } from '../storage/progress';
import type { FileJob } from '../worker/jobs';
import type { Thread } from '../worker/thread';
import type { BackendOptions } from './backend-types';
import type { DataFolder } from './data-folder';
import type { Downloads } from './downloads';
import type { Calendar } from './today';

/** Three threads, so that a review never delays a rival and a backup delays neither. */
export type ThreadName = 'opponent' | 'coach' | 'maintenance';

/** What the backend takes from the world. Tests and benchmarks bring their own; no request can reach these. */
export interface World {
  readonly now: () => number;
  readonly newSeed: () => Seed;
  readonly openThread: (name: ThreadName) => Thread;
  /** Whether to check, back up and review without being asked. */
  readonly worksInBackground: boolean;
}

export interface Context extends World {
  readonly options: BackendOptions;
  readonly folder: DataFolder;
  readonly threads: Readonly<Record<ThreadName, Thread>>;
  readonly downloads: Downloads;
  readonly calendar: Calendar;
  readonly emit: (event: HostEvent) => void;
  readonly logError: (context: string, error: unknown) => void;
}

type Answer<Name extends CallName> = ReplyOf<Name> extends null ? void : ReplyOf<Name>;

/** A handler refuses by throwing a `RefusalError`. */
export type Handlers<Names extends CallName = CallName> = {
  readonly [Name in Names]: (request: RequestOf<Name>, window?: WindowMark) => Answer<Name> | Promise<Answer<Name>>;
};

export type CallsOf<Area extends string> = Extract<CallName, `${Area}.${string}`>;

export function currentProfileId({ folder }: Context): number {
  return activeProfileId(folder.db);
}

export function ownProgress<P extends Part>(context: Context, part: P): Progress<P> {
  return readProgress(context.folder.db, currentProfileId(context), part);
}

/** One transaction. Returns what was saved. */
export function changeProgress<P extends Part>(
  context: Context,
  part: P,
  change: (before: Progress<P>) => Progress<P>,
): Progress<P> {
  return context.folder.write((db) => {
    const after = change(ownProgress(context, part));
    writeProgress(db, currentProfileId(context), part, after, context.now());
    return after;
  });
}

/** What every job of the maintenance thread is given. None may start while the database could be swapped under it. */
export function fileJob({ folder, now }: Context): FileJob {
  folder.requireFree();
  return { paths: folder.paths, now: now() };
}

/** For a job that changes the database: until `work` is over, other writes and file jobs are refused. */
export function exclusively<T>(context: Context, work: (job: FileJob) => T | Promise<T>): Promise<T> {
  const job = fileJob(context);
  return context.folder.reserve(() => work(job));
}

/** Names the database and the profile in it. */
export function dataIdOf(context: Context): string {
  return context.folder.problem ? 'closed' : `${context.folder.edition}/${currentProfileId(context)}`;
}
