import type { ChildProcess } from 'node:child_process';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import type { AppStatus } from '@shared/contract/player';
import { unwrap, type Refusal } from '@shared/core/result';
import { version } from '../../package.json';
import { cacheFolder, defaultDataDir } from '../hosting/folders';
import { openBackend } from '../services/backend';
import { openAppWindow, openInDefaultBrowser, whenClosed, writeRedirect } from './app-window';
import { startServer, type AppServer } from './server';

/** Nothing that the app's own screen offers can mend these. */
const FATAL: readonly Refusal['code'][] = ['already-running', 'read-only', 'storage-failed', 'name-in-use'];

function describeProblem({ code, detail }: Refusal, dataDir: string): string {
  const cause = detail?.cause ? ` (${detail.cause})` : '';
  const unusable = `The data folder ${dataDir} cannot be written${cause}. Mend it, or choose another with --data-dir.`;
  const database = `The database in ${dataDir}`;
  const messages: Partial<Record<Refusal['code'], string>> = {
    'already-running': `Trilane is already running on the data folder ${dataDir}.`,
    'read-only': unusable,
    'storage-failed': unusable,
    'name-in-use': `${detail?.path} is not Trilane's. Move it, or choose another folder with --data-dir.`,
    recovering: `${database} is damaged, and is being repaired.`,
    'disk-full': `The disk that holds ${dataDir} is full. Free some space, and try again in the app.`,
    'file-held': `Another program, such as a virus scanner, is holding a file in ${dataDir}.`,
    'database-locked': `Another program has locked the database in ${dataDir}.`,
    'database-damaged': `${database} is ${detail?.missing ? 'missing' : 'damaged'}. Open the app to restore a backup.`,
    'database-newer': `${database} is from a newer Trilane and was left as it is.`,
  };
  return messages[code] ?? `${database} could not be opened: ${code}${cause}.`;
}

const { values: flags } = parseArgs({
  options: { 'data-dir': { type: 'string' }, 'open-with': { type: 'string' }, open: { type: 'boolean' } },
});
const dataDir = resolve(flags['data-dir'] ?? defaultDataDir());
const cacheDir = cacheFolder(dataDir);
const backend = openBackend({
  dataDir,
  host: 'browser',
  version,
  workerPath: join(__dirname, 'worker.cjs'),
  solutionsFolder: join(cacheDir, 'thinking'),
  onQuit: () => void stop(0),
});

let server: AppServer | undefined;
let appWindow: ChildProcess | undefined;
let stopping = false;

async function stop(exitCode: number): Promise<void> {
  if (stopping) return;
  stopping = true;
  appWindow?.kill();
  try {
    await server?.close();
    await backend.prepareToQuit();
    await backend.close();
  } finally {
    process.exit(exitCode);
  }
}

function showWindow(browser: string, served: AppServer): void {
  const redirect = writeRedirect(served.address, cacheDir);
  function turnToDefault(): void {
    console.error(`${browser} did not stay open, so the default browser is tried.`);
    openInDefaultBrowser(redirect);
  }
  appWindow = openAppWindow(browser, redirect, join(cacheDir, 'browser'));
  appWindow.on('error', turnToDefault);
  appWindow.on('exit', (code) => code !== 0 && !stopping && turnToDefault());
  whenClosed(appWindow, served, () => void stop(0));
}

async function main(): Promise<void> {
  const { problem } = unwrap(await backend.call('app.status', {})) as AppStatus;
  if (problem) {
    console.error(describeProblem(problem, dataDir));
    if (FATAL.includes(problem.code)) return stop(1);
  }
  server = await startServer(backend, join(__dirname, 'renderer'));
  console.log(`Trilane is running at ${server.address}`);
  if (flags['open-with']) showWindow(flags['open-with'], server);
  else if (flags.open) openInDefaultBrowser(writeRedirect(server.address, cacheDir));
}

for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => void stop(0));
process.on('uncaughtException', (error) => {
  backend.logError('browser host', error);
  console.error(error);
  if (!server) void stop(1);
});
void main();
