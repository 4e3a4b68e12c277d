import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { basename, join } from 'node:path';
import { afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { BLACKJACK, openSession, refusalOf, temporaryFolder } from '../testing/fixtures';
import { inlineThread } from '../testing/session';
import { Connection } from './connection';
import { remove } from './files';
import { appendToLog } from './log';
import { dataPaths } from './paths';

// The services, the files and SQLite are real. The system's refusals are doubles, placed in front of Node's calls.

const systemError = (code, path?) => Object.assign(new Error(code), { code, path });

/** Makes `fs[name]` fail with the code that `codeFor` gives for its arguments, if it gives one. */
function intercept(name, codeFor) {
  const real = fs[name];
  vi.spyOn(fs, name).mockImplementation((...args) => {
    const code = codeFor(...args);
    if (code) throw systemError(code, args[0]);
    return real(...args);
  });
  syncBuiltinESMExports();
}

const posing = (platform) => vi.spyOn(process, 'platform', 'get').mockReturnValue(platform);

/** Gives the sum of the pauses that blocked the thread. None of them takes any time. */
function skipBlockingPauses() {
  const wait = vi.spyOn(Atomics, 'wait').mockReturnValue('timed-out');
  return () => wait.mock.calls.reduce((sum, [, , , pause]) => sum + pause, 0);
}

// SQLite's binary is chosen by the platform, so it is loaded before any test poses as another.
beforeAll(() => new Connection(':memory:', 'create').close());
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  syncBuiltinESMExports();
});

async function useEveryKindOfFile(session) {
  await session.ask('game.start', BLACKJACK);
  await session.ask('backup.restore', { name: (await session.ask('backup.create')).name, profile: 'all' });
  expect(await session.upload(Buffer.from(await session.exported()))).toMatchObject({
    value: { profile: { name: 'Player (2)' } },
  });
}

const problemAtFirstStart = async () => (await openSession().ask('app.status')).problem?.code;

describe.skipIf(process.platform === 'win32')('a file system that answers a flush', () => {
  const failFolderFlush = (code) => intercept('fsyncSync', (file) => fs.fstatSync(file).isDirectory() && code);

  test.each(['EINVAL', 'ENOTSUP', 'EBADF'])('of a folder with %s is played on', async (code) => {
    failFolderFlush(code);
    await useEveryKindOfFile(openSession());
  });

  test('of any file with EINVAL is played on', async () => {
    intercept('fsyncSync', () => 'EINVAL');
    await useEveryKindOfFile(openSession());
  });

  test.each([
    ['EIO', 'storage-failed'],
    ['ESTALE', 'storage-failed'],
    ['ENOSPC', 'disk-full'],
  ])('with %s is reported as %s', async (code, problem) => {
    failFolderFlush(code);
    expect(await problemAtFirstStart()).toBe(problem);
  });
});

describe("Node's rmSync, which on Windows up to 24.13.0 passes over a path that is not ASCII,", () => {
  test('is not needed to remove a folder, and what a link leads to stays', () => {
    const [home, elsewhere] = [temporaryFolder(), temporaryFolder()];
    const folder = join(home, 'José 思');
    fs.mkdirSync(join(folder, 'año'), { recursive: true });
    for (const place of [join(folder, 'año'), elsewhere]) fs.writeFileSync(join(place, 'file'), '', { mode: 0o444 });
    fs.symlinkSync(elsewhere, join(folder, 'link'), 'junction');
    // A double of that Node's.
    vi.spyOn(fs, 'rmSync').mockReturnValue();
    syncBuiltinESMExports();
    for (const path of [folder, folder, join(elsewhere, 'file', 'below')]) remove(path);
    expect([home, elsewhere].map((place) => fs.readdirSync(place))).toEqual([[], ['file']]);
  });

  test('is called by nothing that a player runs, and nor is cpSync', () => {
    const sources = fs.globSync(['electron/**/*.ts', 'scripts/launcher/*.js']);
    const shipped = sources.filter((file) => !/\.test\.ts$|testing/.test(file));
    expect(shipped.filter((file) => /\b(rm|cp)Sync\(/.test(fs.readFileSync(file, 'utf8')))).toEqual([]);
  });
});

describe('a virus scanner on Windows', () => {
  /** Fails the first `times` tries on each path. Gives the number of failures. */
  function hold(call, code, times, wanted = (_path) => true) {
    const tries = new Map();
    let failures = 0;
    intercept(call, (path) => {
      tries.set(path, (tries.get(path) ?? 0) + 1);
      return wanted(path) && tries.get(path) <= times && ++failures && code;
    });
    return () => failures;
  }

  test.each([
    ['renameSync', 'EPERM'],
    ['openSync', 'EBUSY'],
    ['copyFileSync', 'EBUSY'],
    ['appendFileSync', 'EBUSY'],
    ['rmdirSync', 'ENOTEMPTY'],
    ['unlinkSync', 'EBUSY'],
  ])('that makes %s answer %s is waited for, and nothing is left behind', async (call, code) => {
    posing('win32');
    skipBlockingPauses();
    // An upload is made by us an instant before it is first opened.
    const isOurs = (path) => fs.existsSync(path) && String(path).includes('trilane-test-');
    // So is the empty folder that tries the permissions, and it has nothing to scan.
    const failures = hold(call, code, 2, (path) => isOurs(path) && !basename(path).startsWith('.trilane-'));
    const session = openSession();
    await useEveryKindOfFile(session);
    expect(failures()).toBeGreaterThan(0);
    await vi.waitFor(() => expect(fs.readdirSync(dataPaths(session.dataDir).scratch)).toEqual([]), 30_000);
  });

  test('that keeps a backup for half a minute is named, and the next try works', async () => {
    const session = openSession();
    posing('win32');
    const blockedMs = skipBlockingPauses();
    let held = true;
    intercept('renameSync', () => held && 'EPERM');
    const { refusal } = await session.send('backup.create', {});
    expect([refusal.code, basename(refusal.detail.path)]).toEqual(['file-held', 'trilane.sqlite']);
    expect(Math.floor(blockedMs() / 1000)).toBe(30);
    held = false;
    expect(await refusalOf(session.send('backup.create', {}))).toBe('accepted');
  });

  test('is not blamed, nor waited for, where the folder cannot be written', async () => {
    posing('win32');
    const blockedMs = skipBlockingPauses();
    intercept('renameSync', () => 'EPERM');
    intercept('mkdtempSync', (prefix) => prefix.endsWith('.trilane-') && 'EPERM');
    expect([await problemAtFirstStart(), blockedMs()]).toEqual(['read-only', 0]);
  });

  test('is not suspected on another system', async () => {
    posing('linux');
    const blockedMs = skipBlockingPauses();
    intercept('renameSync', () => 'EPERM');
    expect([await problemAtFirstStart(), blockedMs()]).toEqual(['read-only', 0]);
  });

  test('never blocks the main thread once there is a window', async () => {
    const session = openSession();
    const { name } = await session.ask('backup.create');
    const exported = Buffer.from(await session.exported());
    const { database, staged } = dataPaths(session.dataDir);
    posing('win32');
    const blockedMs = skipBlockingPauses();
    const failures = [
      hold('renameSync', 'EPERM', 2, (path) => path === staged),
      hold('appendFileSync', 'EBUSY', 2),
      hold('unlinkSync', 'EBUSY', 2, (path) => path === database),
    ];
    await session.ask('backup.restore', { name, profile: 'all' });
    expect((await session.upload(exported)).ok).toBe(true);
    expect(failures.map((count) => count() > 0)).toEqual([true, true, true]);
    expect(blockedMs()).toBe(0);
  });

  test('that outlasts a restore is named on the screen, and a retry finishes the restore', async () => {
    const session = openSession();
    const { name } = await session.ask('backup.create');
    await session.ask('profile.create', { name: 'Later' });
    posing('win32');
    vi.useFakeTimers();
    let held = true;
    intercept('renameSync', (path) => held && path === dataPaths(session.dataDir).staged && 'EPERM');
    const restoring = refusalOf(session.send('backup.restore', { name, profile: 'all' }));
    await vi.advanceTimersByTimeAsync(31_000);
    expect(await restoring).toBe('file-held');
    expect((await session.ask('app.status')).problem.code).toBe('file-held');
    held = false;
    await session.ask('storage.retry');
    expect(await session.ask('profile.list')).toHaveLength(1);
  });

  test('that holds a full log costs no entry', () => {
    const log = join(temporaryFolder(), 'trilane.log');
    fs.writeFileSync(log, 'x'.repeat(600_000));
    intercept('renameSync', () => 'EBUSY');
    appendToLog(log, 0, 'test', 'still written');
    expect(fs.readFileSync(log, 'utf8')).toContain('still written');
  });
});

test('damage that is found while a worker has the database open ends the worker, and is then repaired', async () => {
  let workerHasItOpen = false;
  // A double of the thread: its export never finishes, and it takes a moment to end.
  function openThread() {
    const job = Promise.withResolvers();
    return {
      run: (name, ...rest) =>
        name === 'exportProfile' ? ((workerHasItOpen = true), job.promise) : inlineThread.run(name, ...rest),
      async close(reason) {
        if (!workerHasItOpen) return;
        job.reject(reason);
        await new Promise(setImmediate);
        workerHasItOpen = false;
      },
    };
  }
  const session = openSession(undefined, { openThread });
  const { database, setAside } = dataPaths(session.dataDir);
  intercept('renameSync', (path) => workerHasItOpen && path === database && 'EPERM');
  const events = [];
  session.backend.onEvent((event) => events.push(event));

  const exporting = session.send('export.profile', { profileId: 1 });
  vi.spyOn(Connection.prototype, 'all').mockImplementationOnce(() => {
    throw systemError('SQLITE_CORRUPT');
  });
  const [found, exported] = await Promise.all([session.send('profile.list', {}), exporting]);

  expect([found.refusal.code, exported.refusal.code]).toEqual(['database-damaged', 'database-damaged']);
  expect(events).toContainEqual({ type: 'status-changed' });
  expect(fs.readdirSync(setAside)).toHaveLength(1);
  expect(await session.ask('app.status')).toMatchObject({ problem: null, recovery: { step: 'repaired' } });
});

test('a launch with no room for the database’s -shm says that the disk is full, and opens on a retry', async () => {
  const first = openSession();
  await first.close();
  const room = vi.spyOn(fs, 'statfsSync').mockReturnValue({ bavail: 4, bsize: 4096, files: 100, ffree: 50 });
  syncBuiltinESMExports();
  // What SQLite answers on a real disk with 16 kB free.
  vi.spyOn(Connection.prototype, 'pragma').mockImplementationOnce(() => {
    throw systemError('SQLITE_IOERR_SHMSIZE');
  });
  const session = openSession(first.dataDir);
  expect((await session.ask('app.status')).problem.code).toBe('disk-full');
  room.mockRestore();
  await session.ask('storage.retry');
  expect((await session.ask('app.status')).problem).toBeNull();
});
