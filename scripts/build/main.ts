import { build, type InlineConfig } from 'vite';
import { alias } from '../../vite.config.ts';
import { ROOT } from '../launcher/project.js';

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
function bundleConfig(name: string): InlineConfig {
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

for (const target of process.argv.slice(2)) {
  const config = target === 'renderer' ? { configFile: 'vite.config.ts' } : bundleConfig(target);
  await build({ ...config, logLevel: 'warn' });
}
