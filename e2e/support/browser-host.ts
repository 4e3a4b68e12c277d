import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { ROOT } from '../../scripts/launcher/project.js';

export interface BrowserHost {
  /** Ends in a slash. A call is a POST of JSON to `call/<name>` below it. */
  readonly address: string;
  readonly pid: number;
  /** Settles when the process has ended, for whatever reason. */
  readonly ended: Promise<unknown>;
  stop(signal?: NodeJS.Signals): Promise<void>;
}

/** Starts the built browser host. Rejects with what it printed if it ends without giving an address. */
export async function startBrowserHost(dataDir: string): Promise<BrowserHost> {
  const bundle = join(ROOT, 'dist', 'browser.cjs');
  const child = spawn(process.execPath, [bundle, `--data-dir=${dataDir}`], { stdio: ['ignore', 'pipe', 'pipe'] });
  const ended = once(child, 'close');
  let complaints = '';
  child.stderr.on('data', (text) => (complaints += text));
  for await (const line of createInterface({ input: child.stdout })) {
    const address = /http:\S+/.exec(line)?.[0];
    if (!address) continue;
    child.stdout.resume();
    child.stderr.on('data', (text) => process.stderr.write(text));
    return {
      address,
      pid: child.pid!,
      ended,
      async stop(signal = 'SIGTERM') {
        child.kill(signal);
        await ended;
      },
    };
  }
  await ended;
  throw new Error(`The browser host ended with code ${child.exitCode}: ${complaints}`);
}
