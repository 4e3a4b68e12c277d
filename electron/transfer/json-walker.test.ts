import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { JsonWalker } from './json-walker';

/** The refusal's code, or `sound`. */
function verdictOn(text, chunkLength) {
  const walker = new JsonWalker({ begin() {}, end() {} });
  try {
    for (let at = 0; at < text.length; at += chunkLength) walker.feed(text.slice(at, at + chunkLength));
    walker.finish();
    return 'sound';
  } catch (error) {
    return error.refusal.code;
  }
}

function parses(text) {
  try {
    return JSON.parse(text) !== undefined;
  } catch {
    return false;
  }
}

const documents = fc
  .tuple(fc.jsonValue({ maxDepth: 3, stringUnit: 'binary' }), fc.nat(2))
  .map(([value, indent]) => JSON.stringify({ value, more: [-1.5e-7, '\u0001\\"', true, null] }, null, indent));
const chunkLengths = fc.integer({ min: 1, max: 40 });

test('it takes just what JSON.parse takes, wherever the chunks end', async () => {
  const slips = fc.constantFrom('', ...'{}[]:,"\\ \n\t01-+.eEux');
  await fc.assert(
    fc.asyncProperty(documents, fc.nat(), fc.nat(1), slips, chunkLengths, async (sound, place, cut, slip, length) => {
      const at = 1 + (place % sound.length);
      const text = sound.slice(0, at) + slip + sound.slice(at + cut);
      expect(verdictOn(sound, length)).toBe('sound');
      expect(verdictOn(text, length) === 'sound').toBe(parses(text));
    }),
    { numRuns: 2000 },
  );
});

test('a file that ends anywhere before its end is told as cut off', async () => {
  await fc.assert(
    fc.asyncProperty(documents, fc.nat(), chunkLengths, async (text, place, length) => {
      expect(verdictOn(text.slice(0, place % text.length), length)).toBe('import-cut-off');
    }),
    { numRuns: 1000 },
  );
});
