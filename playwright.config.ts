import { defineConfig } from '@playwright/test';
import { hostInUse } from './e2e/support/launch';

export default defineConfig({
  testDir: 'e2e',
  testMatch: '*.spec.ts',
  // The name stands on every line of the report, so a run says which host it used.
  projects: [{ name: `${hostInUse()} host`, testIgnore: hostInUse() === 'electron' ? [] : 'desktop-*' }],
  fullyParallel: true,
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // Guards against hangs only: speed is the benchmarks' business.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: { actionTimeout: 30_000 },
});
