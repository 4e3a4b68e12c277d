import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { defaultDataDir } from '../hosting/folders';

export function chooseDataDir(argv: string[]): string {
  // Not strict, since Chromium's switches arrive here too.
  const { values } = parseArgs({ args: argv, strict: false, options: { 'data-dir': { type: 'string' } } });
  const given = values['data-dir'];
  return typeof given === 'string' && given ? resolve(given) : defaultDataDir();
}
