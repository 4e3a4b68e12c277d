import { describe, expect, test } from 'vitest';
import { ALL_CHANGES_SEEN, changeAllContent, changesSeenIn } from '@shared/battle/testing/later-content';
import { CAREER_BACKUP, CAREER_EXPORT, PINNED_DAILIES, withCareerBackup, withCareerDatabase } from '../testing/career';
import { laterRelease, replaceIn } from '../testing/later-release';
import { expectHistory, expectOpenGamesToEnd } from '../testing/old-games';

// In the sample the first profile has beaten Pip, Marla and Bram. Marla holds its Flame Dancer, and Wren its Forge Hound
// and Wick Sprite. Its battle for stakes in progress is against Wren, who goes on to take Cinder Imp.

const changeCards = (change) => () =>
  replaceIn('@shared/battle/content/catalog', ({ FULL_DECK }) => {
    const cards = change(FULL_DECK);
    const cardById = (id) => cards.find((card) => card.id === id);
    return { FULL_DECK: cards, cardById, isCardId: (id) => cardById(id) !== undefined };
  });

const changeLadder = (change) => async () => change((await import('@shared/battle/content/rivals')).RIVALS);

const movePoint = (card) => {
  const [left, center, right] = card.attack;
  const shift = left > 1 && right < 9 ? 1 : -1;
  return { ...card, attack: [left - shift, center, right + shift] };
};

const CHANGES = {
  'nothing has changed': {
    change: async () => undefined,
    check: (session, { withDatabase, audit }) => expect(withDatabase(session.dataDir, audit)).toEqual([]),
  },
  'a point has moved on every card': {
    change: changeCards((cards) => cards.map(movePoint)),
    async check(session) {
      const { view } = await session.ask('game.start', { kind: 'battle', mode: 'regular', rivalId: 'pip' });
      expect(view.setup.cards.them.find(({ id }) => id === 'russet-fox').attack).toEqual([4, 4, 6]);
    },
  },
  'rivals have been given cards that they hold captive': {
    change: changeLadder((rivals) => {
      rivals.find(({ id }) => id === 'marla').deck.push('flame-dancer');
      rivals.find(({ id }) => id === 'wren').deck.push('forge-hound', 'cinder-imp');
    }),
    async check(session) {
      const { campaign, cards } = await session.ask('collection.get');
      expect(campaign.owned).toEqual(expect.arrayContaining(['flame-dancer', 'forge-hound', 'cinder-imp']));
      expect(campaign.rivals).toMatchObject({ marla: { captives: [] }, wren: { captives: ['wick-sprite'] } });
      expect(cards['flame-dancer'].wonFrom).toBe('bram');
    },
  },
  'rungs have been inserted': {
    change: changeLadder((rivals) => {
      for (const at of [4, 3, 0]) rivals.splice(at, 0, { ...rivals[0], id: `new-${at}` });
    }),
    async check(session) {
      const isOpen = async (rivalId) => {
        const reply = await session.send('game.start', { kind: 'battle', mode: 'practice', level: 'easy', rivalId });
        return reply.refusal?.code !== 'rival-locked';
      };
      const open = [];
      for (const id of ['new-0', 'pip', 'marla', 'bram', 'new-3', 'wren', 'new-4', 'sorrel'])
        if (await isOpen(id)) open.push(id);
      expect(open).toEqual(['new-0', 'pip', 'marla', 'bram', 'new-3', 'wren']);
    },
  },
  'rivals with captives are unknown to it': {
    change: changeLadder((rivals) => rivals.splice(1, 3, rivals[2])),
    async check(session) {
      const { campaign } = await session.ask('collection.get');
      expect(campaign.owned).toEqual(expect.arrayContaining(['flame-dancer', 'forge-hound', 'cinder-imp']));
    },
  },
  'a card has been appended': {
    change: changeCards((cards) => [...cards, { ...cards[0], id: 'new-imp' }]),
    async check(session, { changeCampaign }) {
      changeCampaign(session.dataDir, (campaign) => ({ ...campaign, owned: [...campaign.owned, 'new-imp'] }));
      const { view } = await session.ask('game.start', { kind: 'battle', mode: 'regular', rivalId: 'pip' });
      expect(view.setup.deck).toContain('new-imp');
    },
  },
  'charms, runs, the fields of a card and the battle’s rules have changed': {
    change: () => changeAllContent(replaceIn),
    check: async (session) => expect(await changesSeenIn(session)).toEqual(ALL_CHANGES_SEEN),
  },
  'a setting has been added': {
    async change() {
      const { z } = await import('zod');
      Object.assign((await import('@shared/contract/settings')).DEFAULT_SETTINGS, { leftHanded: false });
      await replaceIn('@shared/contract/settings-schema', ({ settingsSchema }) => ({
        settingsSchema: settingsSchema.extend({ leftHanded: z.boolean() }),
      }));
    },
    async check(session) {
      expect((await session.ask('app.status')).player.settings).toMatchObject({ theme: 'dark', leftHanded: false });
      expect(await session.ask('settings.update', { leftHanded: true })).toMatchObject({ leftHanded: true });
    },
  },
};

/** Solving is slow, so the same question is put to the real coach once. The first to ask has other card values. */
const answers = new Map();

function openOn({ openSession, inlineThread }, dataDir) {
  const run = (name, input) => {
    const key = JSON.stringify(input);
    if (!answers.has(key)) answers.set(key, inlineThread.run(name, input));
    return answers.get(key);
  };
  return openSession(dataDir, { openThread: (name) => (name === 'coach' ? { ...inlineThread, run } : inlineThread) });
}

const WAYS_IN = {
  async database(release) {
    return openOn(release, withCareerDatabase(release.temporaryFolder()));
  },
  async backup(release) {
    const session = openOn(release, withCareerBackup(release.temporaryFolder()));
    expect(await session.ask('backup.list')).toMatchObject([{ profiles: [{ games: 21 }, { games: 3 }] }]);
    await session.ask('backup.restore', { name: CAREER_BACKUP, profile: 'all' });
    return session;
  },
  async export(release) {
    const session = openOn(release, release.temporaryFolder());
    const { value, refusal } = await session.upload(CAREER_EXPORT);
    expect(refusal).toBeUndefined();
    await session.ask('profile.switch', { profileId: value.profile.profileId });
    return session;
  },
};

const { profile, games } = JSON.parse(CAREER_EXPORT.toString());
const [finished, unfinished] = [true, false].map((isOver) => games.filter(({ outcome }) => !!outcome === isOver));
const owned = profile.cards.filter(({ captive }) => !captive);

/** How the first release ended the games in progress, given the same moves. */
const ENDINGS = {
  'yahtzee practice': 'loss',
  'yahtzee regular': 'loss',
  'blackjack practice': 'win',
  'blackjack regular': 'loss',
  'battle daily': 'loss',
  'battle practice': 'loss',
  'battle regular': 'loss',
};

async function expectProgress(session) {
  const { campaign, cards } = await session.ask('collection.get');
  expect(campaign.benched).toEqual(owned.filter(({ benched }) => benched).map(({ id }) => id));
  expect(cards).toMatchObject(Object.fromEntries(owned.map(({ id, wonAt, wonFrom }) => [id, { wonAt, wonFrom }])));
  const { results, tallies, achievements } = profile;
  expect(await session.ask('stats.get')).toMatchObject({ variants: { classic: { results, tallies } }, achievements });
}

async function expectReviewsAndPuzzles(session, gameIds) {
  for (const [at, gameId] of gameIds.toReversed().entries()) {
    expect((await session.ask('coach.review', { gameId, from: 0 })).rounds).not.toEqual([]);
    for (const { step, solved } of finished[at].puzzles)
      expect(await session.ask('puzzle.open', { gameId, step })).toMatchObject({ solved });
  }
}

describe.each(Object.entries(CHANGES))('when %s', (_, { change, check }) => {
  test('the first release’s database, backup and export open whole, and no daily challenge changes', async () => {
    const release = await laterRelease(change);
    for (const open of Object.values(WAYS_IN)) {
      const session = await open(release);
      await expectProgress(session);
      await expectReviewsAndPuzzles(session, await expectHistory(session, finished));
      expect(await expectOpenGamesToEnd(session, release, unfinished)).toEqual(ENDINGS);
      const kept = owned.map(({ id }) => id).filter((id) => id !== 'cinder-imp');
      expect((await session.ask('collection.get')).campaign.owned).toEqual(expect.arrayContaining(kept));
      await check(session, release);
    }
    for (const [date, challenge] of Object.entries(PINNED_DAILIES))
      expect(release.dailyBattle(date)).toMatchObject(challenge);
  });
});

test('a captive waits while a battle for stakes has frozen the collection, and is home at the start if none has', async () => {
  const release = await laterRelease(CHANGES['rivals have been given cards that they hold captive'].change);
  let session = await WAYS_IN.database(release);
  const marlasCaptives = async () => (await session.ask('collection.get')).campaign.rivals.marla.captives;
  expect(await marlasCaptives()).toEqual(['flame-dancer']);

  await release.playOn(session, await session.ask('game.resume', { kind: 'battle', mode: 'practice' }));
  const practice = await session.ask('game.start', {
    kind: 'battle',
    mode: 'practice',
    level: 'easy',
    rivalId: 'marla',
  });
  expect(practice.view.setup.theirDeck.filter((id) => id === 'flame-dancer')).toHaveLength(1);

  release.withDatabase(session.dataDir, (db) => db.exec("DELETE FROM games WHERE status = 'playing'"));
  session = await release.restart(session);
  expect(await marlasCaptives()).toEqual([]);
});

test('after going back from a release with another rival, a profile can still be exported and imported', async () => {
  const newer = await laterRelease(CHANGES['rungs have been inserted'].change);
  const opened = newer.openSession();
  await opened.close();
  const session = (await laterRelease()).openSession(opened.dataDir);
  const exported = await session.exported();
  expect(exported).toContain('"new-0"');
  expect(await session.upload(Buffer.from(exported))).toMatchObject({ ok: true });
});
