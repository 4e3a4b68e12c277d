import { expect, onTestFinished, test, vi } from 'vitest';
import { openSession } from '../testing/fixtures';
import { HOSTILE_FILES, withLongSitting } from '../testing/hostile-files';

test.each(HOSTILE_FILES)('$name is refused at its first bad field', async ({ make, place }) => {
  const { refusal } = await openSession().upload(Buffer.from(make(400_000)));
  expect(refusal).toMatchObject({ code: 'import-impossible', detail: { place: expect.stringMatching(place) } });
});

test.each(HOSTILE_FILES.filter(({ name }) => /`/.test(name)))('of $name, only the start is built', async ({ make }) => {
  const [session, bytes] = [openSession(), Buffer.from(make(3_000_000))];
  const parse = vi.spyOn(JSON, 'parse');
  onTestFinished(() => parse.mockRestore());
  expect((await session.upload(bytes)).ok).toBe(false);
  const built = parse.mock.calls.reduce((sum, [text]) => sum + text.length, 0);
  expect(built).toBeGreaterThan(0);
  expect(built).toBeLessThan(300_000);
});

test('a sitting of thousands of hands imports whole, however it is laid out', async () => {
  const file = JSON.parse(withLongSitting(1_000_000));
  const session = openSession();
  const { value } = await session.upload(Buffer.from(JSON.stringify(file, null, '\t')));
  await session.ask('profile.switch', { profileId: value.profileId });
  const sitting = ({ games }) => games.find(({ kind, mode }) => kind === 'blackjack' && mode === 'practice').log;
  expect(sitting(file).length).toBeGreaterThan(4000);
  expect(sitting(JSON.parse(await session.exported()))).toEqual(sitting(file));
});

/** A list that counts how many of its items are looked at. */
function watchedList() {
  const seen = { items: 0 };
  const list = new Proxy(Array(1e4).fill({}), {
    get(target, key) {
      if (/^\d/.test(String(key))) seen.items++;
      return target[key];
    },
  });
  return { list, seen };
}

test.each([
  ['collection.setDeck', (deck) => ({ deck })],
  ['settings.update', (endingsSeen) => ({ endingsSeen })],
  ['game.move', (places) => ({ gameId: 1, step: 1, move: { type: 'reroll', places } })],
  ['game.move', (lineup) => ({ gameId: 1, step: 1, move: { type: 'place', lineup } })],
])('%s refuses a huge list without reading through it', async (name, request) => {
  const { list, seen } = watchedList();
  expect((await openSession().send(name, request(list))).refusal.code).toBe('malformed-request');
  expect(seen.items).toBeLessThan(10);
});

test('a huge chunk is refused for its length, before its letters are checked', async () => {
  const { refusal } = await openSession().send('import.chunk', { importId: '', offset: 0, base64: '!'.repeat(2e7) });
  expect(refusal).toMatchObject({ code: 'malformed-request', detail: { cause: expect.stringMatching(/^Too big/) } });
});
