import { build } from 'vite';
import { bundleConfig } from './bundles.ts';

for (const target of process.argv.slice(2)) {
  const config = target === 'renderer' ? { configFile: 'vite.config.ts' } : bundleConfig(target);
  await build({ ...config, logLevel: 'warn' });
}
