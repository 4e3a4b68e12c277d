import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { RefusalError } from '@shared/core/result';
import { GAME_KINDS, GAMES } from '@shared/games';
import { remove } from '../storage/files';
import { dealBattle, hasEvent, playBattleWith, withDatabase } from '../testing/arrange';
import { audit } from '../testing/audit';
import { plainMove, playGame, playOn, stepOn } from '../testing/autoplay';
import { CAREER_EXPORT } from '../testing/career';
import { BLACKJACK, everyRow, openSession, refusalOf, temporaryFolder, YAHTZEE } from '../testing/fixtures';
import { Session } from '../testing/session';
import { checkExport } from './check';
import { EXPORT_VERSION, MAX_IMPORT_BYTES, profileSchema } from './format';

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
  expect(reply.refusal).toBeUndefined();
  await session.ask('profile.switch', { profileId: reply.value.profileId });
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
  expect([...progress]).toEqual(['check', 'import', 'export']);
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
  ['UTF-16 LE', (text) => utf16(`\uFEFF${text}`)],
  ['UTF-16 BE', (text) => utf16(`\uFEFF${text}`).swap16()],
  ['UTF-16 LE without a mark', (text) => utf16(text)],
  ['UTF-16 BE without a mark', (text) => utf16(text).swap16()],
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

describe('a refused import names the place and the cause, and writes nothing', () => {
  const impossible = (place, cause) => ({
    code: 'import-impossible',
    detail: { place, cause: expect.stringMatching(cause) },
  });
  test.each([
    [
      'an unknown card',
      () => edited((file) => (file.profile.cards[2].id = 'joker')),
      impossible('profile.cards[2].id', /unknown card "joker"/),
    ],
    [
      'a duplicate',
      () => edited((file) => (file.profile.cards[3] = file.profile.cards[0])),
      impossible('profile.cards[3]', /duplicate/),
    ],
    [
      'under five cards',
      () => edited((file) => file.profile.cards.splice(4)),
      impossible('profile.cards', /4 cards, under 5/),
    ],
    [
      'a battle that does not fit the cards',
      () => edited((file) => file.profile.cards.pop()),
      impossible('games[0].setup.stakes', /does not fit/),
    ],
    [
      'a forged game in progress',
      () => edited((file) => (file.games[1].seed = '0'.repeat(32))),
      impossible('games[1].log', /seed/),
    ],
    [
      'two games in one slot',
      () => edited((file) => file.games.push(file.games[2])),
      impossible('games[7]', /a second/),
    ],
    ['a changed result', () => edited((file) => (file.games[3].outcome = 'loss')), impossible('games[3]', /result/)],
    [
      'a bad move',
      () => edited((file) => (file.games[6].log[1].move.type = 'cheat')),
      impossible('games[6].log[1].move.type', /./),
    ],
    [
      'a rival with other cards',
      () =>
        edited(
          ({
            games: [
              {
                setup: { stakes },
              },
            ],
          }) => stakes.rivalCards.push(stakes.owned.find((id) => !stakes.rivalCards.includes(id))),
        ),
      impossible('games[0].setup.stakes', /does not fit/),
    ],
    ['no games', () => edited((file) => delete file.games), impossible('games', /missing/)],
    [
      'a newer version',
      () => edited((file) => Object.assign(file, { version: EXPORT_VERSION + 1, games: [{}] })),
      { code: 'import-newer' },
    ],
    ['other JSON', () => '{"name":"trilane","games":[1]}', { code: 'import-wrong-file' }],
    ['a list', () => '[1]', { code: 'import-wrong-file' }],
    ['a CSV file', () => 'Profile,Finished\r\n', { code: 'import-not-json', detail: { place: 'line 1' } }],
    [
      'a slip in the first game',
      () => exported.replace('"log":', '"log"'),
      { code: 'import-not-json', detail: { place: 'line 4' } },
    ],
    [
      'a comment after empty lines',
      () => '{"a":1,\n\n// mine\n}',
      { code: 'import-not-json', detail: { place: 'line 3', cause: expect.stringMatching(/: \/\/ mine$/) } },
    ],
    ['two files joined', () => exported + exported, { code: 'import-not-json' }],
    [
      'Windows-1252',
      () => Buffer.from(exported, 'latin1'),
      { code: 'import-not-json', detail: { cause: expect.stringContaining('UTF-8') } },
    ],
    ['a cut-off file', () => exported.slice(0, -200), { code: 'import-cut-off', detail: { place: 'line 10' } }],
    ['an empty file', () => '', { code: 'import-cut-off' }],
    ['endless nesting', () => `{"games":${'['.repeat(1e6)}`, { code: 'import-too-deep', detail: { limit: 32 } }],
  ])('%s', async (_, make, refusal) => {
    const session = openSession();
    const before = everyRow(session);
    expect((await session.upload(Buffer.from(make()))).refusal).toMatchObject(refusal);
    expect(everyRow(session)).toEqual(before);
    expect(await session.ask('backup.list')).toEqual([]);
  });
});

async function refusalFor(bytes) {
  const session = openSession();
  const before = everyRow(session);
  const { refusal } = await session.upload(Buffer.from(bytes));
  expect(refusal).toBeDefined();
  expect(everyRow(session)).toEqual(before);
  return refusal;
}

// The file has three games in progress, a won and a lost battle, a Blackjack sitting and a game of Yahtzee Lite.
describe('a profile that play cannot have made is refused', () => {
  const rows = ({ profile }, kind) => profile.results.filter((row) => row.kind === kind);
  const setRows = (kind, change) => (file) => rows(file, kind).forEach((row) => Object.assign(row, change));
  const setGame = (index, change) => (file) => Object.assign(file.games[index], change);
  const puzzle = { step: 1, grade: 'blunder', solved: false };
  test.each([
    ['a streak without wins', setRows('yahtzee', { streak: 99, bestStreak: 99 }), /results\[4]/, 'streak'],
    ['a streak above the best', setRows('battle', { wins: 9, streak: 5, bestStreak: 4 }), /results\[0]/, 'streak'],
    ['a streak that a loss has ended', setRows('battle', { streak: 1 }), /results\[0]/, 'streak'],
    ['a streak of assisted wins', setGame(3, { assisted: true, accuracy: null }), /results\[0]/, 'streak'],
    ['totals that are not the sum of their parts', (file) => rows(file, 'battle')[0].wins++, /results\[0]/, 'totals'],
    ['totals of no games', setRows('yahtzee', { wins: 0, losses: 0, ties: 0 }), /results\[4]/, 'totals'],
    ['a loss turned into a win', setRows('battle', { wins: 2, losses: 0, streak: 1 }), /results/, 'totals'],
    ['a game that the totals lack', (file) => file.games.push(file.games[6]), /results/, 'totals'],
    ['games without totals', (file) => file.profile.results.splice(4), /results/, 'totals'],
    ['dice that no game rolled', (file) => (file.profile.tallies.yahtzee['die.me.6'] = 999), /die.me.6/, 'totals'],
    [
      'a second set of classic totals',
      ({ profile }) => (profile.variants.classic = { ...profile, variants: {} }),
      /classic/,
      'duplicate',
    ],
    [
      'an award for wins at every game',
      (file) => (file.profile.achievements['all-rounder'] = 5),
      /all-rounder/,
      'achievement',
    ],
    ['a wrong fingerprint', setGame(1, { fingerprint: '0'.repeat(64) }), /games\[1].fingerprint/, 'fingerprint'],
    ['accuracy before the end', setGame(1, { reviewed: true, accuracy: 1 }), /games\[1].accuracy/, 'accuracy'],
    ['accuracy without a review', setGame(6, { accuracy: 1 }), /games\[6].accuracy/, 'accuracy'],
    ['accuracy with hints', setGame(5, { assisted: true }), /games\[5].accuracy/, 'accuracy'],
    ['a date on a regular game', setGame(6, { dailyDate: '2026-12-21' }), /games\[6].dailyDate/, 'daily'],
    ['a puzzle twice', setGame(5, { puzzles: [puzzle, puzzle] }), /games\[5].puzzles\[1]/, 'duplicate'],
    ['a move after the end', ({ games: { 5: game } }) => game.log.push(game.log.at(-1)), /games\[5].log/, 'replay'],
    ['a step without a move', (file) => (file.games[6].log[2].move = null), /games\[6].log\[2]/, 'replay'],
  ])('%s', async (_, change, place, problem) => {
    expect(await refusalFor(edited(change))).toMatchObject({
      code: 'import-impossible',
      detail: { place: expect.stringMatching(place), problem },
    });
  });

  test.each([
    ['begun on another day', { dailyDate: '2031-05-05' }],
    ['with the deal of another day', { dailyDate: '2026-12-22' }],
  ])('a daily challenge %s', async (_, change) => {
    const file = JSON.parse(CAREER_EXPORT);
    setGame(1, change)(file);
    expect((await refusalFor(JSON.stringify(file))).detail).toMatchObject({ problem: 'daily' });
  });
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
  ['a note that someone added', (file) => (file.note = file.profile.note = file.games[0].note = { by: ['me'] })],
])('an export with %s imports', async (_, change) => {
  expect(await refusalOf(openSession().upload(Buffer.from(edited(change))))).toBe('accepted');
});

test.each(['\u2800', '\u3164 \u2800'])('an export with the blank name %j gets one that shows', async (name) => {
  const { value } = await openSession().upload(Buffer.from(edited((file) => (file.profile.name = name))));
  expect(value.name).toBe('Player (2)');
});

describe('a wrong file is told for what it is', () => {
  const bytes = (text) => Buffer.from(text, 'latin1');
  test.each([
    ['picture', bytes('\x89PNG\r\n\x1a\n\0\0\0\rIHDR'), 'import-not-json'],
    ['picture', bytes('\xff\xd8\xff\xe0\0\x10JFIF'), 'import-not-json'],
    ['picture', bytes('GIF89a\x01\0'), 'import-not-json'],
    ['picture', bytes('RIFF\x10\0\0\0WEBPVP8 '), 'import-not-json'],
    ['picture', '<?xml version="1.0"?>\n<svg></svg>', 'import-not-json'],
    ['document', '%PDF-1.7\n', 'import-not-json'],
    ['document', '{\\rtf1\\ansi', 'import-not-json'],
    ['archive', bytes('PK\x03\x04\x14\0'), 'import-not-json'],
    ['archive', bytes('\x1f\x8b\x08\0'), 'import-not-json'],
    ['history', '\uFEFFProfile,Finished,Game\r\n', 'import-not-json'],
    ['history', utf16('\uFEFF"Perfil";"Fecha";"Juego"\r\n'), 'import-wrong-file'],
    ['backup', readFileSync(new URL('../testing/samples/career/backup-2.sqlite', import.meta.url)), 'import-not-json'],
    ['backup', readFileSync(new URL('../testing/samples/database-1.sqlite', import.meta.url)), 'import-not-json'],
    ['other', bytes('SQLite format 3\0'.padEnd(100, '\0')), 'import-not-json'],
    ['other', 'Dear diary', 'import-not-json'],
    ['empty', '', 'import-cut-off'],
    ['empty', '\uFEFF \r\n', 'import-cut-off'],
    ['json', '{"name":"trilane"}', 'import-wrong-file'],
    ['json', '[1]', 'import-wrong-file'],
    ['json', `{"features":[${'[1,2],'.repeat(1e5)}0]}`, 'import-wrong-file'],
  ])('%s, %#', async (file, content, code) => {
    expect(await refusalFor(content)).toMatchObject({ code, detail: { file } });
  });
});

test('a file past the size limit is refused before any of it is sent, and chunks must come in order', async () => {
  const session = openSession();
  expect(await refusalOf(session.send('import.begin', { size: MAX_IMPORT_BYTES + 1 }))).toBe('import-too-large');
  const { importId } = await session.ask('import.begin', { size: 4 });
  const chunk = () => refusalOf(session.send('import.chunk', { importId, offset: 0, base64: 'e30=' }));
  expect([await chunk(), await chunk()]).toEqual(['accepted', 'stale-move']);
  expect(await refusalOf(session.send('import.finish', { importId }))).toBe('import-cut-off');
});

test('generated damage to the bytes is accepted or refused, never a crash', async () => {
  const file = join(temporaryFolder(), 'export.json');
  const splice = fc.tuple(fc.nat(exported.length), fc.nat(20), fc.uint8Array({ maxLength: 4 }));
  let refused = 0;
  await fc.assert(
    fc.asyncProperty(splice, async ([at, cut, inserted]) => {
      const bytes = Buffer.from(exported);
      writeFileSync(file, Buffer.concat([bytes.subarray(0, at), inserted, bytes.subarray(at + cut)]));
      try {
        checkExport(file, () => undefined);
      } catch (error) {
        expect(error).toBeInstanceOf(RefusalError);
        refused++;
      }
    }),
    { numRuns: 150 },
  );
  expect(refused).toBeGreaterThan(100);
});

test('a generated value anywhere in the file is imported or refused with an import reason', async () => {
  const session = openSession();
  const placesIn = (value, path = []) =>
    Object.entries(value && typeof value === 'object' ? value : {}).flatMap(([key, inner]) => [
      [...path, key],
      ...placesIn(inner, [...path, key]),
    ]);
  const junk = fc.oneof(
    fc.jsonValue({ maxDepth: 1 }),
    fc.nat(6),
    fc.constantFrom(undefined, 'me', 'them', 'left', 'win', 'practice'),
  );
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...placesIn(JSON.parse(exported))), junk, async (path, value) => {
      const text = edited((file) => (path.slice(0, -1).reduce((inner, key) => inner[key], file)[path.at(-1)] = value));
      expect(await refusalOf(session.upload(Buffer.from(text)))).toMatch(/^(accepted|import-)/);
    }),
    { numRuns: 150 },
  );
});

test('each game’s holdings have fields of their own in an export, and defaults unless the first release had them', () => {
  const keepings = GAME_KINDS.flatMap((kind) => GAMES[kind].keeping ?? []);
  const fields = [...Object.keys(profileSchema.shape), ...keepings.flatMap(({ fresh }) => Object.keys(fresh(0)))];
  expect(fields).toEqual([...new Set(fields)]);
  const { profile } = JSON.parse(CAREER_EXPORT);
  for (const { schema } of keepings) expect(schema.safeParse(profile).error).toBeUndefined();
});
