import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser, Page } from '@playwright/test';
import type { Settings } from '@shared/contract/settings';
import { ask } from '../../e2e/support/autoplay';
import { startBrowserHost } from '../../e2e/support/browser-host';

export type Row = readonly [measure: string, trilane: string, emptyPage: string, target: string];
export type Measure = (browser: Browser) => Promise<Row[]>;

/** One button, whose click changes the same attribute that a move changes in the app. */
const EMPTY_PAGE = `<!doctype html><button data-step="0" onclick="this.textContent = ++this.dataset.step">0</button>`;

export async function withFolder<Value>(use: (dataDir: string) => Promise<Value>): Promise<Value> {
  const folder = mkdtempSync(join(tmpdir(), 'trilane-bench-'));
  try {
    return await use(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

export async function withHost<Value>(dataDir: string, use: (address: string) => Promise<Value>): Promise<Value> {
  const host = await startBrowserHost(dataDir);
  try {
    return await use(host.address);
  } finally {
    await host.stop();
  }
}

export async function withEmptyHost<Value>(use: (address: string) => Promise<Value>): Promise<Value> {
  const server = createServer((_, response) => response.setHeader('content-type', 'text/html').end(EMPTY_PAGE));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  try {
    return await use(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  } finally {
    server.close();
  }
}

export async function withPage<Value>(browser: Browser, use: (page: Page) => Promise<Value>): Promise<Value> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, colorScheme: 'dark', locale: 'en-US' });
  try {
    // tsx wraps named functions in this helper, also those that are sent to the page.
    await page.addInitScript('globalThis.__name = (value) => value');
    return await use(page);
  } finally {
    await page.close();
  }
}

export function inApp<Value>(
  browser: Browser,
  speed: Settings['speed'],
  use: (page: Page) => Promise<Value>,
): Promise<Value> {
  return withFolder((dataDir) =>
    withHost(dataDir, (address) =>
      withPage(browser, async (page) => {
        await page.goto(address);
        await ask(page, 'settings.update', { speed, tutorialDone: true });
        await page.reload();
        return use(page);
      }),
    ),
  );
}

export function inEmptyPage<Value>(browser: Browser, use: (page: Page) => Promise<Value>): Promise<Value> {
  return withEmptyHost((address) =>
    withPage(browser, async (page) => {
      await page.goto(address);
      return use(page);
    }),
  );
}
