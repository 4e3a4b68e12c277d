import { expect, test } from 'vitest';
import { openSession } from '../testing/fixtures';
import { HOSTILE_FILES, withLongSitting } from '../testing/hostile-files';

test.each(HOSTILE_FILES)('$name is refused, or left out, at its place', async ({ make, place }) => {
  const { refusal, value } = await openSession().upload(Buffer.from(make(400_000)));
  expect(refusal?.code ?? 'import-impossible').toBe('import-impossible');
  expect((refusal?.detail ?? value.faults[0]).place).toMatch(place);
});

test.each(HOSTILE_FILES.filter(({ name }) => /^(Cards|Unknown|Games|Setup|Events).*`/.test(name)))(
  'of $name, only the start is read',
  async ({ make }) => {
    const session = openSession();
    const read = [0];
    session.backend.onEvent(({ type, fraction }) => type === 'progress' && read.push(fraction));
    expect((await session.upload(Buffer.from(make(6_000_000)))).ok).toBe(false);
    expect(Math.max(...read)).toBeLessThan(0.1);
  },
);

test('a sitting of thousands of hands imports whole, however it is laid out', async () => {
  const file = JSON.parse(withLongSitting(1_000_000));
  const session = openSession();
  const { value } = await session.upload(Buffer.from(JSON.stringify(file, null, '\t')));
  await session.ask('profile.switch', { profileId: value.profile.profileId });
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

test.each(['!'.repeat(2e7), new Uint8Array(2e7)])('a huge chunk is refused for its length, %#', async (bytes) => {
  const { refusal } = await openSession().send('import.chunk', { importId: '', offset: 0, bytes });
  expect(refusal).toMatchObject({ code: 'malformed-request', detail: { place: 'bytes' } });
});
