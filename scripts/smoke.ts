import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { chromium, expect } from '@playwright/test';
import { type Ask, playOneMove } from '../e2e/support/one-move';

const ARCH = process.arch === 'x64' ? '' : `-${process.arch}`;
const PACKAGED: Readonly<Record<string, string>> = {
  win32: `release/win${ARCH}-unpacked/Trilane.exe`,
  darwin: `release/mac${ARCH}/Trilane.app/Contents/MacOS/Trilane`,
  linux: `release/linux${ARCH}-unpacked/trilane`,
};

const program = process.argv[2] ?? PACKAGED[process.platform];
if (!existsSync(program)) {
  console.error(`There is no ${program}. Run "npm run dist" first, or give the path of an installed app.`);
  process.exit(2);
}

const dataDir = mkdtempSync(join(tmpdir(), 'trilane-smoke-'));
// A fuse shuts the inspector that Playwright's Electron support needs, so the page is reached through Chromium's port.
const args = [`--data-dir=${dataDir}`, '--remote-debugging-port=0', '--lang=en-US'];
const app = spawn(program, [...args, ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])], {
  stdio: ['ignore', 'inherit', 'pipe'],
  timeout: 120_000,
  killSignal: 'SIGKILL',
});
const ended = once(app, 'exit');

async function debuggerAddress(): Promise<string> {
  for await (const line of createInterface({ input: app.stderr })) {
    const address = /ws:\S+/.exec(line)?.[0];
    if (address) return address;
    console.error(line);
  }
  throw new Error('The app ended before it opened a window.');
}

try {
  const address = await debuggerAddress();
  app.stderr.pipe(process.stderr);
  const [context] = (await chromium.connectOverCDP(address)).contexts();
  const page = context.pages()[0] ?? (await context.waitForEvent('page'));
  await expect(page.getByText('Card Battle').first()).toBeVisible({ timeout: 30_000 });
  await playOneMove((name, request) =>
    page.evaluate((sent): ReturnType<Ask> => window.trilane!.calls[sent.name](sent.request as never), {
      name,
      request,
    }),
  );
  // The page may be gone before the reply reaches it.
  await page.evaluate(() => void window.trilane!.calls['app.quit']({})).catch(() => {});
  assert.deepEqual(await ended, [0, null]);
  console.log(`${program} showed the menu, gave a hint, saved a move and quit.`);
} finally {
  app.kill('SIGKILL');
  await ended;
  rmSync(dataDir, { recursive: true, force: true, maxRetries: 5 });
}
