import { fileURLToPath } from 'node:url';
import type { InlineConfig } from 'vite';
import { alias } from '../../vite.config.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

const ENTRIES: Readonly<Record<string, string>> = {
  main: 'electron/main.ts',
  preload: 'electron/preload.ts',
  worker: 'electron/worker/worker.ts',
  browser: 'electron/browser/main.ts',
  engine: 'electron/engine/main.ts',
};

/**
 * Each entry becomes one CommonJS file that shares no chunk: a sandboxed preload can load nothing else,
 * and the desktop package can leave out the browser host.
 */
export function bundleConfig(name: string): InlineConfig {
  return {
    configFile: false,
    root: ROOT,
    publicDir: false,
    resolve: { alias },
    ssr: { noExternal: true, external: ['better-sqlite3', 'electron'] },
    build: {
      ssr: ENTRIES[name],
      target: 'node22',
      outDir: 'dist',
      emptyOutDir: false,
      license: name !== 'preload' && { fileName: `${name}.licenses.txt` },
      reportCompressedSize: false,
      rolldownOptions: { output: { format: 'cjs', entryFileNames: `${name}.cjs`, codeSplitting: false, strict: true } },
    },
  };
}
