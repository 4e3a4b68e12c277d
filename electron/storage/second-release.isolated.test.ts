import { copyFileSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { ALL_CHANGES_SEEN, changeAllContent, changesSeenIn } from '@shared/battle/testing/later-content';
import { laterRelease, replaceIn } from '../testing/later-release';
import { expectHistory, expectOpenGamesToEnd } from '../testing/old-games';
import { dataPaths } from './paths';

// What the second release wrote for two profiles, with a game of every kind, mode and variant finished and in progress.
// These files are never made again.
const sample = (name) => new URL(`../testing/samples/every-mode/${name}`, import.meta.url);
const FILES = [1, 2].map((number) => readFileSync(sample(`export-2-profile-${number}.json`)));
const EXPORTS = FILES.map((bytes) => JSON.parse(bytes.toString()));
const PLAYED_ON = JSON.parse(gunzipSync(readFileSync(sample('played-on.json.gz'))).toString());
const BACKUP = '2027-01-05T12-00-00.000Z-manual.sqlite';

function folderWith({ temporaryFolder }, name, placeIn) {
  const folder = temporaryFolder();
  const place = placeIn(dataPaths(folder));
  mkdirSync(dirname(place));
  copyFileSync(sample(name), place);
  return folder;
}

const WAYS_IN = {
  database: async (release) => release.openSession(folderWith(release, 'database-4.sqlite', (paths) => paths.database)),
  async backup(release) {
    const session = release.openSession(folderWith(release, 'backup-4.sqlite', ({ backups }) => join(backups, BACKUP)));
    await session.ask('backup.restore', { name: BACKUP, profile: 'all' });
    return session;
  },
  async export(release) {
    const session = release.openSession();
    for (const bytes of FILES) expect((await session.upload(bytes)).refusal).toBeUndefined();
    return session;
  },
};

async function switchTo(session, { name }) {
  const { profileId } = (await session.ask('profile.list')).find((profile) => profile.name === name);
  await session.ask('profile.switch', { profileId });
}

/** A gift or a prize that was due may have arrived, so there may be more cards, and no fewer. */
async function expectProgress(session, { cards, rivals, progress, bank, drills }) {
  const { campaign, cards: histories } = await session.ask('collection.get');
  const owned = cards.filter(({ captive }) => !captive);
  expect(histories).toMatchObject(Object.fromEntries(owned.map(({ id, wonAt, wonFrom }) => [id, { wonAt, wonFrom }])));
  expect(campaign.benched).toEqual(owned.filter(({ benched }) => benched).map(({ id }) => id));
  for (const { id, wins, captives, opened } of rivals) {
    const housed = progress.housed.includes(id) || undefined;
    expect(campaign.rivals[id], id).toEqual({ wins, ties: progress.ties[id] ?? 0, housed, captives });
    if (opened) expect(campaign.opened).toContain(id);
  }
  expect(campaign).toMatchObject({ lessons: progress.lessons, paid: progress.paid });
  expect(campaign.earned).toEqual(expect.arrayContaining(progress.earned));

  const { best = {}, prizes = [] } = progress.gauntlet ?? {};
  expect(await session.ask('gauntlet.get')).toMatchObject({ best: Object.values(best), prizes });
  const trail = bank.trail.map(({ number, net, bank: chips }) => ({ number, net, bank: chips }));
  expect(await session.ask('casino.bank')).toMatchObject({ chips: bank.chips, refills: bank.refills, trail });
  for (const [drill, { missed, ...score }] of Object.entries(drills)) {
    expect(await session.ask('drill.next', { drill, decks: 2 })).toMatchObject({
      ...score,
      missedCount: missed.length,
    });
  }
}

async function expectTotals(session, { results, tallies, variants, achievements }) {
  expect(await session.ask('stats.get')).toMatchObject({
    variants: { classic: { results, tallies }, ...variants },
    achievements,
  });
}

const RELEASES = {
  'today’s content': [],
  'changed content': [() => changeAllContent(replaceIn)],
};

describe.each(Object.entries(RELEASES))('under %s', (_, changes) => {
  test.each(Object.keys(WAYS_IN))('the second release’s %s opens whole, and its games go on', async (way) => {
    const release = await laterRelease(...changes);
    const session = await WAYS_IN[way](release);
    for (const { profile, games } of EXPORTS.toReversed()) {
      await switchTo(session, profile);
      await expectProgress(session, profile);
      await expectTotals(session, profile);
      await expectHistory(
        session,
        games.filter(({ outcome }) => outcome),
      );
      await expectOpenGamesToEnd(
        session,
        release,
        games.filter(({ outcome }) => !outcome),
      );
    }
    if (changes.length > 0) expect(await changesSeenIn(session)).toEqual(ALL_CHANGES_SEEN);
  });

  test('the games that it played on follow from their seeds, and count as they did', async () => {
    await laterRelease(...changes);
    const { definitionOf } = await import('@shared/games');
    const { restoreGame } = await import('@shared/core/game');
    const { eventsOf, recordSchema, verifyDraws } = await import('@shared/core/record');
    const runTallies = {};
    const finished = EXPORTS[0].games.filter(({ kind, outcome }) => kind === 'gauntlet' && outcome);
    for (const game of [...finished, ...PLAYED_ON.flatMap(({ games }) => games)]) {
      const { kind, mode, rulesVersion, seed } = game;
      const definition = definitionOf({ kind, variant: game.setup.variant });
      const rules = definition.rules[rulesVersion - 1];
      const record = recordSchema(definition).parse(game);
      expect(verifyDraws(rules, seed, record), `${kind} ${mode}`).toMatchObject({ genuine: true });
      const { table } = restoreGame(rules, record.setup, seed, record.log);
      expect(rules.outcome(table, 'me')).toBe(game.outcome);
      if (kind !== 'gauntlet' || mode !== 'regular') continue;
      for (const [name, count] of Object.entries(rules.summarize(table, eventsOf(record)).tallies)) {
        runTallies[name] = (runTallies[name] ?? 0) + count;
      }
    }
    expect(runTallies).toMatchObject(PLAYED_ON[0].profile.tallies.gauntlet);
  });
});
