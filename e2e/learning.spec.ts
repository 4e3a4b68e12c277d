import type { Page } from '@playwright/test';
import { cardFor } from '@shared/battle/campaign/rewards';
import { FIRST_BATTLE_START } from '@shared/battle/campaign/setups';
import { STARTER_CARDS } from '@shared/battle/content/catalog';
import { CHAPTERS } from '@shared/battle/lessons/lessons';
import type { Attack, BattleView } from '@shared/battle/rules/model';
import { ask } from './support/autoplay';
import { board, clickMove, makeMove, settled } from './support/battle';
import { expect, test } from './support/fixture';
import { prepare } from './support/prepare';

const campaignOn = async (page: Page) => (await ask(page, 'collection.get', {})).campaign;
const viewOn = async (page: Page) => (await ask(page, 'game.resume', FIRST_BATTLE_START))!.view as BattleView;
const attack = ({ from, to }: Attack) => ({ type: 'attack', from, to }) as const;
const shownReward = (page: Page, card: string | null) => page.getByRole('dialog').locator(`[data-card="${card}"]`);

test('a new player is led into the first battle, which outlasts a restart and leads on to a real one', async ({
  trilane,
}) => {
  await prepare(trilane.dataDir, undefined, { tutorialDone: false });
  let page = await trilane.launch();
  const prize = cardFor(await campaignOn(page), 'first-battle');
  const note = () => page.getByRole('region', { name: 'First battle' });

  await page.getByRole('link', { name: 'Card Battle', exact: true }).click();
  await expect(note()).toContainText('Three lanes');
  await expect(board(page).locator('.exposed')).toHaveCount(0);
  await expect(page.getByRole('button', { name: /^(Hint|Undo|Concede)$/ })).toHaveCount(0);
  await makeMove(page, { type: 'place', lineup: ['hedge-sparrow', 'cinder-imp', 'shingle-crab'] });
  await expect(note()).toContainText('Strike back');

  page = await trilane.restart('kill');
  await page.getByRole('link', { name: 'Card Battle', exact: true }).click();
  await expect(note()).toContainText('Strike back');
  const { attacks, heldBack } = await viewOn(page);
  // Several cards seem able to attack, so none has been chosen yet.
  await expect(page.getByTestId('announcer')).toContainText('Choose an attacker');
  await makeMove(page, attack(heldBack!.find(({ defend }) => defend === null)!));
  await expect(note()).toContainText('Why guess?');
  await makeMove(page, attack(attacks[0]));
  await expect(note()).toContainText('A failed attack destroys the attacker');
  await makeMove(page, attack((await viewOn(page)).attacks[0]));

  await expect(note()).toContainText('The last card standing wins');
  await expect(page.getByRole('button', { name: 'See your card' })).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(shownReward(page, prize)).toBeVisible();
  const onward = page.getByRole('dialog').getByRole('button', { name: /^Now for real/ });
  await expect(onward).toBeFocused();
  await onward.click();
  await expect(page).toHaveURL(/#\/play\/battle\/regular$/);
  await settled(page);
  const { view } = (await ask(page, 'game.resume', { kind: 'battle', mode: 'regular' }))!;
  expect((view as BattleView).setup.stakes!.owned.toSorted()).toEqual([...STARTER_CARDS, prize].toSorted());
});

test('skipping the first battle pays its prize once, and a chapter’s last lesson pays its card', async ({
  trilane,
}) => {
  const [first, ...rest] = CHAPTERS[0].lessons;
  await prepare(
    trilane.dataDir,
    (session) =>
      Promise.all(rest.map(({ id, answer }) => session.ask('lesson.answer', { lessonId: id, move: answer }))),
    { tutorialDone: false },
  );
  const page = await trilane.launch();
  const before = await campaignOn(page);
  const skip = page.getByRole('button', { name: 'Skip the first battle' });

  await test.step('skipping', async () => {
    await page.getByRole('link', { name: 'Card Battle', exact: true }).click();
    await skip.click();
    await expect(shownReward(page, cardFor(before, 'first-battle'))).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(page.getByRole('link', { name: 'Quit' })).toBeVisible();
    await page.getByRole('button', { name: 'Play again' }).click();
    await skip.click();
    await page.getByRole('link', { name: 'Quit' }).waitFor();
    await trilane.goto('/lessons');
    await page.getByRole('button', { name: 'First battle again' }).click();
    await skip.click();
    await page.getByRole('link', { name: 'Quit' }).waitFor();
    await trilane.goto('/lessons');
    expect((await campaignOn(page)).owned).toHaveLength(before.owned.length + 1);
  });

  await test.step('a wrong answer, its line, and another try', async () => {
    await expect(page.getByRole('progressbar', { name: '3 of 4 solved' })).toBeVisible();
    await page.getByRole('link', { name: 'Continue' }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Straight ahead');
    await clickMove(page, attack({ from: 'left', to: 'left' }));
    await expect(page.getByTestId('verdict')).toContainText('With best play, that loses.');
    await expect(board(page).getByRole('heading', { name: 'Defeat' })).toBeVisible();
    await page.keyboard.press('ArrowLeft');
    await expect(page.getByTestId('line-caption')).toContainText(/Cellar Rat.*Flint Armadillo/);
    expect((await campaignOn(page)).lessons).toHaveLength(3);
    await page.getByRole('button', { name: 'Try again' }).click();
  });

  await test.step('the answer, and the card', async () => {
    await clickMove(page, first.answer);
    await expect(page.getByTestId('verdict')).toContainText('Well played');
    await page.getByRole('button', { name: 'See your card' }).click();
    const card = cardFor(before, 'chapter/1');
    await expect(shownReward(page, card)).toBeVisible();
    expect((await campaignOn(page)).owned).toContain(card);
    await page.keyboard.press('Enter');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Out of reach');
    await page.keyboard.press('Escape');
    await expect(page.getByTestId('chapter').first()).toContainText('Won');
  });
});

test('Talents and Showdown are tried when first met, by the real rules, and a call answers a lesson', async ({
  trilane,
}) => {
  const start = {
    kind: 'battle',
    mode: 'practice',
    rivalId: 'pip',
    level: 'easy',
    rules: ['talents', 'showdown'],
  } as const;
  await prepare(trilane.dataDir, (session) => session.ask('game.start', start), { rulesTaught: ['reserves'] });
  const page = await trilane.launch({ reducedMotion: 'reduce' });
  await trilane.goto('/play/battle/practice/table-rules');
  const told = page.getByTestId('told');
  await expect(told).toContainText('call a reserve');
  for (const key of '2s') await page.keyboard.press(key);
  await expect(told).toContainText(/Shell.*Frenzy/);
  for (const key of '4d') await page.keyboard.press(key);
  await expect(told).toContainText(/Moon Jelly.*Surge/);
  await page.getByRole('button', { name: 'Next: Showdown' }).click();
  for (const key of '1s') await page.keyboard.press(key);
  await expect(told).toContainText('Showdown');
  await page.getByRole('button', { name: 'To the battle' }).click();

  const { id, answer } = CHAPTERS[6].lessons.find((lesson) => lesson.answer.type === 'call')!;
  await trilane.goto(`/lessons/${id}`);
  await clickMove(page, answer);
  await expect(page.getByTestId('verdict')).toContainText('Well played');
  expect((await campaignOn(page)).lessons).toEqual([id]);
});
