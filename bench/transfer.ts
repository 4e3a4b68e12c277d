import { createHash } from 'node:crypto';
import { createReadStream, createWriteStream, mkdtempSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { IMPORT_CHUNK_BYTES } from '@shared/contract/limits';
import { startBrowserHost } from '../e2e/support/browser-host';
import { remove } from '../electron/storage/files';
import { httpClient } from '../electron/testing/http-client';
import type { Client } from '../electron/testing/session';
import { fillHistory } from './history/fill';
import { formatMs, printTable } from './report';

const SIZES = [10_000, 100_000];

async function withHost<T>(dataDir: string, work: (client: Client, address: string) => Promise<T>): Promise<T> {
  const host = await startBrowserHost(dataDir);
  try {
    return await work(httpClient(host.address), host.address);
  } finally {
    await host.stop();
  }
}

/** Returns the milliseconds taken. */
function exportTo(dataDir: string, profileId: number, file: string): Promise<number> {
  return withHost(dataDir, async (client, address) => {
    const start = performance.now();
    const { token } = await client.ask('export.profile', { profileId });
    const { body } = await fetch(`${address}download/${token}`);
    await pipeline(Readable.fromWeb(body as never), createWriteStream(file));
    return performance.now() - start;
  });
}

function importFrom(dataDir: string, file: string): Promise<{ time: number; profileId: number }> {
  return withHost(dataDir, async (client) => {
    await client.ask('profile.rename', { profileId: 1, name: 'Resident' });
    const start = performance.now();
    const { importId } = await client.ask('import.begin', { size: statSync(file).size });
    let offset = 0;
    for await (const chunk of createReadStream(file, { highWaterMark: IMPORT_CHUNK_BYTES }) as AsyncIterable<Buffer>) {
      await client.ask('import.chunk', { importId, offset, base64: chunk.toString('base64') });
      offset += chunk.length;
    }
    const { profileId } = await client.ask('import.finish', { importId });
    return { time: performance.now() - start, profileId };
  });
}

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
  const exporting = await exportTo(from, 1, file);
  const { time: importing, profileId } = await importFrom(to, file);
  await exportTo(to, profileId, again);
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
