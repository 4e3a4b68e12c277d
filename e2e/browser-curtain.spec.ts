import { STARTER_CARDS } from '@shared/battle/content/catalog';
import { tableAtRest } from './support/autoplay';
import { expect, test } from './support/fixture';
import { prepare } from './support/prepare';

test('a curtain is up in one tab at most, and an Enter too many does not lift the next', async ({ trilane }) => {
  const [names, decks] = [
    { me: 'Ana', them: 'Ben' },
    { me: STARTER_CARDS, them: STARTER_CARDS },
  ];
  await prepare(trilane.dataDir, (session) => session.ask('game.start', { kind: 'battle', mode: 'duo', names, decks }));
  const first = await trilane.launch();
  await trilane.goto('/play/battle/duo');
  await first.getByRole('button', { name: 'I am Ana' }).click();
  await first.locator('.hand-card').first().click();

  const second = await first.context().newPage();
  await second.goto(first.url());
  const lift = second.getByRole('button', { name: 'I am Ana' });
  await expect(lift).toBeVisible();
  await expect(second.locator('[data-card]')).toHaveCount(0);
  await expect(first.locator('.hand-card')).toHaveCount(5);

  await lift.click();
  await expect(second.getByRole('button', { name: /In the left lane/ })).toBeVisible();
  await expect(first.getByTestId('curtain')).toContainText('Pass the screen to Ana');
  await expect(first.locator('[data-card]')).toHaveCount(0);

  await tableAtRest(second).waitFor();
  for (const key of '2s3d') await second.keyboard.press(key);
  // The page's clock stands still, so the two presses are quick however slow this computer is.
  await second.evaluate(() => {
    performance.now = () => 0;
    Object.defineProperty(Event.prototype, 'timeStamp', { get: () => 0 });
  });
  await second.getByRole('button', { name: 'Confirm' }).press('Enter');
  await expect(second.getByRole('button', { name: 'I am Ben' })).toBeFocused();
  await tableAtRest(second).waitFor();
  const lifts: string[] = [];
  second.on('request', (request) => request.url().endsWith('game.lift') && lifts.push(request.url()));
  await second.keyboard.press('Enter');
  await expect(first.getByTestId('curtain')).toContainText('Pass the screen to Ben');
  await expect(tableAtRest(second).getByTestId('curtain')).toBeVisible();
  expect(lifts).toEqual([]);
});
