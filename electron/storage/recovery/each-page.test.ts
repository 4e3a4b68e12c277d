import { expect, onTestFinished, test, vi } from 'vitest';
import { Random, seedFromText } from '@shared/core/random';
import { damageEachPage, DAMAGES, playEveryMode } from '../../testing/damage';
import { temporaryFolder } from '../../testing/fixtures';
import { remove } from '../files';
import { dataPaths } from '../paths';

const ROUNDS = Number(process.env.DAMAGE_ROUNDS ?? 1);

test.each([
  ['a backup from half way', true],
  ['no backup', false],
])(
  'with %s, no damaged page costs any progress, or a game that has no row on it, and the report is true',
  async (name, hasBackup) => {
    const random = new Random(seedFromText(`damage ${name} ${process.env.PROPERTY_SEED ?? ''}`));
    const sound = temporaryFolder();
    await playEveryMode(sound, ROUNDS, random);
    if (!hasBackup) remove(dataPaths(sound).backups);
    vi.useFakeTimers({ toFake: ['setTimeout', 'setInterval', 'clearTimeout', 'clearInterval'] });
    onTestFinished(() => vi.useRealTimers());

    const damage = (page) => random.pick(Object.values(DAMAGES))(page, random);
    const trials = await Array.fromAsync(
      damageEachPage(sound, temporaryFolder(), damage, () => vi.advanceTimersByTimeAsync(5000)),
    );
    const faults = trials.flatMap(({ page, use, faults }) => faults.map((text) => `${page} (${use?.owner}): ${text}`));
    expect(faults).toEqual([]);

    const lost = trials.map(({ gamesLost }) => gamesLost);
    expect(trials.filter(({ use }) => use?.isIndex).length).toBeGreaterThan(5);
    expect(Math.max(...lost)).toBeGreaterThan(0);
    console.log(name, {
      pages: trials.length,
      pagesThatCostNoGame: lost.filter((count) => count === 0).length,
      meanGamesLost: lost.reduce((sum, count) => sum + count) / lost.length,
      mostGamesLost: Math.max(...lost),
    });
  },
  1_800_000,
);
