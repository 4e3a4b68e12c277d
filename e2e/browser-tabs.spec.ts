import { ask, tableAtRest } from './support/autoplay';
import { expect, test } from './support/fixture';
import { prepare } from './support/prepare';

test('seven tabs all work, and follow a setting, a game, a profile and a restore', async ({ trilane }) => {
  const backup = await prepare(trilane.dataDir, async (session) => {
    const { profileId } = await session.ask('profile.create', { name: 'Segunda' });
    await session.ask('profile.switch', { profileId });
    await session.ask('settings.update', { language: 'es' });
    await session.ask('profile.switch', { profileId: 1 });
    await session.ask('game.start', { kind: 'yahtzee', mode: 'regular', level: 'easy' });
    return session.ask('backup.create');
  });
  const first = await trilane.launch({ reducedMotion: 'reduce' });
  const [address] = first.url().split('#');
  async function openTab(route: string) {
    const tab = await first.context().newPage();
    await tab.goto(`${address}#${route}`);
    await expect(tab.getByRole('heading', { level: 1 })).toBeVisible();
    return tab;
  }

  const settings = await openTab('/settings');
  await settings.getByRole('radio', { name: 'Light' }).check();
  await expect.soft(first.locator('html')).toHaveAttribute('data-theme', 'light');

  const history = await openTab('/history');
  const profiles = await openTab('/profiles');
  const player = await openTab('/play/yahtzee/regular');
  const watcher = await openTab('/play/yahtzee/regular');
  const replay = await openTab('/history');
  // It has carried the events for all the others.
  await first.close();

  await player.keyboard.press('r');
  await expect(tableAtRest(player)).toHaveAttribute('data-step', '2');
  await expect(tableAtRest(watcher)).toHaveAttribute('data-step', '2');
  await player.keyboard.press('2');
  await expect(watcher.locator('.board-room [aria-pressed="true"]')).toHaveCount(1);
  await player.getByRole('button', { name: 'Give up' }).click();
  await player.getByRole('dialog').getByRole('button', { name: 'Give up' }).click();
  await expect(watcher.getByRole('button', { name: 'Play again' })).toBeVisible();
  await expect(history.getByRole('main').getByRole('listitem')).toHaveCount(1);
  await replay.goto(`${address}#/replay/1`);
  await expect(replay.getByRole('heading', { level: 1 })).toHaveText('Replay');

  await profiles.getByRole('button', { name: 'Switch' }).click();
  await expect(profiles.getByTestId('toast')).toContainText('Ahora juegas como');
  await expect(history.getByRole('main').getByRole('listitem')).toHaveCount(0);
  for (const tab of [watcher, replay]) await expect(tab.getByRole('link', { name: 'Perfil: Segunda' })).toBeVisible();

  await ask(profiles, 'backup.restore', { name: backup.name, profile: 'all' });
  await expect(watcher.getByTestId('toast').last()).toContainText('A backup was restored');
  await expect(watcher.getByRole('link', { name: /^Continue Yahtzee Lite/ })).toBeVisible();
  await expect(settings.locator('html')).toHaveAttribute('data-theme', 'dark');
});
