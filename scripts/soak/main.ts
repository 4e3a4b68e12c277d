import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { Random } from '@shared/core/random';
import { seedFromText } from '@shared/core/seed';
import { printTable } from '../../bench/report';
import { remove } from '../../electron/storage/files';
import { SCHEMA_VERSION } from '../../electron/storage/migrations';
import { playGame } from '../../electron/testing/autoplay';
import { makeVersionOneFolder } from '../../electron/testing/old-database';
import { Session } from '../../electron/testing/session';
import { inspect } from './inspect';
import { killWhileOpening, killWhilePlaying } from './kills';
import type { Answered } from './player';

const KILLS_A_FOLDER = 20;
const OPENING_KILLS_A_FOLDER = 3;
const GAMES_IN_IMPORT = 40;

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
  options: { kills: { type: 'string', default: '1000' }, seed: { type: 'string', default: String(Date.now()) } },
});
const kills = Number(values.kills);
if (!Number.isInteger(kills) || kills < 1) throw new Error('Usage: npm run soak -- [--kills COUNT] [--seed TEXT]');

const root = mkdtempSync(join(tmpdir(), 'trilane-soak-'));
const file = await makeExport(join(root, 'export'));
const moments = new Map<string, number>();
const seen = { moves: 0, exchanges: 0, imports: 0 };

for (let first = 0; first < kills; first += KILLS_A_FOLDER) {
  const dataDir = join(root, `from-kill-${first}`);
  const answered: Answered = { games: new Map(), importedProfiles: new Set() };
  const upgrades = (first / KILLS_A_FOLDER) % 4 !== 3;
  if (upgrades) makeVersionOneFolder(dataDir);
  let version = 0;

  for (let kill = first; kill < Math.min(kills, first + KILLS_A_FOLDER); kill++) {
    const random = new Random(seedFromText(`${values.seed} ${kill}`));
    let moment = upgrades ? 'opening an old database' : 'making a new database';
    if (version < SCHEMA_VERSION && kill - first < OPENING_KILLS_A_FOLDER)
      await killWhileOpening(dataDir, random, kill - first);
    else moment = await killWhilePlaying(dataDir, random, answered, kill % 5 === 4 ? file : null);

    const found = inspect(dataDir, answered, GAMES_IN_IMPORT);
    if (found.faults.length > 0) {
      console.error(`Kill ${kill + 1} of seed ${values.seed}, during ${moment}, left ${dataDir} with these faults:`);
      console.error(found.faults.join('\n'));
      process.exit(1);
    }
    version = found.version;
    if (version < SCHEMA_VERSION) moment += ', unfinished';
    moments.set(moment, (moments.get(moment) ?? 0) + 1);
  }

  for (const { step, view } of answered.games.values()) {
    seen.moves += step;
    if ('exchange' in view && (view.exchange.prize ?? view.exchange.captured)) seen.exchanges++;
  }
  seen.imports += answered.importedProfiles.size;
  remove(dataDir);
}

remove(root);
printTable(
  ['Killed during', 'Kills'],
  [...moments].sort(([, a], [, b]) => b - a),
);
console.log(`Seed ${values.seed}: ${seen.moves} answered moves, ${seen.exchanges} exchanges, ${seen.imports} imports.`);
console.log(`${kills} kills, nothing lost.`);
