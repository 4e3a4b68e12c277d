import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Random } from '@shared/core/random';
import { remove } from '../../electron/storage/files';
import { dataPaths } from '../../electron/storage/paths';
import { Client } from '../../electron/testing/session';
import { connectToHost, spawnHost } from './host';
import { playUntilKilled, type Answered } from './player';

const OPENING_MS = 20;
const MOST_CALLS = 150;

/** How long each call last took, so that kills fall all through a call on a fast machine or a slow one. */
const durations = new Map<string, number>();

/** Kills the host just after it has taken the lock, which is when it makes or migrates the database. */
export async function killWhileOpening(dataDir: string, random: Random, attempt: number): Promise<void> {
  const { lock } = dataPaths(dataDir);
  remove(lock);
  const child = await spawnHost(dataDir);
  const ended = once(child, 'close');
  while (!existsSync(lock) && child.exitCode === null) await sleep(1);
  await sleep(random.below(OPENING_MS * (attempt + 1)));
  if (!child.kill('SIGKILL')) throw new Error('The host ended by itself');
  await ended;
}

/** Returns the call that was under way at the kill. */
export async function killWhilePlaying(
  dataDir: string,
  random: Random,
  answered: Answered,
  fileToImport: Buffer | null,
): Promise<string> {
  const host = await connectToHost(dataDir);
  // The import is the third call. Half of the runs that have one are killed in it.
  let callsLeft = fileToImport && random.below(2) === 0 ? 3 : 1 + random.below(MOST_CALLS);
  const partWay = random.fraction();
  const { promise: delay, resolve: kill } = Promise.withResolvers<void>();
  let underWay: string | null = null;
  const client = new Client(async (name, request) => {
    underWay = name;
    const sentAt = performance.now();
    if (--callsLeft === 0) setTimeout(kill, partWay * (durations.get(name) ?? 0));
    const result = await host.client.send(name, request);
    durations.set(name, performance.now() - sentAt);
    underWay = null;
    return result;
  });
  const playing = playUntilKilled(client, random, answered, fileToImport);
  try {
    // Play ends only with an error, and before the kill any error is a fault.
    await Promise.race([delay, playing]);
    return underWay ?? 'between calls';
  } finally {
    await host.kill();
    await playing.catch(() => undefined);
  }
}
