import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ICNS_CHUNKS } from './containers';

const built = (name: string) => readFileSync(new URL(`../../build/${name}`, import.meta.url));
const widthOf = (png: Buffer) => (png.toString('ascii', 1, 4) === 'PNG' ? png.readUInt32BE(16) : null);

test('each entry of the Windows icon points at a PNG of its size', () => {
  const ico = built('icon.ico');
  const entries = Array.from({ length: ico.readUInt16LE(4) }, (_, index) => ico.subarray(6 + 16 * index));
  const sizes = entries.map((entry) => entry[0] || 256);
  expect(entries.map((entry) => widthOf(ico.subarray(entry.readUInt32LE(12))))).toEqual(sizes);
  expect(sizes).toEqual(expect.arrayContaining([16, 32, 256]));
});

test('each chunk of the macOS icon holds a PNG of its size', () => {
  const icns = built('icon.icns');
  const found: Record<string, number | null> = {};
  for (let at = 8; at < icns.length; at += icns.readUInt32BE(at + 4)) {
    found[icns.toString('ascii', at, at + 4)] = widthOf(icns.subarray(at + 8));
  }
  expect([icns.toString('ascii', 0, 4), icns.readUInt32BE(4), found]).toEqual(['icns', icns.length, ICNS_CHUNKS]);
});
