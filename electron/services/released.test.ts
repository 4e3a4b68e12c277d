import { expect, test } from 'vitest';
import { dailyBattle } from '@shared/battle/campaign/daily';
import { withDatabase } from '../testing/arrange';
import { audit } from '../testing/audit';
import { playOn } from '../testing/autoplay';
import { CAREER_EXPORT, PINNED_DAILIES, withCareerDatabase } from '../testing/career';
import { openSession, temporaryFolder } from '../testing/fixtures';

test('the first release’s battle for stakes ends under the first rules, and then the gifts of its three beaten rivals arrive', async () => {
  const session = openSession(withCareerDatabase(temporaryFolder()));
  const campaign = async () => (await session.ask('collection.get')).campaign;
  const { cards } = JSON.parse(CAREER_EXPORT.toString()).profile;
  const before = cards.filter(({ captive }) => !captive).map(({ id }) => id);
  expect(await campaign()).toMatchObject({ owned: before, paid: {} });

  const { view } = await playOn(session, await session.ask('game.resume', { kind: 'battle', mode: 'regular' }));
  expect(view.exchange).toMatchObject({ captured: 'cinder-imp', scored: null });
  const { owned, paid, lossRun } = await campaign();
  expect(Object.keys(paid)).toEqual(['gift/pip', 'gift/marla', 'gift/bram']);
  expect(owned.toSorted()).toEqual([...before.filter((id) => id !== 'cinder-imp'), ...Object.values(paid)].sort());
  expect(lossRun).toBe(0);
  expect(withDatabase(session.dataDir, audit)).toEqual([]);
});

test('every day has the daily challenge that the first release gave it', () => {
  const dates = Object.keys(PINNED_DAILIES);
  expect(dates).toHaveLength(730);
  expect(Object.fromEntries(dates.map((date) => [date, dailyBattle(date)]))).toMatchObject(PINNED_DAILIES);
});
