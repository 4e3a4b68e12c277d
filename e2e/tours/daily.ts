import { ALL_WINS, scriptRun } from '@shared/battle/gauntlet/testing/scripted';
import { saveRun } from '../../electron/testing/runs';
import { DAILY_BATTLE, DAILY_RUN } from '../../electron/testing/session';
import { hostInUse } from '../../scripts/tasks/host';
import { setDate } from '../support/clock';
import { playGame } from '../support/prepare';
import { at, passAsReviewed, then, type Step, type Tour } from './steps';

/** The browser host keeps the real date, on which these screens are there too. */
const onDay =
  (date: string): Step =>
  async (page, trilane) => {
    if (hostInUse() === 'electron') await setDate(trilane, date);
    await page.reload();
  };

export const daily: Tour = {
  name: 'daily',
  async prepare(session) {
    await playGame(session, { ...DAILY_BATTLE, date: '2027-01-02' }, () => ({ type: 'concede' }));
    await playGame(session, DAILY_RUN, () => ({ type: 'abandon' }));
    saveRun(session.dataDir, scriptRun({ outcomes: ALL_WINS }), 'daily', '2027-01-05');
    saveRun(session.dataDir, scriptRun({ outcomes: ['win', 'win', 'win'] }), 'daily', '2027-01-06');
    passAsReviewed(session.dataDir);
    return [
      { ...at('/daily', '.month-grid', 'a daily battle'), reach: onDay('2027-01-03') },
      then('a daily run', onDay('2027-01-07'), '.month-grid'),
      at('/', '.daily-challenge', 'menu with a daily run'),
      at('/history', '.game-tile', 'History with daily runs'),
    ];
  },
};
