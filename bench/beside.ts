import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { RequestOf } from '@shared/contract';
import { Random } from '@shared/core/random';
import { seedFromText } from '@shared/core/seed';
import { startBrowserHost } from '../e2e/support/browser-host';
import { plainMove, stepOn } from '../electron/testing/autoplay';
import { httpClient } from '../electron/testing/http-client';
import { ROOT } from '../scripts/launcher/project.js';
import { fillHistory } from './history/fill';
import { exportTo, importFrom } from './history/transfer';
import { formatMs, percentile, printTable } from './report';
import { withFolder } from './ui/pages';

const IMPORTS = 5;
const GAMES_OF_EACH = 120;
const GAMES: Readonly<Record<string, RequestOf<'game.start'>>> = {
  'a battle for stakes': { kind: 'battle', mode: 'regular', rivalId: 'pip' },
  Blackjack: { kind: 'blackjack', mode: 'regular' },
  'the casino': { kind: 'blackjack', mode: 'regular', variant: 'casino', decks: 6 },
  dice: { kind: 'yahtzee', mode: 'regular', level: 'easy' },
};

if (!process.argv[2]) throw new Error('Usage: npm run bench -- beside PATH, which is a built checkout of a release');
const BUILDS = [ROOT, resolve(process.env.INIT_CWD ?? '', process.argv[2])];
const times = new Map<string, number[][]>();

function record(measure: string, build: number, time: number): void {
  if (!times.has(measure)) times.set(measure, [[], []]);
  times.get(measure)?.[build].push(time);
}

await withFolder(async (root) => {
  const file = join(root, 'export.json');
  await fillHistory(join(root, 'full'), 10_000);
  await exportTo(join(root, 'full'), file);
  // It has none of what later versions added.
  writeFileSync(file, readFileSync(file, 'utf8').replace(/"version":\d+/, '"version":2'));
  for (let round = 0; round < IMPORTS; round++) {
    for (const [build, entry] of BUILDS.entries()) {
      record('Importing 10,000 games', build, await withFolder((folder) => importFrom(folder, file, entry)));
    }
  }

  const hosts = await Promise.all(BUILDS.map((path, build) => startBrowserHost(join(root, String(build)), path)));
  const random = new Random(seedFromText('beside'));
  for (const [name, request] of Object.entries(GAMES)) {
    for (let played = 0; played < 2 * GAMES_OF_EACH; played++) {
      const client = httpClient(hosts[played % 2].address);
      let game = await client.ask('game.start', request);
      while (!game.outcome) {
        const [isOwn, start] = [!game.waitsForOpponent, performance.now()];
        game = await stepOn(client, game, (view) => plainMove(view, random));
        if (isOwn) record(game.outcome ? 'A last move' : `A move in ${name}`, played % 2, performance.now() - start);
      }
      // Or its review would run during the other build's turn.
      await client.send('coach.review', { gameId: game.gameId, from: 0 });
    }
  }
  await Promise.all(hosts.map((host) => host.stop()));
});

printTable(
  ['Median', 'This checkout', 'The other', 'Ratio'],
  [...times].map(([measure, samples]) => {
    const [own, other] = samples.map((each) => percentile(each, 50));
    return [measure, formatMs(own), formatMs(other), (own / other).toFixed(2)];
  }),
);
