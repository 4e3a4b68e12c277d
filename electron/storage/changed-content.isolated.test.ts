import { describe, expect, test } from 'vitest';
import { ALL_CHANGES_SEEN, changeAllContent, changesSeenIn } from '@shared/battle/testing/later-content';
import {
  CAREER_BACKUP,
  CAREER_EXPORT,
  RELEASED,
  withCareerBackup,
  withCareerDatabase,
  withoutCorrected,
} from '../testing/career';
import { addWager, laterRelease, replaceIn } from '../testing/later-release';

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
  'a game has been added': {
    change: addWager,
    async check(session) {
      expect((await session.ask('stats.get')).tallies.wager).toEqual({});
      expect(await session.ask('wager.purse')).toBe(1000);
    },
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

const firstProfile = RELEASED.calls.slice(
  0,
  RELEASED.calls.findLastIndex(({ name }) => name === 'profile.switch'),
);
const released = (wanted) => firstProfile.filter(({ name }) => name === wanted);
/** An import numbers games anew, and it and a restore mark those in progress as assisted. */
const withoutIds = (reply) =>
  JSON.parse(
    JSON.stringify(reply, (key, value) => (['gameId', 'assisted', 'finishedAt'].includes(key) ? undefined : value)),
  );

async function history(session) {
  const { entries, next } = await session.ask('history.page', { filter: {} });
  return [...entries, ...(await session.ask('history.page', { filter: {}, before: next })).entries];
}

async function expectOldGamesAsTheyWere(session) {
  const old = released('history.page').flatMap(({ reply }) => reply.entries);
  const now = await history(session);
  expect(now).toMatchObject(withoutIds(old));
  const ids = new Map(old.map(({ gameId }, at) => [gameId, now[at].gameId]));
  for (const name of ['history.replay', 'history.verify', 'coach.review', 'puzzle.open']) {
    for (const { request, reply } of released(name)) {
      const asked = { ...request, gameId: ids.get(request.gameId) };
      const expected = withoutIds(name === 'coach.review' ? withoutCorrected(reply) : reply);
      expect(await session.ask(name, asked), `${name} ${request.gameId}`).toMatchObject(expected);
    }
  }
}

async function expectGamesInProgressToEndAsTheyWould(session, { playOn }) {
  const endings = firstProfile.filter(({ name, reply }) => name.startsWith('game.') && reply.outcome);
  expect(endings).toHaveLength(7);
  for (const { reply } of endings) {
    const ended = await playOn(session, await session.ask('game.resume', { kind: reply.kind, mode: reply.mode }));
    expect(ended.view).toMatchObject(reply.view);
    expect(await session.ask('history.verify', { gameId: ended.gameId })).toMatchObject({ genuine: true });
  }
}

describe.each(Object.entries(CHANGES))('when %s', (_, { change, check }) => {
  test('the first release’s database, backup and export open whole, and no daily challenge changes', async () => {
    const release = await laterRelease(change);
    for (const open of Object.values(WAYS_IN)) {
      const session = await open(release);
      const [{ reply: collection }, { reply: collectionAfter }] = released('collection.get');
      const { campaign, cards } = await session.ask('collection.get');
      expect(campaign.benched).toEqual(collection.campaign.benched);
      expect(cards).toMatchObject(collection.cards);
      expect(await session.ask('stats.get')).toMatchObject(released('stats.get')[0].reply);
      await expectOldGamesAsTheyWere(session);
      await expectGamesInProgressToEndAsTheyWould(session, release);
      expect((await session.ask('collection.get')).cards).toMatchObject(collectionAfter.cards);
      await check(session, release);
    }
    for (const [date, challenge] of Object.entries(RELEASED.dailies))
      expect(release.dailyChallenge(date)).toMatchObject(challenge);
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
