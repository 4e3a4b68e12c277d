import { execFile } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { extractAll } from '@electron/asar';
import { tool } from '../../../scripts/launcher/children.js';
import { ROOT } from '../../../scripts/launcher/project.js';

/** Marks the fuses in Electron's program. It is followed by a version, a count and a byte for each fuse. */
const FUSE_SENTINEL = 'dL7pKGdnNz796PbbjQWNKmHXBZaB9tsX';

/**
 * Has electron-builder pack the real app.asar with the real configuration. A skeleton stands in for the runtime,
 * so the result can be inspected but is no app. It takes the Linux layout on every system.
 */
export async function pack(folder: string) {
  const skeleton = join(folder, 'skeleton');
  mkdirSync(join(skeleton, 'resources'), { recursive: true });
  writeFileSync(join(skeleton, 'electron'), `${FUSE_SENTINEL}\x01\x09111111111`);
  const settings = [`-c.electronDist=${skeleton}`, `-c.directories.output=${join(folder, 'out')}`];
  const args = [tool('electron-builder'), '--dir', '--linux', `--${process.arch}`, '--publish=never', ...settings];
  await promisify(execFile)(process.execPath, args, { cwd: ROOT });

  const app = join(folder, 'out', process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`);
  const archive = join(app, 'resources', 'app.asar');
  // Node cannot read an archive as Electron does. Away from the checkout, a file that was left out is not found.
  const extracted = join(folder, 'extracted');
  extractAll(archive, extracted);
  return { program: join(app, 'trilane'), archive, extracted };
}
