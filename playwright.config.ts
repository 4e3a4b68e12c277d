import { availableParallelism } from 'node:os';
import { defineConfig } from '@playwright/test';
import { hasPrivateDisplay } from './e2e/support/display';
import type { Host } from './e2e/support/fixture';
import { findHeadlessBrowser, hostInUse } from './scripts/tasks/host';

// A project's name stands on every line of the report, so a run says which host each spec used.
const ELECTRON = { name: 'electron', use: { host: 'electron' }, testIgnore: 'browser-*' } as const;
const BROWSER = { name: 'browser', use: { host: 'browser' } } as const;
const browsersOwn = findHeadlessBrowser() ? [{ ...BROWSER, testMatch: ['browser-*.spec.ts', 'host.spec.ts'] }] : [];

export default defineConfig<object, { host: Host }>({
  testDir: 'e2e',
  testMatch: '*.spec.ts',
  projects: hostInUse() === 'electron' ? [ELECTRON, ...browsersOwn] : [{ ...BROWSER, testIgnore: 'desktop-*' }],
  fullyParallel: true,
  // Windows on a shared desktop would take each other's focus.
  workers: hasPrivateDisplay() ? Math.max(2, Math.floor(availableParallelism() / 2)) : 1,
  // On a shared desktop, any other program may take the focus or the clipboard.
  retries: process.env.CI && process.platform !== 'linux' ? 1 : 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // Guards against hangs only: speed is the benchmarks' business.
  timeout: 180_000,
  expect: { timeout: 60_000 },
  use: { actionTimeout: 60_000 },
});
