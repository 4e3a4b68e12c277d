import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Random } from '@shared/core/random';
import { ask } from '../../e2e/support/autoplay';
import { startBrowserHost } from '../../e2e/support/browser-host';
import { enterPrivateDisplay } from '../../e2e/support/display';
import { electronProgram, electronSwitches, launchInElectron } from '../../e2e/support/electron-host';
import { remove } from '../../electron/storage/files';
import { dataPaths, isFileStamp } from '../../electron/storage/paths';
import { scribbleOn } from '../../electron/testing/damage';
import { httpClient } from '../../electron/testing/http-client';
import { Client } from '../../electron/testing/session';
import { ROOT } from '../launcher/project.js';
import { hostInUse } from '../tasks/host';
import { copyOf, play, type Answered } from './player';

/** Starts the host and waits for nothing. */
async function spawnHost(dataDir: string): Promise<ChildProcess> {
  const folder = `--data-dir=${dataDir}`;
  if (hostInUse() === 'browser') {
    return spawn(process.execPath, [join(ROOT, 'dist', 'browser.cjs'), folder], { stdio: 'ignore' });
  }
  await enterPrivateDisplay();
  return spawn(electronProgram(), [ROOT, folder, ...electronSwitches()], { stdio: 'ignore' });
}

interface Host {
  readonly client: Client;
  readonly ended: Promise<unknown>;
  readonly kill: () => Promise<void>;
}

/** Under Electron the calls go from the app's own page, through the preload and IPC. */
async function startHost(dataDir: string): Promise<Host> {
  if (hostInUse() === 'browser') {
    const host = await startBrowserHost(dataDir);
    return { client: httpClient(host.address), ended: host.ended, kill: () => host.stop('SIGKILL') };
  }
  const { page, kill, ended } = await launchInElectron(dataDir, { pixelScale: 0.5, reducedMotion: 'reduce' });
  const client = new Client(async (name, request) => ({ ok: true, value: await ask(page, name, request) }));
  return { client, ended, kill };
}

/** Waits for any recovery that the last kill cut short. */
async function connectToHost(dataDir: string): Promise<Host> {
  const host = await startHost(dataDir);
  while ((await host.client.ask('app.status')).problem?.code === 'recovering');
  await host.client.ask('storage.dismissRecovery');
  return host;
}

const OPENING_MS = 20;
const MOST_CALLS = 60;
const STEPS_AROUND = 6;
/** All are read at the start. */
const DAMAGED_TREES = ['games_by_slot', 'owned_cards', 'holdings', 'progress_copies'];

/** How long each thing last took, so that kills fall all through it on a fast machine or a slow one. */
const durations = new Map<string, number>();

/** Waits for a random part of `work`, or now and then for all of it. True if it is over. */
async function partWayThrough(name: string, random: Random, work: Promise<unknown>): Promise<boolean> {
  const began = performance.now();
  const usual = durations.get(name);
  const over = work.then(() => true);
  const finished = await (usual ? Promise.race([over, sleep(random.fraction() * 1.2 * usual, false)]) : over);
  durations.set(name, finished ? performance.now() - began : Math.max(usual!, performance.now() - began));
  return finished;
}

/** Kills the host some time after it has taken the lock, which is when it opens the database. */
async function killAfterLock<T>(dataDir: string, wait: (isAlive: () => boolean) => Promise<T>): Promise<T> {
  const { lock } = dataPaths(dataDir);
  remove(lock);
  const child = await spawnHost(dataDir);
  const ended = once(child, 'close');
  const isAlive = (): boolean => child.exitCode === null && !child.killed;
  while (!existsSync(lock) && isAlive()) await sleep(2);
  const waited = await wait(isAlive);
  if (!child.kill('SIGKILL')) throw new Error('The host ended by itself');
  await ended;
  return waited;
}

export async function killWhileOpening(dataDir: string, random: Random, attempt: number): Promise<void> {
  await killAfterLock(dataDir, () => sleep(random.below(OPENING_MS * (attempt + 1))));
}

function countSetAside(dataDir: string): number {
  const { setAside } = dataPaths(dataDir);
  return existsSync(setAside) ? readdirSync(setAside).filter(isFileStamp).length : 0;
}

export async function killWhileRepairing(dataDir: string, random: Random, answered: Answered): Promise<string> {
  const { database } = dataPaths(dataDir);
  scribbleOn(dataDir, random.pick(DAMAGED_TREES));
  answered.damaged = true;
  const setAsideBefore = countSetAside(dataDir);

  async function repaired(isAlive: () => boolean): Promise<void> {
    while (isAlive() && (countSetAside(dataDir) === setAsideBefore || !existsSync(database))) await sleep(2);
  }
  const finished = await killAfterLock(dataDir, (isAlive) => partWayThrough('repair', random, repaired(isAlive)));
  return finished ? 'after a repair' : 'a repair';
}

export async function killWhileRestoring(dataDir: string, random: Random, answered: Answered): Promise<string> {
  const { client, kill } = await connectToHost(dataDir);
  try {
    const { name } = await client.ask('backup.create');
    const to = copyOf(answered);
    await play(client, random, answered, STEPS_AROUND);
    const profile = random.pick([1, 'all'] as const);
    const restoring = client.ask('backup.restore', { name, profile });
    const finished = await partWayThrough(`restore ${profile}`, random, restoring);
    answered.restore = { to, finished };
    return finished ? 'after a restore' : 'a restore';
  } finally {
    await kill();
  }
}

export async function killWhileQuitting(dataDir: string, random: Random, answered: Answered): Promise<string> {
  const { client, kill, ended } = await connectToHost(dataDir);
  try {
    await play(client, random, answered, STEPS_AROUND);
    // The window may close before it is answered.
    client.ask('app.quit').catch(() => undefined);
    answered.hasQuit = await partWayThrough('quit', random, ended);
    return answered.hasQuit ? 'after quitting' : 'quitting';
  } finally {
    await kill();
  }
}

/** Returns the call that was under way at the kill. */
export async function killWhilePlaying(
  dataDir: string,
  random: Random,
  answered: Answered,
  fileToImport: Buffer | null,
): Promise<string> {
  const host = await connectToHost(dataDir);
  // The import is the third call. Half of the runs that have one are killed in it. Most other runs are short, as
  // a kill tests only the call that it falls in.
  let callsLeft = fileToImport && random.below(2) === 0 ? 3 : 1 + random.below(1 + random.below(MOST_CALLS));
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
  const playing = play(client, random, answered, Infinity, fileToImport);
  try {
    // Play ends only with an error, and before the kill any error is a fault.
    await Promise.race([delay, playing]);
    return underWay ?? 'between calls';
  } finally {
    await host.kill();
    await playing.catch(() => undefined);
  }
}
