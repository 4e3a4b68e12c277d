import { fileURLToPath } from 'node:url';
import vue from '@vitejs/plugin-vue';
import icons from 'unplugin-icons/vite';
import { defineConfig } from 'vitest/config';

const folder = (name: string): string => fileURLToPath(new URL(name, import.meta.url));

/** These replace modules, which would leak into the tests that share their process. */
const ISOLATED = 'electron/**/*.isolated.test.ts';

export default defineConfig({
  resolve: { alias: { '@shared': folder('shared'), '@renderer': folder('renderer') } },
  test: {
    setupFiles: ['shared/testing/seed-properties.ts'],
    // A guard against hangs only: speed is the benchmarks' business.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      // Pure code and the backend keep nothing between tests but solved games, which are slow to solve again.
      {
        extends: true,
        test: { name: 'unit', isolate: false, include: ['{shared,electron,bench}/**/*.test.ts'], exclude: [ISOLATED] },
      },
      {
        extends: true,
        plugins: [vue(), icons({ compiler: 'vue3', collectionsNodeResolvePath: folder('.') })],
        test: { name: 'unit-isolated', include: ['{renderer,scripts}/**/*.test.ts', ISOLATED] },
      },
      // These run what the build made.
      { extends: true, test: { name: 'package', include: ['e2e/package/*.test.ts'] } },
    ],
  },
});
