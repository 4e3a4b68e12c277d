import type { Refusal } from '@shared/core/result';
import type { JobInput, JobName, Progress } from './jobs';

export interface WorkerSettings {
  readonly solutionsFolder?: string;
}

export interface JobRequest {
  readonly name: JobName;
  readonly input: JobInput<JobName>;
}

/** An error crosses in parts, because structured clone drops its own fields. */
export type JobMessage =
  | { readonly type: 'progress'; readonly progress: Progress }
  | { readonly type: 'done'; readonly output: unknown }
  | { readonly type: 'refused'; readonly refusal: Refusal }
  | { readonly type: 'failed'; readonly error: unknown; readonly code: string };
