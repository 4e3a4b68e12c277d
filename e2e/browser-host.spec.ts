import { playMove, sitDown } from './support/autoplay';
import { expect, test } from './support/fixture';
import { prepare } from './support/prepare';

test('a game played over HTTP goes on after a kill, and its profile downloads', async ({ trilane }) => {
  await prepare(trilane.dataDir);
  let page = await trilane.launch({ reducedMotion: 'reduce' });
  await page.getByRole('button', { name: 'Quit' }).waitFor();
  await playMove(page, await sitDown(page, { kind: 'blackjack', mode: 'practice', seed: 'table 301' }));
  const step = await page.getByTestId('play').getAttribute('data-step');

  page = await trilane.restart('kill');
  await page.getByRole('link', { name: /^Continue/ }).click();
  await expect(page.getByTestId('play')).toHaveAttribute('data-step', step);

  await trilane.goto('/data');
  const { fileName, text } = await trilane.download(() => page.getByRole('button', { name: 'Export' }).click());
  expect(fileName).toMatch(/^trilane-.*\.json$/);
  expect(JSON.parse(text).games).toHaveLength(1);
});

test('Quit ends the host, and the page says so', async ({ trilane }) => {
  await prepare(trilane.dataDir);
  const page = await trilane.launch();
  await page.getByRole('button', { name: 'Quit' }).click();
  await trilane.ended;
  await expect(page.getByText('You can close this window.')).toBeVisible();
});
