import { mkdirSync, readdirSync, renameSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { removeAtOnce } from '../system/remove';

const DUMPS_KEPT = 5;

/**
 * Moves the dumps that Crashpad has written into `kept`, which holds the latest few. Gives their new paths, so that
 * each crash is told once. Crashpad's own layout differs by system.
 */
export function collectDumps(written: string, kept: string): string[] {
  for (const folder of [written, kept]) mkdirSync(folder, { recursive: true });
  const earlier = readdirSync(kept)
    .filter((name) => name.endsWith('.dmp'))
    .map((name) => join(kept, name))
    .sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs);
  const fresh = readdirSync(written, { recursive: true, encoding: 'utf8' })
    // On Linux and macOS, a dump in `new` is still being written.
    .filter((name) => name.endsWith('.dmp') && !/^new[\\/]/.test(name))
    .map((name) => {
      const path = join(kept, basename(name));
      renameSync(join(written, name), path);
      removeAtOnce(join(written, name.replace(/dmp$/, 'meta')));
      return path;
    });
  for (const path of [...fresh, ...earlier].slice(DUMPS_KEPT)) removeAtOnce(path);
  return fresh.slice(0, DUMPS_KEPT);
}
