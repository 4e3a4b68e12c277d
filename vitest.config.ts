import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const folder = (name: string): string => fileURLToPath(new URL(name, import.meta.url));

export default defineConfig({
  resolve: { alias: { '@shared': folder('shared'), '@renderer': folder('renderer') } },
  test: {
    setupFiles: ['shared/testing/seed-properties.ts'],
    // A guard against hangs only: speed is the benchmarks' business.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      { extends: true, test: { name: 'unit', include: ['{shared,electron,renderer,scripts,bench}/**/*.test.ts'] } },
      // These run what the build made.
      { extends: true, test: { name: 'package', include: ['e2e/package/*.test.ts'] } },
    ],
  },
});
