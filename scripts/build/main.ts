import { existsSync } from 'node:fs';
import { build } from 'vite';
import { bundleConfig } from './bundles.ts';

for (const target of process.argv.slice(2)) {
  const config = target === 'renderer' ? { configFile: 'vite.config.ts' } : bundleConfig(target);
  const entry = target === 'renderer' ? 'renderer/index.html' : String(bundleConfig(target).build?.ssr);
  if (!existsSync(entry)) console.error(`Skipped ${target}: there is no ${entry}.`);
  else await build({ ...config, logLevel: 'warn' });
}
