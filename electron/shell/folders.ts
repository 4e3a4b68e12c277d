import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { defaultDataDir, makeWritableFolder } from '../hosting/folders';

/** `profileDir` is Electron's own: its caches, the window's place and the zoom. It exists on return. */
export function chooseFolders(argv: string[]): { dataDir: string; profileDir: string } {
  // Not strict, since Chromium's switches arrive here too.
  const { values } = parseArgs({ args: argv, strict: false, options: { 'data-dir': { type: 'string' } } });
  const given = values['data-dir'];
  const dataDir = typeof given === 'string' && given ? resolve(given) : defaultDataDir();
  const wanted = dataDir === defaultDataDir() ? dirname(dataDir) : join(dataDir, 'electron-profile');
  // In a folder that cannot be written the lock fails as if another copy held it, and no window would say why.
  return { dataDir, profileDir: makeWritableFolder(wanted) ? wanted : mkdtempSync(join(tmpdir(), 'trilane-')) };
}
