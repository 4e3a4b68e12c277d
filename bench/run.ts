import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const HELPERS = ['run', 'report'];

const benchmarks = readdirSync(new URL('.', import.meta.url))
  .flatMap((file) => /^([a-z]+)\.ts$/.exec(file)?.[1] ?? [])
  .filter((name) => !HELPERS.includes(name));

const [name = '', ...args] = process.argv.slice(2);
if (benchmarks.includes(name)) {
  const script = new URL(`${name}.ts`, import.meta.url);
  // The benchmark reads its own arguments as if it had been run directly.
  process.argv.splice(1, Infinity, fileURLToPath(script), ...args);
  await import(script.href);
} else {
  console.error(`Usage: npm run bench -- <${benchmarks.join('|')}> [options]`);
  process.exitCode = name === '--help' ? 0 : 2;
}
