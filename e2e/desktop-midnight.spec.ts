import { ask } from './support/autoplay';
import { makeMove, settled } from './support/battle';
import { setDate } from './support/clock';
import { expect, test } from './support/fixture';
import { prepare } from './support/prepare';

// Two zones that are a whole day apart, at a time whose date in both has a daily battle.
const [FIRST_DAY, NEXT_DAY] = ['Etc/GMT+12', 'Etc/GMT-12'];

test('the daily challenge follows the date, and its buttons start only what they say', async ({ trilane }) => {
  const practice = { kind: 'battle', mode: 'practice', rivalId: 'pip', level: 'easy' } as const;
  await prepare(trilane.dataDir, (session) => session.ask('game.start', practice));
  const page = await trilane.launch({ reducedMotion: 'reduce' });
  const travelTo = (zone: string) =>
    trilane.electron.evaluate((_, TZ) => void Object.assign(process.env, { TZ }), zone);
  const player = async () => (await ask(page, 'app.status', {})).player!;
  const daily = page.locator('.daily-challenge');
  const toMenu = () => page.getByRole('link', { name: 'Menu' }).click();
  async function play() {
    await daily.click();
    await page.locator('.today-table .is-primary').click();
  }
  await setDate(trilane, '2026-12-30');
  await travelTo(FIRST_DAY);
  const { date } = (await player()).daily;
  await page.reload();

  await play();
  await settled(page);
  await page.getByRole('button', { name: 'Concede' }).click();
  await expect.soft(page.getByRole('dialog')).toContainText('your one attempt');
  await page.getByRole('button', { name: 'Cancel' }).click();
  await toMenu();
  await expect(daily).toContainText('Under way');
  const emblem = await daily.locator('.emblem path').last().getAttribute('d');
  await travelTo(NEXT_DAY);
  await expect.soft(daily).toContainText('Under way (yesterday)');
  await page.reload();
  await expect.soft(daily.locator('.emblem path').last()).toHaveAttribute('d', emblem!);

  await play();
  await makeMove(page, { type: 'concede' });
  await page.getByRole('button', { name: 'Play again' }).click();
  await page.getByRole('dialog', { name: "A new day's challenge" }).getByRole('button', { name: 'Cancel' }).click();

  await toMenu();
  await expect(daily).not.toContainText('Under way');
  expect((await player()).daily.attempted).toBe(false);
  await travelTo(FIRST_DAY);
  await expect(daily).toContainText('Retry for practice');
  await travelTo(NEXT_DAY);
  await expect.soft(daily).not.toContainText('Retry for practice');
  await travelTo(FIRST_DAY);

  await expect(daily).toContainText('Retry for practice');
  await play();
  const question = page.getByRole('dialog', { name: 'A practice game is waiting' });
  await question.getByRole('button', { name: 'Discard it and retry' }).click();
  await settled(page);
  expect((await player()).inProgress).toMatchObject([{ mode: 'practice', dailyDate: date }]);
  await toMenu();
  await expect(daily).toContainText('Continue the retry');
  await play();
  await settled(page);
  await expect(page.getByTestId('toast')).toHaveCount(0);
});
