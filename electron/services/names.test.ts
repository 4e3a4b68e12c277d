import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { withDatabase } from '../testing/arrange';
import { openSession, refusalOf, restart } from '../testing/fixtures';
import { safeFileName } from './downloads';

const BLANKS = ['\u2800', '\u3164', '\uFFA0\u2800 \u200B', '\u{1D159}', '\uFFFC', '\uFFF9', '\u{13441}'];

test.each(BLANKS)('the blank name %j is refused when typed', async (name) => {
  const session = openSession();
  expect(await refusalOf(session.send('profile.create', { name }))).toBe('name-empty');
  expect(await refusalOf(session.send('profile.rename', { profileId: 1, name }))).toBe('name-empty');
  expect(await refusalOf(session.send('profile.create', { name: `Player${name}` }))).toBe('name-taken');
});

test('blank names in an old database are repaired at the start, and others are left alone', async () => {
  const session = openSession();
  for (const name of ['a', 'b', 'c', 'खिलाड़ी']) await session.ask('profile.create', { name });
  withDatabase(session.dataDir, (db) => {
    for (const [id, name] of [
      [2, '\u2800'],
      [3, '\u2800\u2800'],
      [4, 'Ana\u2800'],
    ]) {
      db.run('UPDATE profiles SET name = ?, name_key = ? WHERE id = ?', name, name.toLowerCase(), id);
    }
  });
  const names = (await (await restart(session)).ask('profile.list')).map(({ name }) => name);
  expect(names).toEqual(['Player', 'Player (2)', 'Player (3)', 'Ana', 'खिलाड़ी'.normalize()]);
});

test.each(['खिलाड़ी', 'ผู้เล่น', 'வீரர்', 'שָׁלוֹם', 'بازی\u200Cکن', '玩家'])('%s is whole in a file name', (name) => {
  expect(safeFileName([name, '2027-01-02'], 'json')).toBe(`trilane-${name}-2027-01-02.json`);
});

test('a long name is cut between letters, to what a file system takes', async () => {
  expect(safeFileName(['history', 'ड़ी'.repeat(40), '2027-01-02'], 'csv')).toMatch(
    /^trilane-history-(ड़ी){15,}-2027-01-02\.csv$/u,
  );
  const letters = fc.oneof(fc.string({ unit: 'grapheme', minLength: 1, maxLength: 1 }), fc.constant('𠮷\u0301'));
  await fc.assert(
    fc.asyncProperty(fc.array(letters, { minLength: 30, maxLength: 40 }), async (name) => {
      const fileName = safeFileName(['history', name.join(''), '2027-01-02'], 'json');
      expect(Buffer.byteLength(`${fileName} (99).crdownload`)).toBeLessThanOrEqual(255);
      expect(fileName).toMatch(/^trilane-history-[^/\\:*?"<>|]*2027-01-02\.json$/);
    }),
  );
});
