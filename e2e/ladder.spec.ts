import type { Page } from '@playwright/test';
import { FULL_DECK } from '@shared/battle/content/catalog';
import { deckOf } from '@shared/battle/campaign/campaign';
import { suggestDeck } from '@shared/battle/campaign/suggest';
import { ask } from './support/autoplay';
import { board, cardName, makeMove, makeMoves, settled } from './support/battle';
import { expect, test } from './support/fixture';
import { prepare } from './support/prepare';
import {
  againstPip,
  beaten,
  beforeBothEndings,
  isWin,
  nearResult,
  newPlayer,
  OTHERS,
  PIP,
  playAs,
} from './support/results';
import { expectFewWords } from './support/words';

const rung = (page: Page, name: string) => page.getByRole('radio', { name });
const captives = (page: Page) => page.getByRole('region', { name: 'Your cards held captive' }).locator('[data-card]');
const cardIds = (cards) => cards.evaluateAll((all) => all.map((card) => card.dataset.card));
const stars = (page: Page) => page.getByRole('region', { name: 'Your stars' });
const terms = (page: Page) => page.getByRole('list', { name: 'At stake' });
const mainButton = (page: Page) => page.locator('.end-actions .is-primary');
const campaignIn = async (page: Page) => (await ask(page, 'collection.get', {})).campaign;

async function toLadder(page: Page) {
  await page.getByRole('link', { name: 'Quit' }).click();
  await page.getByRole('link', { name: 'Card Battle', exact: true }).click();
}

async function hand(page: Page): Promise<string[]> {
  await settled(page);
  await expect(board(page).locator('.hand-card')).toHaveCount(5);
  return cardIds(board(page).locator('.hand-card [data-card]'));
}

test('each result shows what changed, and leads on', async ({ trilane }) => {
  const { tie, win, loss, learner, veteran } = await prepare(trilane.dataDir, async (session) => {
    const players = {
      tie: await nearResult(session, 'Tie', {}, ({ outcome }) => outcome === 'tie', 1),
      win: await nearResult(session, 'Win', { ...againstPip({ wins: 1 }), owned: OTHERS.slice(0, 11) }, isWin, 2),
      loss: await nearResult(
        session,
        'Loss',
        { owned: OTHERS.slice(0, 14), lossRun: 2 },
        ({ outcome }) => outcome === 'loss',
        1,
      ),
      learner: await nearResult(
        session,
        'Learner',
        { owned: OTHERS.slice(0, 11), benched: [OTHERS[10]], lossRun: 2 },
        ({ exchange }) => exchange.captured !== null,
        1,
      ),
      veteran: await newPlayer(session, 'Veteran', { rivals: beaten(2) }),
    };
    // The app closes before the last move has been shown.
    const { moves } = await beforeBothEndings(session);
    const { gameId, step } = await session.ask('game.resume', { kind: 'battle', mode: 'regular' });
    await session.send('game.move', { gameId, step, move: moves[0] });
    return players;
  });
  const page = await trilane.launch();

  await test.step('endings play from the result, once, and again from a trophy', async () => {
    await page.getByRole('button', { name: /^Card backs/ }).click();
    await expect(page.getByRole('radio', { name: /Wayfarer/ })).toBeDisabled();
    await page.getByRole('radio', { name: /The Queen’s/ }).check();
    await expect(page.getByRole('radio', { name: /Three Lanes/ })).not.toBeChecked();
    await page.keyboard.press('Escape');
    for (const name of ['Champion of the Three Lanes', 'Keeper of the Full Deck']) {
      await page.getByRole('dialog', { name }).getByRole('button', { name: 'Continue' }).click();
    }
    await expect(board(page)).toContainText(`${FULL_DECK.length} of ${FULL_DECK.length} cards`);
    await expect(page.getByRole('button', { name: /House rules.*Pip the Jester/ })).toBeFocused();
    await toLadder(page);
    await terms(page).waitFor();
    await page.reload();
    await page.getByRole('button', { name: 'See the full set’s ending again' }).click();
    await expect(page.getByRole('dialog')).toHaveAccessibleName('Keeper of the Full Deck');
    await page.keyboard.press('Escape');
  });

  await test.step('a tie earns half a star', async () => {
    await playAs(trilane, tie.profileId);
    await makeMoves(page, tie.moves);
    await expect(stars(page).getByRole('img')).toHaveAccessibleName('Half a star');
    await expect(stars(page)).toContainText('To open Old Marla Two wins, or a win and another tie.');
    await expect(mainButton(page)).toHaveAccessibleName(/^Play again to open Old Marla/);
    await toLadder(page);
    await expect(rung(page, 'Pip the Jester')).toHaveAccessibleName(/Half a star/);
    await expect(terms(page)).toContainText(`${cardName(PIP.signature)}, with your second win.`);
    await rung(page, 'Pip the Jester').press('ArrowUp');
    await expect(page.locator('.rival-actions')).toContainText('Earn two stars against Pip the Jester');
    await expect(page.getByRole('button', { name: 'Practice' })).toBeHidden();
    await page.getByRole('button', { name: 'Show Pip the Jester' }).click();
    await expect(rung(page, 'Pip the Jester')).toBeChecked();
  });

  await test.step('a second win opens the next rival and brings the gift', async () => {
    const gift = cardName(win.view.exchange.gift!);
    await playAs(trilane, win.profileId, '/ladder');
    await page.getByRole('link', { name: 'Continue against Pip the Jester' }).click();
    await makeMove(page, win.moves[0]);
    await expect(stars(page)).toContainText('Old Marla is open.');
    await makeMove(page, win.moves[1]);
    await expect(board(page).getByRole('figure', { name: 'A gift' })).toContainText(gift);
    await expect(board(page).getByRole('figure', { name: 'A new rival' })).toContainText('Old Marla');
    await expect(page.getByTestId('log').getByText(`Pip the Jester gives you ${gift} as a gift.`)).toHaveCount(1);
    await expect(page.getByRole('button', { name: 'Play again' })).toBeVisible();
    await expect(page.getByRole('link', { name: 'Quit' })).toBeVisible();
    await expect(mainButton(page)).toBeFocused();
    await expect(page.locator('.end-actions').locator('a, button')).toHaveCount(4);
    await expect(mainButton(page)).toContainText('Old Marla, with your best deck');
    await mainButton(page).click();
    await expect(board(page)).toHaveAttribute('data-phase', 'pick');
    await expect(board(page)).toContainText('Old Marla');
    expect(deckOf(await campaignIn(page))).toHaveLength(10);

    await trilane.goto('/ladder?rival=pip');
    await expect(rung(page, 'Bram Ironside')).toHaveAccessibleName(/Locked/);
    await page.getByRole('button', { name: gift }).click();
    await expect(page.getByRole('dialog')).toContainText('A gift from Pip the Jester, yours since');
    await page.keyboard.press('Escape');
  });

  await test.step('a third loss in a row offers the best deck, in one click', async () => {
    await playAs(trilane, loss.profileId);
    await makeMoves(page, loss.moves);
    await expect(mainButton(page)).toContainText('Use my best deck');
    const best = suggestDeck(await campaignIn(page), 'pip');
    await page.getByRole('button', { name: 'Use my best deck' }).click();
    await expect(board(page)).toHaveAttribute('data-phase', 'pick');
    expect(deckOf(await campaignIn(page)).sort()).toEqual(best.sort());
    await trilane.goto('/ladder');
    await expect(captives(page)).toHaveAttribute('data-card', loss.view.exchange.captured!);
    await expect(terms(page)).toContainText('Free every captive, and take a new card.');
  });

  await test.step('with a small deck it offers a lesson, and a card that leaves the bench is shown', async () => {
    await playAs(trilane, learner.profileId);
    await makeMoves(page, learner.moves);
    const returned = page.getByRole('group', { name: 'Back from your bench' }).locator('[data-card]');
    await expect(returned).toHaveAttribute('data-card', OTHERS[10]);
    await expect(mainButton(page)).toContainText('Take a lesson');
    await expectFewWords(page);
    await mainButton(page).click();
    await expect(page).toHaveURL(/#\/lessons\/./);
  });

  await test.step('gifts for earlier wins are shown once', async () => {
    await playAs(trilane, veteran, '/ladder');
    const dialog = page.getByRole('dialog', { name: 'Cards have arrived for you' });
    await expect(dialog.getByRole('listitem')).toContainText(['A gift from Pip the Jester', 'A gift from Old Marla']);
    await dialog.getByRole('button', { name: 'Continue' }).click();
    await expect.poll(async () => (await ask(page, 'app.status', {})).player!.settings.rewardsSeen).toHaveLength(2);
    await page.reload();
    await page.getByRole('link', { name: 'Lessons' }).click();
    await expect(page).toHaveURL(/#\/lessons$/);
  });
});

test('a loss that points to a lower rival stays short, and no main button replaces a chosen deck', async ({
  trilane,
}) => {
  const chosen = { owned: OTHERS.slice(0, 16), benched: OTHERS.slice(14, 16) };
  const { weak, winner, loser } = await prepare(trilane.dataDir, async (session) => ({
    weak: await nearResult(
      session,
      'Weak',
      { ...againstPip({ wins: 1, ties: 2 }), owned: OTHERS.slice(0, 11), benched: [OTHERS[10]], lossRun: 3 },
      ({ exchange }) => exchange.captured !== null,
      1,
      false,
      'marla',
    ),
    winner: await nearResult(session, 'Winner', { ...againstPip({ wins: 1 }), ...chosen }, isWin, 1),
    loser: await nearResult(session, 'Loser', { ...chosen, lossRun: 2 }, ({ outcome }) => outcome === 'loss', 1),
  }));
  const page = await trilane.launch();

  await playAs(trilane, weak.profileId);
  await makeMoves(page, weak.moves);
  await expect(page.getByRole('group', { name: 'Back from your bench' })).toBeVisible();
  await expect(board(page).locator('.help-note')).toContainText(/Grow stronger first.*gift/);
  await expectFewWords(page);

  for (const [player, rival] of [
    [winner, 'marla'],
    [loser, 'pip'],
  ] as const) {
    await playAs(trilane, player.profileId);
    await makeMoves(page, player.moves);
    await expect(mainButton(page)).toContainText('My Deck');
    await expectFewWords(page);
    await mainButton(page).click();
    await expect(page.getByRole('combobox', { name: 'Against' })).toHaveValue(new RegExp(`^${rival}`));
    await page.getByRole('button', { name: 'Next battle' }).click();
    await expect(page).toHaveURL(/play\/battle/);
    expect((await ask(page, 'game.resume', { kind: 'battle', mode: 'regular' })).view.setup.rivalId).toBe(rival);
    expect((await campaignIn(page)).benched).toEqual(chosen.benched);
  }
});

test('practice repeats its deal, and costs nothing', async ({ trilane }) => {
  await prepare(trilane.dataDir);
  const page = await trilane.launch();
  const before = await campaignIn(page);
  await trilane.goto('/ladder');

  async function concedeAndLeave() {
    const dealt = await hand(page);
    await makeMove(page, { type: 'concede' });
    await toLadder(page);
    return dealt;
  }

  const hands: string[][] = [];
  for (const code of ['Rainy Day', '  rainy   day ']) {
    await page.getByRole('button', { name: 'Practice' }).click();
    await page.getByRole('dialog').getByRole('radio', { name: 'Normal' }).check();
    await page.getByRole('button', { name: 'Use a game code' }).click();
    await page.getByLabel('Game code (optional)').fill(code);
    await page.keyboard.press('Enter');
    hands.push(await concedeAndLeave());
  }
  expect(hands[1]).toEqual(hands[0]);
  expect(await campaignIn(page)).toEqual(before);
});

test('Practice on a rival’s page plays that rival, and asks before it takes the place of another’s', async ({
  trilane,
}) => {
  const PRACTICE = { kind: 'battle', mode: 'practice' } as const;
  await prepare(trilane.dataDir, async (session) => {
    await newPlayer(session, 'Guest', { rivals: beaten(1), paid: { 'gift/pip': null } });
    await session.ask('game.start', { ...PRACTICE, rivalId: 'pip', level: 'easy' });
  });
  const page = await trilane.launch();
  await trilane.goto('/ladder?rival=pip');
  await rung(page, 'Old Marla').check();
  await page.getByRole('button', { name: 'Practice' }).click();
  await expect(page.getByRole('link', { name: 'Continue: Pip the Jester' })).toBeVisible();
  await page.getByRole('button', { name: 'Start practice' }).click();
  await page.getByRole('button', { name: 'Discard it and start' }).click();
  await settled(page);
  expect(await ask(page, 'game.resume', PRACTICE)).toMatchObject({ view: { setup: { rivalId: 'marla' } } });
});
