import type { Page } from '@playwright/test';
import { LANES, strengthOf, type CardId } from '@shared/battle/content/card';
import { cardById, FULL_DECK } from '@shared/battle/content/catalog';
import { ask, playToEnd } from './support/autoplay';
import { board, cardName, fieldCard, makeMove, makeMoves, prizeCard, settled } from './support/battle';
import { resumeBattle, sitAtBattle } from './support/battle-table';
import { expect, test } from './support/fixture';
import { playBattleWith, prepare } from './support/prepare';
import { expectFewWords } from './support/words';

const owned = async (page: Page) => (await ask(page, 'collection.get', {})).campaign.owned;
const strength = (id: CardId) => strengthOf(cardById(id));
const heading = (page: Page, name: string) => board(page).getByRole('heading', { name, exact: true });
const logged = (page: Page) => page.getByTestId('log').getByRole('listitem');
const spoken = (page: Page) => page.getByTestId('announcer').locator('p');

test('a win, restarted in the middle and in the exchange, goes on unchanged and takes a card', async ({ trilane }) => {
  const battle = await sitAtBattle(
    trilane,
    ({ view }) =>
      view.outcome === 'win' &&
      view.exchange.offer.length > 1 &&
      view.clashes.at(-1)!.by === 'me' &&
      // A card that is stronger than none may be ranked by its talent instead.
      view.exchange.offer.every((id) => view.setup.deck.some((own) => strength(own) < strength(id))),
  );
  const { moves, view } = battle;
  let { page } = battle;
  const prize = view.exchange.prize!;

  for (const stretch of [moves.slice(0, 2), moves.slice(2, -1)]) {
    await makeMoves(page, stretch);
    // The last blow was aimed, and its replies must go with the field.
    if (await heading(page, 'Victory').isVisible()) expect(await page.locator('.replies-panel').count()).toBe(0);
    const before = await board(page).ariaSnapshot();
    await trilane.restart('kill');
    page = await resumeBattle(trilane);
    expect(await board(page).ariaSnapshot()).toBe(before);
  }

  await expect(heading(page, 'Victory')).toBeVisible();
  await expect(board(page).locator('.prize-card')).toHaveCount(view.exchange.offer.length);
  for (const id of view.exchange.offer) await expect(prizeCard(page, id)).toHaveAccessibleName(/in your deck\./);
  await expectFewWords(page);
  await prizeCard(page, prize).click();
  await page.getByRole('button', { name: `Take ${cardName(prize)}` }).dblclick();
  await expect(board(page)).toContainText(`8 of ${FULL_DECK.length} cards`);
  await expectFewWords(page);
  expect(await owned(page)).toContain(prize);

  await page.getByRole('button', { name: 'Play again' }).click();
  await expect(board(page).getByRole('button', { name: /In your hand/ })).toHaveCount(5);
});

test('a loss costs a card, hides the face-down cards until then, and tells each event once', async ({ trilane }) => {
  const { page, moves, view, events } = await sitAtBattle(
    trilane,
    ({ view: { exchange, rows, hand, clashes } }) =>
      exchange.captured !== null &&
      clashes.some(({ dice }) => dice) &&
      rows.them!.every(({ card }) => hand.every(({ id }) => id !== card!.id)),
  );

  const inPlay = [...view.hand, ...view.rows.them!.map(({ card }) => card!)].map(({ id }) => id);
  const unplaced = cardName(view.setup.theirDeck.find((id) => !inPlay.includes(id))!);
  let hiddenSeen = 0;
  for (const move of moves.slice(0, -1)) {
    await expectFewWords(page);
    await makeMove(page, move);
    const html = await page.locator('body').innerHTML();
    for (const [index, lane] of LANES.entries()) {
      const { id } = view.rows.them![index].card!;
      const name = cardName(id);
      const hidden = (await fieldCard(page, 'them', lane).textContent())!.includes('face down');
      expect(html.includes(id)).toBe(!hidden);
      // It is named among the cards that it could be, no more often than one that was never placed.
      if (hidden) expect(html.split(name)).toHaveLength(html.split(unplaced).length);
      hiddenSeen += Number(hidden);
    }
  }
  expect(hiddenSeen).toBeGreaterThan(1);
  await makeMove(page, moves.at(-1)!);

  await expectFewWords(page);
  const lost = view.exchange.captured!;
  await expect(heading(page, 'Defeat')).toBeVisible();
  await expect(board(page).getByRole('figure', { name: 'Taken captive' })).toContainText(cardName(lost));
  expect(await owned(page)).toEqual(view.setup.stakes!.owned.filter((id) => id !== lost));

  // The deal was made before the app was opened, so it is in the log but not spoken.
  await expect(logged(page)).toHaveCount(events.filter(({ type }) => type !== 'scored').length);
  await expect(spoken(page).last()).toHaveText(await logged(page).last().innerText());
  const said = await spoken(page).allTextContents();
  expect(said.filter((line) => !line.includes('goes to the'))).toEqual((await logged(page).allTextContents()).slice(1));
  expect(said.join()).toMatch(/dice show/);
});

test('the far corner is out of reach, and a tie says why no card changes hands', async ({ trilane }) => {
  const { page, moves } = await sitAtBattle(trilane, ({ view }) => view.outcome === 'tie' && view.first === 'me');

  await makeMove(page, moves[0]);
  await fieldCard(page, 'me', 'left').click();
  await expect(fieldCard(page, 'them', 'right')).toHaveAccessibleName(/Out of reach/);
  await settled(page);
  await playToEnd(page, { kind: 'battle', mode: 'regular' });

  await expect(heading(page, 'Tie')).toBeVisible();
  await expect(logged(page).last()).toHaveText('After a tie there is no exchange.');
  await expectFewWords(page);
  expect(await owned(page)).toHaveLength(7);
  await page.getByRole('button', { name: 'Play again' }).click();
  await expect(heading(page, 'Pick three cards')).toBeVisible();
});

test('the rival’s deck is open to see, and conceding asks first', async ({ trilane }) => {
  const { page } = await sitAtBattle(trilane, () => true);

  await page.getByRole('button', { name: 'Rival’s deck' }).click();
  await expect(page.getByRole('dialog').getByRole('img', { name: /Attack: left/ })).toHaveCount(9);
  await page.keyboard.press('Escape');

  await page.getByRole('button', { name: 'Concede' }).click();
  await expect(page.getByRole('dialog')).toContainText('any one of the five cards that you drew');
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(board(page)).toHaveAttribute('data-phase', 'pick');
  await makeMove(page, { type: 'concede' });
  await expect(heading(page, 'Defeat You conceded')).toBeVisible();
  expect(await owned(page)).toHaveLength(6);
});

test('a win shows the captive that comes home, even if the prize is declined', async ({ trilane }) => {
  await prepare(trilane.dataDir, (session) => playBattleWith(session, 'pip', 'captured'));
  const { page, moves, view } = await sitAtBattle(trilane, (battle) => battle.view.exchange.prize !== null);

  await makeMoves(page, moves.slice(0, -1));
  await expect(page.getByRole('group', { name: 'Coming home' })).toContainText(cardName(view.exchange.freed[0]));
  await makeMove(page, { type: 'take', card: null });
  await expect(board(page)).toContainText('Left on the table');
  expect(await owned(page)).toHaveLength(7);
});

test('a hint values lineups and attacks on the board', async ({ trilane }) => {
  const { page } = await sitAtBattle(trilane, ({ view }) => view.first === 'me');
  const hint = board(page).getByRole('group', { name: 'Hint' });

  await page.keyboard.press('i');
  await page.getByRole('button', { name: 'Show hint' }).click();
  await expect(hint).toContainText(/Exact.*the way Pip the Jester really plays/);
  await page.keyboard.press('e');
  await expect(page.getByTestId('line-caption')).toContainText('Place ');
  await page.keyboard.press('Escape');
  await expect(board(page).getByRole('button', { name: /Hint: best in the/ })).toHaveCount(3);
  await page.getByRole('button', { name: 'Use the best' }).click();
  await expect(board(page).getByRole('button', { name: /In the (\w+) lane\. Hint: best in the \1 lane/ })).toHaveCount(
    3,
  );
  await expect(hint).toHaveText(/Best lineup\s+(\d+%)\s*Your lineup\s+\1/);
  await page.keyboard.press('c');
  await expect(board(page)).toHaveAttribute('data-phase', 'battle');
  await settled(page);
  await expect(hint).toBeHidden();

  await page.keyboard.press('i');
  await expect(board(page).locator('.attack-hints .hint-value')).toHaveText(Array(7).fill(/\d+%/));
  await expect(hint.getByText(/attacks (left|center|right)/)).toHaveCount(3);
  await expect(page.locator(':focus')).toHaveAccessibleName(/Hint: \d+%, the best choice/);
});

test('How to Play lets the reader try the reach, the dice and the exchange', async ({ trilane }) => {
  await prepare(trilane.dataDir);
  const page = await trilane.launch();
  await trilane.goto('/help/battle');
  const open = (name: string) => page.getByRole('tablist', { name: 'Topics' }).getByRole('tab', { name }).click();

  await open('Battle');
  await page.getByRole('button', { name: /^Your left lane/ }).click();
  await expect(page.getByTestId('meetings').getByRole('definition')).toHaveText([
    `Attack center ${cardById('squall-harpy').attack[1]} meets defend center ${cardById('pale-spectre').defend[1]}`,
    `Attack right ${cardById('squall-harpy').attack[2]} meets defend left ${cardById('jasper-scarab').defend[0]}`,
    'Out of reach',
  ]);

  await open('Equal values');
  await page.getByRole('button', { name: 'Attack and roll' }).click();
  await expect(page.getByRole('button', { name: /center lane, destroyed/ })).toHaveCount(1);
  await expect(spoken(page).last()).toContainText('dice show');

  await open('Exchange');
  await page.getByRole('button', { name: /^Russet Fox.*Stronger than every card/ }).click();
  await page.getByRole('button', { name: 'Take Russet Fox' }).click();
  await expect(page.getByRole('figure', { name: 'A new card is yours' })).toBeVisible();
});
