import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import type { Settings } from '@shared/contract/settings';
import { launchInElectron } from '../../e2e/support/electron-host';
import type { Host } from '../../e2e/support/fixture';
import { launchInBrowser } from '../../e2e/support/launch';
import { prepare } from '../../e2e/support/prepare';
import type { LaunchOptions, RunningApp } from '../../e2e/support/running-app';

export type Row = readonly [measure: string, trilane: string, emptyPage: string, target: string];
export type Measure = () => Promise<Row[]>;

export const EMPTY_APP = fileURLToPath(new URL('empty-app.cjs', import.meta.url));
const EMPTY_PAGE = new URL('empty.html', import.meta.url).href;

export async function withFolder<Value>(use: (dataDir: string) => Promise<Value>): Promise<Value> {
  const folder = mkdtempSync(join(tmpdir(), 'trilane-bench-'));
  try {
    return await use(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

export async function withApp<Value>(
  dataDir: string,
  use: (app: RunningApp) => Promise<Value>,
  { host = 'electron', ...options }: LaunchOptions & { host?: Host } = {},
): Promise<Value> {
  const app = await (host === 'electron' ? launchInElectron : launchInBrowser)(dataDir, options);
  try {
    if (host === 'browser' && options.entry) await app.page.goto(options.entry);
    // tsx wraps named functions in this helper, also those that are sent to the page.
    await app.page.evaluate('void (globalThis.__name = (value) => value)');
    await app.page.locator('button').first().waitFor();
    return await use(app);
  } finally {
    await app.close();
  }
}

export function inApp<Value>(
  speed: Settings['speed'],
  use: (page: Page) => Promise<Value>,
  host?: Host,
): Promise<Value> {
  return withFolder(async (dataDir) => {
    await prepare(dataDir, undefined, { speed, muted: false });
    return withApp(dataDir, ({ page }) => use(page), { host });
  });
}

export function inEmptyPage<Value>(use: (page: Page) => Promise<Value>, host?: Host): Promise<Value> {
  const entry = host === 'browser' ? EMPTY_PAGE : EMPTY_APP;
  return withFolder((dataDir) => withApp(dataDir, ({ page }) => use(page), { host, entry }));
}
