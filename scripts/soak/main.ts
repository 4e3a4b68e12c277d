import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { RANKS } from '@shared/battle/gauntlet/limits';
import { ALL_WINS, scriptRun } from '@shared/battle/gauntlet/testing/scripted';
import { Random, seedFromText } from '@shared/core/random';
import { remove } from '../../electron/storage/files';
import { playGame } from '../../electron/testing/autoplay';
import { makeVersionOneFolder } from '../../electron/testing/old-database';
import { climbToGauntlet, saveRun } from '../../electron/testing/runs';
import { Session } from '../../electron/testing/session';
import { inspect } from './inspect';
import { killWhileOpening, killWhilePlaying, killWhileQuitting, killWhileRepairing, killWhileRestoring } from './kills';
import { GAMES_IN_IMPORT, type Answered } from './player';
import { made, saveRunOfStops } from './stops';

const KILLS_A_FOLDER = 20;
const OPENING_KILLS_A_FOLDER = 3;
/** By a kill's place in its folder. A repair follows play, which has finished whatever an earlier kill cut short. */
const SPECIAL_KILLS: Partial<Record<number, typeof killWhileQuitting>> = {
  5: killWhileQuitting,
  7: killWhileRestoring,
  10: killWhileRepairing,
  12: killWhileRestoring,
  13: killWhileQuitting,
  17: killWhileRepairing,
};
const KILLS_BETWEEN_REPORTS = 200;
const IMPORTING_KILLS = [4, 15];
/** Random play would take too long to get there. */
const GAUNTLET_OPENS_AT = 4;
const CLEARED_RUNS = RANKS.slice(0, 4).map((rank) => scriptRun({ rank, outcomes: ALL_WINS }));

async function openGauntletIn(dataDir: string): Promise<void> {
  const session = new Session(dataDir);
  await climbToGauntlet(session);
  await session.close();
  // Three prizes wait, and a fourth is one move away.
  for (const [at, run] of CLEARED_RUNS.entries()) saveRun(dataDir, at < 3 ? run : run.slice(0, -1));
  saveRunOfStops(dataDir);
}

async function makeExport(dataDir: string): Promise<Buffer> {
  const session = new Session(dataDir);
  for (let game = 0; game < GAMES_IN_IMPORT; game++) {
    await playGame(session, { kind: 'battle', mode: 'regular', rivalId: 'pip' });
  }
  await session.ask('game.start', { kind: 'blackjack', mode: 'regular' });
  const file = Buffer.from(await session.exported());
  await session.close();
  return file;
}

const { values } = parseArgs({
  options: {
    kills: { type: 'string', default: '1000' },
    seed: { type: 'string', default: String(Date.now()) },
    'at-once': { type: 'string', default: '1' },
  },
});
const [kills, atOnce] = [values.kills, values['at-once']].map(Number);
if (![kills, atOnce].every((count) => Number.isInteger(count) && count > 0)) {
  throw new Error('Usage: npm run soak -- [--kills COUNT] [--seed TEXT] [--at-once FOLDERS]');
}

const root = mkdtempSync(join(tmpdir(), 'trilane-soak-'));
// Each start would otherwise spend most of its time compiling the same bundles.
process.env.NODE_COMPILE_CACHE = join(root, 'compiled');
const file = await makeExport(join(root, 'export'));
const moments = new Map<string, number>();

async function soakFolder(first: number): Promise<void> {
  const dataDir = join(root, `from-kill-${first}`);
  const answered: Answered = {
    games: new Map(),
    importedProfiles: new Set(),
    lessons: new Set(),
    prizes: new Map(),
    damaged: false,
    restore: null,
    hasQuit: false,
  };
  const upgrades = (first / KILLS_A_FOLDER) % 4 !== 3;
  if (upgrades) makeVersionOneFolder(dataDir);
  let unopened = true;

  for (let place = 0; place < Math.min(KILLS_A_FOLDER, kills - first); place++) {
    const random = new Random(seedFromText(`${values.seed} ${first + place}`));
    if (place === GAUNTLET_OPENS_AT) await openGauntletIn(dataDir);
    const special = SPECIAL_KILLS[place];
    let moment = upgrades ? 'opening an old database' : 'making a new database';
    if (unopened && place < OPENING_KILLS_A_FOLDER) await killWhileOpening(dataDir, random, place);
    else if (special) moment = await special(dataDir, random, answered);
    else moment = await killWhilePlaying(dataDir, random, answered, IMPORTING_KILLS.includes(place) ? file : null);

    const found = await inspect(dataDir, answered);
    if (found.faults.length > 0) {
      const kill = `Kill ${first + place + 1} of seed ${values.seed}, during ${moment}`;
      console.error(`${kill}, left ${dataDir} with these faults:\n${found.faults.join('\n')}`);
      process.exitCode = 1;
      return;
    }
    ({ unopened } = found);
    if (unopened) moment += ', unfinished';
    else if (found.midSwap) moment += ', between two databases';
    moments.set(moment, (moments.get(moment) ?? 0) + 1);
  }

  remove(dataDir);
  const done = [...moments.values()].reduce((sum, count) => sum + count);
  if (first % KILLS_BETWEEN_REPORTS === 0 && first > 0) console.error(`${done} kills so far.`);
}

let begun = 0;
async function soakFolders(): Promise<void> {
  while (begun < kills && !process.exitCode) await soakFolder((begun += KILLS_A_FOLDER) - KILLS_A_FOLDER);
}
await Promise.all(Array.from({ length: atOnce }, soakFolders));
// Only now, so that no other folder's host is left running.
if (process.exitCode) process.exit();

remove(root);
console.log('Killed during:', Object.fromEntries([...moments].sort(([, a], [, b]) => b - a)));
console.log('Stops and deals sent:', made);
console.log(`${kills} kills of seed ${values.seed}, nothing lost.`);
