import { mkdtempSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { sumOf } from '@shared/core/numbers';
import { unwrap } from '@shared/core/result';
import { GAME_PARTS, PROGRESS } from '@shared/progress/parts';
import { remove } from '../storage/files';
import { dealBattle, hasEvent, playBattleWith, withDatabase } from '../testing/arrange';
import { audit } from '../testing/audit';
import { plainMove, playGame, playOn, resumeOrStart, stepOn } from '../testing/autoplay';
import { BATTLE, BLACKJACK, EACH_GAME, everyRow, openSession, refusalOf, YAHTZEE } from '../testing/fixtures';
import { Session } from '../testing/session';
import { EXPORT_VERSION, profileSchema } from './format';
import { MAX_IMPORT_BYTES } from './read';

let exported;
let inProgress;

beforeAll(async () => {
  const session = new Session(mkdtempSync(join(tmpdir(), 'trilane-test-')));
  await session.ask('profile.rename', { profileId: 1, name: 'Zoë 🂡' });
  await session.ask('settings.update', { theme: 'light' });
  for (const event of ['prize', 'captured']) await playBattleWith(session, 'pip', event);
  for (const request of [BLACKJACK, YAHTZEE]) await playGame(session, request);
  await session.ask('coach.review', { gameId: 3, from: 0 });
  const { game } = await dealBattle(session, 'pip', hasEvent('freed'));
  inProgress = [
    await playOn(session, game, plainMove, ({ view }) => view.phase === 'exchange'),
    await stepOn(session, await session.ask('game.start', BLACKJACK)),
    await stepOn(session, await session.ask('game.start', YAHTZEE)),
  ];
  exported = await session.exported();
  await session.close();
  remove(session.dataDir);
});

async function importedInto(session, bytes) {
  const reply = await session.upload(Buffer.from(bytes));
  expect(reply).toMatchObject({ value: { faults: [] } });
  await session.ask('profile.switch', { profileId: reply.value.profile.profileId });
  return JSON.parse(await session.exported());
}

function expectedBack() {
  const file = JSON.parse(exported);
  return { ...file, games: file.games.map((game) => ({ ...game, assisted: game.outcome === null })) };
}

function edited(change) {
  const file = JSON.parse(exported);
  change(file);
  return JSON.stringify(file, null, 1);
}

test('an import gives back an equal profile, whose games in progress go on as assisted', async () => {
  const session = openSession();
  const progress = new Set();
  session.backend.onEvent(({ type, task }) => type === 'progress' && progress.add(task));
  expect(await importedInto(session, exported)).toEqual(expectedBack());
  expect([...progress]).toEqual(['import', 'export']);
  expect(await session.ask('backup.list')).toMatchObject([{ reason: 'import', profiles: [{ name: 'Player' }] }]);
  for (const { kind, mode, view, step } of inProgress) {
    const resumed = await session.ask('game.resume', { kind, mode });
    expect(resumed).toMatchObject({ view, step, assisted: true });
    await playOn(session, resumed);
  }
  expect(withDatabase(session.dataDir, audit)).toEqual([]);
});

test('an import never overwrites a profile', async () => {
  const session = openSession();
  for (let copy = 0; copy < 3; copy++) await session.upload(Buffer.from(exported));
  expect((await session.ask('profile.list')).map(({ name }) => name)).toEqual([
    'Player',
    'Zoë 🂡',
    'Zoë 🂡 (2)',
    'Zoë 🂡 (3)',
  ]);
});

const reversedKeys = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
const utf16 = (text) => Buffer.from(text, 'utf16le');

test.each([
  ['a byte-order mark', (text) => `\uFEFF${text}`],
  ['CRLF and space around it', (text) => ` \r\n${text.replaceAll('\n', '\r\n')}\r\n\t `],
  ['no last line break', (text) => text.trimEnd()],
  [
    'escaped letters',
    (text) => text.replace(/[^\0-~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`),
  ],
  [
    'other key order and deep indentation',
    (text) => JSON.stringify(JSON.parse(text), reversedKeys, 10).replaceAll('\n', '\n' + ' '.repeat(200)),
  ],
])('a file saved again with %s imports the same', async (_, resave) => {
  expect(await importedInto(openSession(), resave(exported))).toEqual(expectedBack());
});

test.each([
  ['a newer version', () => edited((file) => Object.assign(file, { version: EXPORT_VERSION + 1 })), 'import-newer'],
  ['no profile', () => edited((file) => delete file.profile), 'import-impossible', { place: 'profile' }],
  ['other JSON', () => '{"name":"trilane","games":[1]}', 'import-wrong-file'],
  ['other JSON of any size', () => `{"features":[${'[1,2],'.repeat(1e5)}0]}`, 'import-wrong-file'],
  ['a list', () => '[1]', 'import-wrong-file'],
  ['the History CSV', () => '\uFEFFProfile,Finished,Game\r\n', 'import-wrong-file'],
  ['a PDF', () => '%PDF-1.7\n', 'import-wrong-file'],
  ['an empty file', () => '', 'import-wrong-file'],
  ['a picture', () => Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 'latin1'), 'import-not-utf8'],
  ['a backup', () => readFileSync(new URL('../testing/samples/database-2.sqlite', import.meta.url)), 'import-not-utf8'],
  ['Windows-1252', () => Buffer.from(exported, 'latin1'), 'import-not-utf8'],
  ['UTF-16', () => utf16(`\uFEFF${exported}`), 'import-not-utf8'],
  ['a slip in the first game', () => exported.replace('"log":', '"log"'), 'import-not-json', { line: 4 }],
  ['a comment after empty lines', () => '{"a":1,\n\n// mine\n}', 'import-not-json', { line: 3 }],
  ['two files joined', () => exported + exported, 'import-not-json'],
  ['a cut-off file', () => exported.slice(0, -200), 'import-cut-off', { line: 10 }],
  ['endless nesting', () => `{"games":${'['.repeat(1e6)}`, 'import-too-deep', { limit: 32 }],
])('%s is refused with its cause, and writes nothing', async (_, make, code, detail?) => {
  const session = openSession();
  const before = everyRow(session);
  expect((await session.upload(Buffer.from(make()))).refusal).toMatchObject({ code, ...(detail && { detail }) });
  expect(everyRow(session)).toEqual(before);
  expect(await session.ask('backup.list')).toEqual([]);
});

async function importEdited(change) {
  const session = openSession();
  const { profile, ...report } = unwrap(await session.upload(Buffer.from(edited(change))));
  await session.ask('profile.switch', { profileId: profile.profileId });
  return { ...report, session, back: JSON.parse(await session.exported()) };
}

const setGame = (index, change) => (file) => Object.assign(file.games[index], change);

// The file has three games in progress, a won and a lost battle, a Blackjack sitting and a game of Yahtzee Lite.
test.each([
  ['a changed result', 3, setGame(3, { outcome: 'loss' }), '', 'replay'],
  ['a bad move', 6, (file) => (file.games[6].log[1].move.type = 'cheat'), '.log[1].move.type', 'value'],
  ['a step without a move', 6, (file) => (file.games[6].log[2].move = null), '', 'replay'],
  ['no log', 5, (file) => delete file.games[5].log, '.log', 'missing'],
  ['an unknown card', 4, (file) => (file.games[4].setup.deck[0] = 'joker'), '.setup.deck[0]', 'unknown'],
  ['an unknown kind', 5, setGame(5, { kind: 'poker' }), '.kind', 'value'],
  ['newer rules', 5, setGame(5, { rulesVersion: 9 }), '', 'newer-rules'],
  ['no players for two', 6, setGame(6, { mode: 'duo' }), '.setup.duo', 'value'],
  ['no date for its day', 4, setGame(4, { mode: 'daily' }), '.dailyDate', 'value'],
  ['stakes that are not the profile’s', 0, (file) => file.games[0].setup.stakes.owned.pop(), '', 'stakes'],
  ['a slot that is taken', 7, (file) => file.games.push(file.games[2]), '', 'slot'],
])('a game with %s is left out and named, and costs nothing else', async (_, index, change, place, problem) => {
  const { faults, gamesLeftOut, back } = await importEdited(change);
  expect(gamesLeftOut).toBe(1);
  expect(faults[0]).toMatchObject({ place: `games[${index}]${place}`, problem });
  expect(back.games).toEqual(expectedBack().games.toSpliced(index, 1));
  expect(back.profile.achievements).toEqual(expectedBack().profile.achievements);
  expect(back.profile.cards).toEqual(expect.arrayContaining(expectedBack().profile.cards));
  const counted = back.profile.results.filter(({ opponent }) => opponent === null);
  expect(sumOf(counted.map(({ wins, losses, ties }) => wins + losses + ties))).toBe(index >= 3 && index < 7 ? 3 : 4);
});

test.each([
  ['a tally', ({ profile }) => profile.tallies.yahtzee['die.me.6']++, []],
  ['a streak', ({ profile }) => (profile.results[0].streak = 99), ['totals']],
  ['totals that are no list', ({ profile }) => (profile.results = 'many'), ['totals']],
])('%s is worked out again from the games', async (_, change, problems) => {
  const { faults, back } = await importEdited(change);
  expect(faults.map(({ problem }) => problem)).toEqual(problems);
  expect(back).toEqual(expectedBack());
});

test.each([
  ['an unknown card', ({ cards }) => cards.push({ ...cards[0], id: 'joker' }), /^profile.cards\[\d+]$/, 'unknown'],
  ['a card twice', ({ cards }) => cards.push(cards[0]), /^profile.cards\[\d+]$/, 'duplicate'],
  ['a card without an id', ({ cards }) => cards.unshift({ id: 7 }), /^profile.cards\[0].id$/, 'value'],
  ['an unknown captive', ({ rivals }) => rivals[0].captives.push('joker'), /^profile.rivals\[0]$/, 'unknown'],
  ['a lesson that is a number', ({ progress }) => progress.lessons.push(1), /lessons\[0]$/, 'value'],
  ['a bad setting', ({ settings }) => (settings.volume = 11), /^profile.settings.volume$/, 'value'],
  ['a bad round', ({ bank }) => bank.trail.push({ net: 'all' }), /^profile.bank.trail\[0]/, 'missing'],
  ['a bad point', ({ collectionSizes }) => collectionSizes.push(0), /^profile.collectionSizes/, 'value'],
  ['a bad time', ({ achievements }) => (achievements.summit = 'once'), /achievements.summit$/, 'value'],
])('%s in the profile is left out and named, and costs nothing else', async (_, change, place, problem) => {
  const { faults, back } = await importEdited(({ profile }) => change(profile));
  expect(faults).toMatchObject([{ place: expect.stringMatching(place), problem }]);
  expect(back).toEqual(expectedBack());
});

test.each([
  ['bank', 'refills', 0],
  ['bank', 'trail', []],
  ['drills.true', 'streak', 0],
  ['progress.gauntlet', 'best', {}],
  ['progress.gauntlet', 'clearings', 4],
])('a bad value in %s.%s costs no chip, drill or prize beside it', async (holder, field, standIn) => {
  const sample = readFileSync(
    new URL('../testing/samples/every-mode/export-2-profile-1.json', import.meta.url),
    'utf8',
  );
  const withValue = (value) => {
    const file = JSON.parse(sample);
    holder.split('.').reduce((inner, key) => inner[key], file.profile)[field] = value;
    return file;
  };
  const session = openSession();
  const { faults, profile } = unwrap(await session.upload(Buffer.from(JSON.stringify(withValue('many')))));
  expect(faults).toMatchObject([{ place: `profile.${holder}.${field}` }]);
  await session.ask('profile.switch', { profileId: profile.profileId });
  const { bank, drills, progress } = withValue(standIn).profile;
  expect(JSON.parse(await session.exported()).profile).toMatchObject({ bank, drills, progress });
});

test.each([undefined, {}])('games that are %j, and no list, are said to be missing', async (games) => {
  const { faults } = await importEdited((file) => (file.games = games));
  expect(faults[0]).toMatchObject({ place: 'games', problem: 'missing' });
});

test('a collection that has lost most of its cards is made up to five, and can be played with', async () => {
  const { faults, session, back } = await importEdited((file) => file.profile.cards.splice(2));
  expect(faults.map(({ problem }) => problem)).toEqual(['few-cards', 'stakes']);
  expect(back.profile.cards.filter(({ captive }) => !captive)).toHaveLength(5);
  expect((await playGame(session, BATTLE)).outcome).not.toBeNull();
});

test.each([
  ['games left out as unreadable', (file) => file.games.splice(3, 1)],
  ['totals and no games', (file) => (file.games = [])],
  [
    'wins on the ladder from before games were kept',
    (file) =>
      Object.assign(file, { games: [] }, { profile: { ...file.profile, results: [], tallies: {}, achievements: {} } }),
  ],
  ['a clock that went backwards', (file) => (file.games[4].playedAt = 1000)],
  ['a finished game that Verify will doubt', (file) => (file.games[4].fingerprint = '0'.repeat(64))],
  ['a game in progress that Verify will doubt', (file) => (file.games[1].seed = '0'.repeat(32))],
  ['a note that someone added', (file) => (file.note = file.profile.note = file.games[0].note = { by: ['me'] })],
])('an export with %s imports', async (_, change) => {
  expect(await refusalOf(openSession().upload(Buffer.from(edited(change))))).toBe('accepted');
});

test.each(['\u2800', '\u3164 \u2800'])('an export with the blank name %j gets one that shows', async (name) => {
  const { value } = await openSession().upload(Buffer.from(edited((file) => (file.profile.name = name))));
  expect(value.profile.name).toBe('Player (2)');
});

test('a file past the size limit is refused before any of it is sent, and chunks must come in order', async () => {
  const session = openSession();
  expect(await refusalOf(session.send('import.begin', { size: MAX_IMPORT_BYTES + 1 }))).toBe('import-too-large');
  const { importId } = await session.ask('import.begin', { size: 4 });
  const chunk = () => refusalOf(session.send('import.chunk', { importId, offset: 0, bytes: 'e30=' }));
  expect([await chunk(), await chunk()]).toEqual(['accepted', 'stale-move']);
  expect(await refusalOf(session.send('import.finish', { importId }))).toBe('import-cut-off');
});

test('generated damage to the bytes is accepted or refused, never a crash', async () => {
  const session = openSession();
  const splice = fc.tuple(fc.nat(exported.length), fc.nat(20), fc.uint8Array({ maxLength: 4 }));
  let refused = 0;
  await fc.assert(
    fc.asyncProperty(splice, async ([at, cut, inserted]) => {
      const bytes = Buffer.from(exported);
      const damaged = Buffer.concat([bytes.subarray(0, at), inserted, bytes.subarray(at + cut)]);
      const answer = await refusalOf(session.upload(damaged));
      expect(answer).toMatch(/^(accepted|import-)/);
      refused += Number(answer !== 'accepted');
    }),
    { numRuns: 150 },
  );
  expect(refused).toBeGreaterThan(75);
});

test('a generated value anywhere in the profile or its games never costs the profile, and every game goes on', async () => {
  const placesIn = (value, path = []) =>
    Object.entries(value && typeof value === 'object' ? value : {}).flatMap(([key, inner]) => [
      [...path, key],
      ...placesIn(inner, [...path, key]),
    ]);
  const places = placesIn(JSON.parse(exported)).filter((path) => path.length > 1);
  const junk = fc.oneof(
    fc.jsonValue({ maxDepth: 1 }),
    fc.nat(6),
    fc.constantFrom(undefined, 'me', 'them', 'left', 'win', 'practice'),
  );
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...places), junk, async (path, value) => {
      const { session } = await importEdited(
        (file) => (path.slice(0, -1).reduce((inner, key) => inner[key], file)[path.at(-1)] = value),
      );
      for (const request of EACH_GAME) await stepOn(session, await resumeOrStart(session, request));
      await session.close();
    }),
    { numRuns: 150 },
  );
});

test('each part of progress has fields of its own in an export, and defaults for them all', () => {
  const parts = GAME_PARTS.map((part) => PROGRESS[part]);
  const fields = [
    ...Object.keys(profileSchema.shape),
    'collectionSizes',
    'results',
    'tallies',
    'variants',
    ...parts.flatMap(({ fresh }) => Object.keys(fresh(0))),
  ];
  expect(fields).toEqual([...new Set(fields)]);
  for (const { schema } of parts) expect(schema.safeParse({}).error).toBeUndefined();
});

test.each([
  ['a game', (file) => (file.games[4].playedAt = 1_798_891_624), 'games[4]'],
  ['a card', (file) => (file.profile.cards[0].wonAt = 1_798_891_624), 'profile'],
  ['the chart', (file) => (file.profile.collectionSizes[0].at = 1_798_891_624), 'profile'],
])('a time of %s that may be in seconds is kept, and named', async (_, change, place) => {
  expect(await importEdited(change)).toMatchObject({ gamesLeftOut: 0, faults: [{ place, problem: 'seconds' }] });
});
