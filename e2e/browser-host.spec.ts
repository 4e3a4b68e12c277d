import { writeRedirect } from '../electron/browser/app-window';
import { cacheFolder } from '../electron/hosting/folders';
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

test('the private file leads to the app, and Back does not lead to the file', async ({ trilane }) => {
  await prepare(trilane.dataDir);
  const first = await trilane.launch();
  const redirect = writeRedirect(first.url().split('#')[0], cacheFolder(trilane.dataDir));
  // In a context of its own, since the spec's counts a file as another origin.
  const page = await first.context().browser()!.newPage();
  await page.goto(redirect.href, { waitUntil: 'commit' });
  await page.getByRole('button', { name: 'Quit' }).waitFor();
  const { entries } = await (await page.context().newCDPSession(page)).send('Page.getNavigationHistory');
  expect(entries.map(({ url }) => url)).not.toContain(redirect.href);
  await page.close();
});

test('Quit ends the host, and the page says so', async ({ trilane }) => {
  await prepare(trilane.dataDir);
  const page = await trilane.launch();
  await page.getByRole('button', { name: 'Quit' }).click();
  await trilane.ended;
  await expect(page.getByText('You can close this window.')).toBeVisible();
});
