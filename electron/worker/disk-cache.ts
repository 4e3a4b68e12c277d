import { createHash, randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, renameSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import type { SolutionCache } from '@shared/core/cache';
import { removeAtOnce } from '../system/remove';

/** The ones used longest ago make way. */
export const MOST_FILES = 12;
/** Of one file. A larger one is never written, so it is not ours, and is not read into memory. */
export const MOST_BYTES = 16e6;
const SEAL_BYTES = 32;
/** A kept value, or a draft that a killed thread left behind. */
const OWN_FILE = /^[0-9a-f]{64}\.(thought|[0-9a-f-]{36})$/;

/** It is only a cache, so whatever fails counts as a miss. */
function orNothing<T>(attempt: () => T): T | undefined {
  try {
    return attempt();
  } catch {
    return undefined;
  }
}

/** A folder of files, each sealed with a hash of the build, the key and the value. */
export class DiskCache implements SolutionCache {
  private readonly edition: Buffer | undefined;

  /** `program` is the file of the code that thinks. It is read now, before an upgrade can replace it. */
  constructor(
    private readonly folder: string,
    program: string,
  ) {
    this.edition = orNothing(() => createHash('sha256').update(readFileSync(program)).digest());
  }

  get(key: string): unknown {
    return orNothing((): unknown => {
      const path = this.pathOf(key, 'thought');
      const stats = statSync(path);
      if (!stats.isFile() || stats.size > MOST_BYTES) return undefined;
      const bytes = readFileSync(path);
      const body = bytes.subarray(SEAL_BYTES);
      if (!this.hashOf(key, body).equals(bytes.subarray(0, SEAL_BYTES))) return undefined;
      orNothing(() => utimesSync(path, new Date(), new Date()));
      return deserialize(body);
    });
  }

  put(key: string, value: unknown): void {
    orNothing(() => {
      // Two threads may put the same value at once.
      const draft = this.pathOf(key, randomUUID());
      const body = serialize(value);
      if (SEAL_BYTES + body.length > MOST_BYTES) return;
      mkdirSync(this.folder, { recursive: true, mode: 0o700 });
      this.makeRoom();
      try {
        writeFileSync(draft, Buffer.concat([this.hashOf(key, body), body]));
        renameSync(draft, this.pathOf(key, 'thought'));
      } finally {
        removeAtOnce(draft);
      }
    });
  }

  private hashOf(key: string, body: Uint8Array = new Uint8Array()): Buffer {
    if (!this.edition) throw new Error('This build cannot be told from another');
    return createHash('sha256').update(this.edition).update(key).update(body).digest();
  }

  private pathOf(key: string, extension: string): string {
    return join(this.folder, `${this.hashOf(key).toString('hex')}.${extension}`);
  }

  /** Throws if there is no room to be had, so that the folder never grows past its limit. */
  private makeRoom(): void {
    const files = readdirSync(this.folder, { withFileTypes: true })
      .filter((entry) => entry.isFile() && OWN_FILE.test(entry.name))
      .map(({ name }) => join(this.folder, name))
      // The other thread may have just removed it.
      .map((path) => ({ path, usedAt: statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0 }))
      .sort((a, b) => b.usedAt - a.usedAt);
    for (const { path } of files.slice(MOST_FILES - 1)) removeAtOnce(path);
  }
}
