import { createHash } from 'node:crypto';
import { createReadStream, mkdtempSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { remove } from '../electron/storage/files';
import { fillHistory } from './history/fill';
import { exportTo, importFrom } from './history/transfer';
import { formatMs, printTable } from './report';

const SIZES = [10_000, 100_000];

async function digestOf(file: string): Promise<string> {
  const hash = createHash('sha256');
  await pipeline(createReadStream(file), hash);
  return hash.digest('hex');
}

const rows = [];
let baseline: number | undefined;
for (const size of SIZES) {
  const root = mkdtempSync(join(tmpdir(), 'trilane-transfer-'));
  const [from, to, file, again] = ['from', 'to', 'export.json', 'again.json'].map((name) => join(root, name));
  await fillHistory(from, size);
  const exporting = await exportTo(from, file);
  const importing = await importFrom(to, file);
  await exportTo(to, again);
  const same = (await digestOf(file)) === (await digestOf(again));
  if (!same) process.exitCode = 1;
  baseline ??= exporting + importing;
  const ratio = `${((exporting + importing) / baseline).toFixed(1)}x`;
  const megabytes = `${Math.round(statSync(file).size / 1e6)} MB`;
  rows.push([
    size.toLocaleString('en'),
    megabytes,
    formatMs(exporting),
    formatMs(importing),
    ratio,
    same ? 'yes' : 'NO',
  ]);
  remove(root);
}
printTable(['Games', 'File', 'Export', 'Import', 'Both, against the first row', 'Exports again byte for byte'], rows);
