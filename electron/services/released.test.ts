import { expect, test } from 'vitest';
import { dailyChallenge } from '@shared/battle/daily';
import { withDatabase } from '../testing/arrange';
import { audit } from '../testing/audit';
import { RELEASED, withCareerDatabase } from '../testing/career';
import { openSession, temporaryFolder } from '../testing/fixtures';

test('from the first release’s database, every call gets that release’s reply, with fields added at most', async () => {
  const session = openSession(withCareerDatabase(temporaryFolder()), { now: () => RELEASED.now });
  for (const [at, { name, request, reply }] of RELEASED.calls.entries()) {
    const value = await session.ask(name, request);
    // The day is the computer's own, and the sample was made at noon in Greenwich.
    if (name === 'app.status' && value.player.daily.date !== reply.player.daily.date) continue;
    expect(value, `call ${at}, ${name} ${JSON.stringify(request)}`).toMatchObject(reply);
  }
  expect(withDatabase(session.dataDir, audit)).toEqual([]);
});

test('every day has the daily challenge that the first release gave it', () => {
  const dates = Object.keys(RELEASED.dailies);
  expect(dates).toHaveLength(730);
  expect(Object.fromEntries(dates.map((date) => [date, dailyChallenge(date)]))).toMatchObject(RELEASED.dailies);
});
