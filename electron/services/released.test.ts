import { expect, test } from 'vitest';
import { dailyChallenge } from '@shared/battle/campaign/daily';
import { RIVALS } from '@shared/battle/content/rivals';
import { changeCampaign, withDatabase } from '../testing/arrange';
import { audit } from '../testing/audit';
import { playOn } from '../testing/autoplay';
import { RELEASED, withCareerDatabase, withoutCorrected } from '../testing/career';
import { openSession, temporaryFolder } from '../testing/fixtures';

/** Every field is still there, with a value of the same type. */
function shapeOf(value) {
  if (value === null || typeof value !== 'object') return value === null ? null : expect.any(value.constructor);
  return Array.isArray(value)
    ? value.map(shapeOf)
    : Object.fromEntries(Object.entries(value).map(([key, each]) => [key, shapeOf(each)]));
}

test('from the first release’s database, every call gets that release’s reply, with fields added at most', async () => {
  const session = openSession(withCareerDatabase(temporaryFolder()), { now: () => RELEASED.now });
  // Gifts are the one change to an old collection, and have the test below.
  const paid = Object.fromEntries(RIVALS.map(({ id }) => [`gift/${id}`, null]));
  changeCampaign(session.dataDir, (campaign) => ({ ...campaign, paid }));
  for (const [at, { name, request, reply }] of RELEASED.calls.entries()) {
    const value = await session.ask(name, request);
    // The day is the computer's own, and the sample was made at noon in Greenwich.
    if (name === 'app.status' && value.player.daily.date !== reply.player.daily.date) continue;
    const expected = name === 'coach.review' ? [withoutCorrected(reply), shapeOf(reply)] : [reply];
    for (const part of expected) expect(value, `call ${at}, ${name} ${JSON.stringify(request)}`).toMatchObject(part);
  }
  expect(withDatabase(session.dataDir, audit)).toEqual([]);
});

test('its battle for stakes ends under the first rules, and then the gifts of its three beaten rivals arrive', async () => {
  const session = openSession(withCareerDatabase(temporaryFolder()));
  const campaign = async () => (await session.ask('collection.get')).campaign;
  const [before, after] = RELEASED.calls
    .filter(({ name }) => name === 'collection.get')
    .map(({ reply }) => reply.campaign);
  expect(await campaign()).toMatchObject({ ...before, paid: {} });

  const { view } = await playOn(session, await session.ask('game.resume', { kind: 'battle', mode: 'regular' }));
  expect(view.exchange).toMatchObject({ captured: 'cinder-imp', scored: null });
  const { owned, paid, lossRun } = await campaign();
  expect(Object.keys(paid)).toEqual(['gift/pip', 'gift/marla', 'gift/bram']);
  expect(owned.toSorted()).toEqual([...after.owned, ...Object.values(paid)].sort());
  expect(lossRun).toBe(0);
  expect(withDatabase(session.dataDir, audit)).toEqual([]);
});

test('every day has the daily challenge that the first release gave it', () => {
  const dates = Object.keys(RELEASED.dailies);
  expect(dates).toHaveLength(730);
  expect(Object.fromEntries(dates.map((date) => [date, dailyChallenge(date)]))).toMatchObject(RELEASED.dailies);
});
