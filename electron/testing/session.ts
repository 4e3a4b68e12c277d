import { text } from 'node:stream/consumers';
import type { CallName, ReplyOf, RequestOf } from '@shared/contract';
import type { GameUpdate } from '@shared/contract/play';
import type { Download, Imported } from '@shared/contract/player';
import { IMPORT_CHUNK_BYTES } from '@shared/core/limits';
import { seedFromText, type Seed } from '@shared/core/random';
import { unwrap, type Result } from '@shared/core/result';
import { openBackend } from '../services/backend';
import type { Backend } from '../services/backend-types';
import type { World } from '../services/context';
import { runJob } from '../worker/jobs';
import type { Thread } from '../worker/thread';

/** A double of the worker thread: the real jobs, run on the calling thread. */
export const inlineThread: Thread = {
  run: async (name, input, options) =>
    structuredClone(runJob(name, structuredClone(input), options?.report ?? (() => undefined))),
  close: async () => undefined,
};

export type Send = <Name extends CallName>(name: Name, request: RequestOf<Name>) => Promise<Result<ReplyOf<Name>>>;

type DailyStart = Extract<RequestOf<'game.start'>, { mode: 'daily' }>;

// A day's challenge, or its retry. A `Client` fills in which, as the page does, and a `Session` takes it to be that day.
export const DAILY_BATTLE = { kind: 'battle', mode: 'daily', date: '2026-12-31' } as DailyStart;
export const DAILY_RUN = { kind: 'gauntlet', mode: 'daily', date: '2027-01-04' } as DailyStart;

/** Stands in for the page, over any transport. */
export class Client {
  /** Of the challenge that is being started. */
  protected date: string | undefined;

  constructor(private readonly transport: Send) {}

  readonly send: Send = async (name, request) => {
    if (name !== 'game.start' || (request as RequestOf<'game.start'>).mode !== 'daily')
      return this.transport(name, request);
    this.date = (request as Partial<DailyStart>).date;
    const { date, attempted } = (await this.ask('app.status')).player!.daily;
    return this.transport(name, { date, retry: attempted, ...request }).finally(() => (this.date = undefined));
  };

  /** A call that must succeed. An ending that it brings counts as seen. */
  async ask<Name extends CallName>(name: Name, request = {} as RequestOf<Name>): Promise<ReplyOf<Name>> {
    const reply = unwrap(await this.send(name, request));
    const game = (name === 'game.move' || name === 'game.advance') && (reply as GameUpdate);
    if (game && game.outcome) await this.ask('game.seen', { gameId: game.gameId });
    return reply;
  }

  async upload(bytes: Buffer): Promise<Result<Imported>> {
    const { importId } = await this.ask('import.begin', { size: bytes.length });
    for (let offset = 0; offset < bytes.length; offset += IMPORT_CHUNK_BYTES) {
      const base64 = bytes.toString('base64', offset, offset + IMPORT_CHUNK_BYTES);
      await this.ask('import.chunk', { importId, offset, bytes: base64 });
    }
    return this.send('import.finish', { importId });
  }
}

/** The real services and a real database in this process, with known seeds. */
export class Session extends Client {
  readonly backend: Backend;
  /** The seeds of the next games. After them come seeds that depend only on how many were drawn. */
  readonly nextSeeds: Seed[] = [];

  constructor(
    readonly dataDir: string,
    world: Partial<World> = {},
  ) {
    super((name, request) => this.backend.call(name, request) as never);
    let drawn = 0;
    this.backend = openBackend(
      { dataDir, host: 'browser', version: '0.0.0', workerPath: '', onQuit: () => undefined },
      {
        newSeed: () => this.nextSeeds.shift() ?? seedFromText(`game ${drawn++}`),
        now: () => (this.date ? Date.parse(`${this.date}T12:00`) : Date.now()),
        openThread: () => inlineThread,
        worksInBackground: false,
        ...world,
      },
    );
  }

  fetch({ token }: Download): Promise<string> {
    return text(this.backend.openDownload(token)!.body);
  }

  async exported(): Promise<string> {
    const { player } = await this.ask('app.status');
    return this.fetch(await this.ask('export.profile', { profileId: player!.profile.profileId }));
  }

  close(): Promise<void> {
    return this.backend.close();
  }
}
