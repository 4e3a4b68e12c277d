import { expect, onTestFinished, test, vi } from 'vitest';
import { Random } from '@shared/core/random';
import { seedFromText } from '@shared/core/seed';
import { damageEachPage, DAMAGES, playForDamage } from '../../testing/damage';
import { temporaryFolder } from '../../testing/fixtures';

const ROUNDS = Number(process.env.DAMAGE_ROUNDS ?? 3);

test('whichever page is damaged, the app starts, keeps the file, and recovers every game that can be read', async () => {
  const random = new Random(seedFromText(`damage ${process.env.PROPERTY_SEED ?? ''}`));
  const sound = temporaryFolder();
  await playForDamage(sound, ROUNDS, random);
  vi.useFakeTimers({ toFake: ['setTimeout', 'setInterval', 'clearTimeout', 'clearInterval'] });
  onTestFinished(() => vi.useRealTimers());

  const damage = (page) => random.pick(Object.values(DAMAGES))(page, random);
  const trials = await Array.fromAsync(
    damageEachPage(sound, temporaryFolder(), damage, () => vi.advanceTimersByTimeAsync(5000)),
  );
  const faults = trials.flatMap(({ page, use, faults }) => faults.map((text) => `${page} (${use?.owner}): ${text}`));
  expect(faults).toEqual([]);

  const ofIndexes = trials.filter(({ use }) => use?.isIndex);
  const lost = trials.map(({ gamesLost }) => gamesLost);
  expect(ofIndexes.length).toBeGreaterThan(5);
  expect(ofIndexes.filter(({ gamesLost }) => gamesLost > 0)).toEqual([]);
  expect(Math.max(...lost)).toBeGreaterThan(0);
  console.log({
    pages: trials.length,
    games: trials.find(({ use }) => use?.isIndex).recovery.games,
    indexPages: ofIndexes.length,
    pagesThatCostNoGame: lost.filter((count) => count === 0).length,
    meanGamesLost: lost.reduce((sum, count) => sum + count) / lost.length,
    mostGamesLost: Math.max(...lost),
  });
}, 600_000);
