import { type ChildProcess, spawn } from 'node:child_process';
import { join } from 'node:path';
import { ask } from '../../e2e/support/autoplay';
import { startBrowserHost } from '../../e2e/support/browser-host';
import { enterPrivateDisplay } from '../../e2e/support/display';
import { electronProgram, electronSwitches, launchInElectron } from '../../e2e/support/electron-host';
import { httpClient } from '../../electron/testing/http-client';
import { Client } from '../../electron/testing/session';
import { hostInUse } from '../launcher/check-host.js';
import { ROOT } from '../launcher/project.js';

/** Starts the host and waits for nothing. */
export async function spawnHost(dataDir: string): Promise<ChildProcess> {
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
export async function connectToHost(dataDir: string): Promise<Host> {
  const host = await startHost(dataDir);
  while ((await host.client.ask('app.status')).problem?.code === 'recovering');
  await host.client.ask('storage.dismissRecovery');
  return host;
}
