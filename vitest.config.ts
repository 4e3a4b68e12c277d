import { globSync, readFileSync } from 'node:fs';
import { normalizePath } from 'vite';
import { defineConfig } from 'vitest/config';
import { plainExports } from './scripts/build/plain-exports.ts';
import { alias, forComponents } from './vite.config.ts';

/** These replace modules, which would leak into the tests that share their process. */
const ISOLATED = 'electron/**/*.isolated.test.ts';

const OF_RENDERER = '{renderer,scripts}/**/*.test.ts';
/** So would whatever else `vi` does. Starting a process for each of the other files takes longer than their tests. */
const WITH_DOUBLES = globSync(OF_RENDERER)
  .filter((file) => /\bvi\.\w/.test(readFileSync(file, 'utf8')))
  .map(normalizePath);

/** Speed is the benchmarks' business. Off Linux, every commit waits for a much slower flush. */
const HANGS_AFTER_MS = process.platform === 'linux' ? 120_000 : 600_000;

export default defineConfig({
  resolve: { alias },
  plugins: [plainExports()],
  test: {
    setupFiles: ['shared/testing/seed-properties.ts'],
    testTimeout: HANGS_AFTER_MS,
    hookTimeout: HANGS_AFTER_MS,
    projects: [
      // Pure code and the backend keep nothing between tests but solved games, which are slow to solve again.
      {
        extends: true,
        test: { name: 'unit', isolate: false, include: ['{shared,electron,bench}/**/*.test.ts'], exclude: [ISOLATED] },
      },
      {
        extends: true,
        plugins: forComponents(),
        test: { name: 'unit-renderer', isolate: false, include: [OF_RENDERER], exclude: WITH_DOUBLES },
      },
      {
        extends: true,
        plugins: forComponents(),
        test: { name: 'unit-isolated', include: [ISOLATED, ...WITH_DOUBLES] },
      },
      // These run what the build made.
      { extends: true, test: { name: 'package', include: ['e2e/package/*.test.ts'] } },
    ],
  },
});
