import { writeFileSync } from 'node:fs';
import type { Refusal, RefusalCode } from '@shared/core/result';
import { SCHEMA_VERSION } from '../../electron/storage/migrations';
import { dataPaths } from '../../electron/storage/paths';
import { scribbleOn } from '../../electron/testing/damage';
import { playBattleWith, withDatabase } from '../support/prepare';
import { playBadly } from '../support/records';
import { at, click, dialog, inTurn, passAsReviewed, then, type Step, type Tour } from './steps';

/** A double of the host's report, put in the page's store, for faults that no test can cause on every system. */
const pretend =
  (change: string): Step =>
  (page) =>
    page.evaluate(`{
      const { app } = document.querySelector('#app').__vue_app__.config.globalProperties.$pinia.state.value;
      void Object.assign(app, ${change});
    }`);

const pretendProblem = (problem: Refusal): Step =>
  pretend(`{ status: { ...app.status, problem: ${JSON.stringify(problem)} } }`);

export const damage: Tour = {
  name: 'a damaged database',
  async prepare(session) {
    await session.ask('backup.create');
    await session.ask('backup.create');
    return [
      { ...at('/', '.offer', 'the offer of a backup'), namesThePlayer: true },
      dialog('other backups', click('.choices button:nth-child(2)')),
      then('a missing database', pretendProblem({ code: 'database-damaged', detail: { missing: 1 } }), '.offer'),
    ];
  },
  spoil: (dataDir) => writeFileSync(dataPaths(dataDir).database, 'not a database '.repeat(500)),
};

const OTHER_PROBLEMS: readonly RefusalCode[] = [
  'read-only',
  'disk-full',
  'database-locked',
  'file-held',
  'already-running',
  'recovering',
  'folder-gone',
  'name-in-use',
  'storage-failed',
];

const setVersion = (dataDir: string, version: number): void =>
  void withDatabase(dataDir, (db) => db.exec(`PRAGMA user_version = ${version}`));

export const closedFolder: Tour = {
  name: 'a folder that cannot be opened',
  async prepare(session) {
    await playBadly(session, 'blackjack');
    await session.ask('backup.create');
    await playBattleWith(session, 'pip', 'prize');
    passAsReviewed(session.dataDir);
    await session.ask('game.start', { kind: 'yahtzee', mode: 'regular', level: 'easy' });
    const retryOnDamage: Step = async (page, { dataDir }) => {
      setVersion(dataDir, SCHEMA_VERSION);
      scribbleOn(dataDir, 'moves', 'owned_cards', 'progress_copies', 'profiles');
      await page.locator('.choices button').first().click();
    };
    const quit: Step = async (page, trilane) => {
      const button = page.locator('.menu .corner .profile ~ button').last();
      await button.waitFor();
      // The window would close before its last screen could be looked at.
      if (trilane.host === 'electron') {
        await trilane.electron.evaluate(({ app }) => void app.once('before-quit', (event) => event.preventDefault()));
      }
      await button.click();
    };
    return [
      at('/', '.choices', 'a newer database'),
      ...OTHER_PROBLEMS.map((code) => then(code, pretendProblem({ code }), '.choices')),
      then('the report of a recovery', retryOnDamage, '.findings'),
      then('goodbye', inTurn(click('.choices button'), quit), '.empty-state'),
      then(
        'no answer',
        pretend("{ hasQuit: false, status: null, failure: { code: 'internal-error' } }"),
        '.empty-actions button',
      ),
    ];
  },
  spoil: (dataDir) => setVersion(dataDir, SCHEMA_VERSION + 1),
};
