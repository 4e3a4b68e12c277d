import type { ChildProcess } from 'node:child_process';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import type { AppStatus } from '@shared/contract/player';
import { unwrap } from '@shared/core/result';
import { version } from '../../package.json';
import { cacheFolder, defaultDataDir } from '../hosting/folders';
import { openBackend } from '../services/backend';
import { openAppWindow, openInDefaultBrowser, whenClosed, writeRedirect } from './app-window';
import { describeProblem } from './problems';
import { type AppServer, startServer } from './server';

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
  shelfFolder: join(cacheDir, 'thinking'),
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
    const { message, fatal } = describeProblem(problem, dataDir);
    console.error(message);
    if (fatal) return stop(1);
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
