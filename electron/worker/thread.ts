import { Worker, type ResourceLimits } from 'node:worker_threads';
import { RefusalError, type Refusal } from '@shared/core/result';
import type { JobInput, JobName, JobOutput, Progress, Report } from './jobs';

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

/** The solvers make much short-lived garbage, which would otherwise swell the heap by some 50 MB. */
const YOUNG_HEAP_MB = 8;
/** Several times what thinking ever holds. Under a limit of gigabytes, V8 lets dead solutions pile up uncollected. */
const THINKING_HEAP_MB = 512;
/** Many times the longest thinking, so that only a hang reaches it. */
const THINKING_HANGS_AFTER_MS = 120_000;

export interface JobOptions {
  readonly report?: Report;
  /** Nobody is waiting for it, so other jobs go first. */
  readonly background?: boolean;
}

/** Runs jobs one at a time. */
export interface Thread {
  run<Name extends JobName>(name: Name, input: JobInput<Name>, options?: JobOptions): Promise<JobOutput<Name>>;
  /** Fails every job with `reason`. Settles once the thread has ended, and so has let go of its files. */
  close(reason?: Error): Promise<void>;
}

interface Ticket extends JobRequest, JobOptions {
  resolve(output: unknown): void;
  reject(error: Error): void;
}

/** A worker that starts with the first job and is replaced if it dies or hangs. */
export class WorkerThread implements Thread {
  private readonly waiting: Ticket[] = [];
  private worker: Worker | null = null;
  private current: Ticket | null = null;
  private watchdog: NodeJS.Timeout | undefined;
  private closedFor: Error | null = null;
  private ended: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly workerPath: string,
    private readonly hangAfterMs: number | null,
    private readonly settings: WorkerSettings = {},
    private readonly limits: ResourceLimits = {},
  ) {}

  run<Name extends JobName>(name: Name, input: JobInput<Name>, options: JobOptions = {}): Promise<JobOutput<Name>> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ name, input, ...options, resolve, reject });
      this.startNext();
    });
  }

  async close(reason: Error = new RefusalError('busy')): Promise<void> {
    this.closedFor = reason;
    if (this.worker) this.discard(this.worker, reason);
    await this.ended;
  }

  private startNext(): void {
    if (this.closedFor) for (const ticket of this.waiting.splice(0)) ticket.reject(this.closedFor);
    if (this.current || this.waiting.length === 0) return;
    const urgent = this.waiting.findIndex(({ background }) => !background);
    const [ticket] = this.waiting.splice(Math.max(urgent, 0), 1);
    const worker = (this.worker ??= this.spawn());
    this.current = ticket;
    if (this.hangAfterMs !== null) {
      this.watchdog = setTimeout(() => this.discard(worker, new Error('The worker hung')), this.hangAfterMs);
    }
    worker.postMessage({ name: ticket.name, input: ticket.input } satisfies JobRequest);
  }

  private spawn(): Worker {
    const worker = new Worker(this.workerPath, {
      workerData: this.settings,
      // The bundle needs no flag of its parent's, and a loader among them would slow its start.
      execArgv: [],
      resourceLimits: this.limits,
    });
    worker.on('message', (message: JobMessage) => {
      if (worker === this.worker) this.receive(message);
    });
    worker.on('error', (error: Error) => this.discard(worker, error));
    worker.on('exit', (code) => this.discard(worker, new Error(`The worker ended with code ${code}`)));
    return worker;
  }

  private receive(message: JobMessage): void {
    if (message.type === 'progress') return this.current?.report?.(message.progress);
    this.settle((ticket) => {
      if (message.type === 'done') ticket.resolve(message.output);
      else if (message.type === 'refused')
        ticket.reject(new RefusalError(message.refusal.code, message.refusal.detail));
      else ticket.reject(Object.assign(new Error(String(message.error)), { code: message.code }));
    });
  }

  private discard(worker: Worker, reason: Error): void {
    if (worker !== this.worker) return;
    this.worker = null;
    this.settle((ticket) => ticket.reject(reason));
    this.ended = Promise.all([this.ended, worker.terminate()]);
  }

  private settle(answer: (ticket: Ticket) => void): void {
    clearTimeout(this.watchdog);
    if (this.current) answer(this.current);
    this.current = null;
    this.startNext();
  }
}

/** For an opponent or the coach. */
export function thinkingThread(workerPath: string, solutionsFolder?: string): Thread {
  return new WorkerThread(
    workerPath,
    THINKING_HANGS_AFTER_MS,
    { solutionsFolder },
    { maxYoungGenerationSizeMb: YOUNG_HEAP_MB, maxOldGenerationSizeMb: THINKING_HEAP_MB },
  );
}
