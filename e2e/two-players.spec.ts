import type { Page } from '@playwright/test';
import { duoSetup } from '@shared/battle/campaign/setups';
import { LANES } from '@shared/battle/content/card';
import { RIVALS } from '@shared/battle/content/rivals';
import type { BattleMove } from '@shared/battle/rules/model';
import { sideToMove, type BattleTable } from '@shared/battle/rules/table';
import { playAtRandom } from '@shared/battle/testing/random-play';
import { seedFromText } from '@shared/core/random';
import { unwrap } from '@shared/core/result';
import { otherSide, SIDES, type Side } from '@shared/core/terms';
import { ask, tableAtRest } from './support/autoplay';
import { cardName } from './support/battle';
import { expect, test } from './support/fixture';
import { playGame, prepare } from './support/prepare';

const NAMES = { me: 'Ana', them: 'Ben' };
/** No card is in both, and each has cards that are not drawn. */
const DECKS = { me: RIVALS[0].deck, them: RIVALS[9].deck };
const RULES = ['reserves'] as const;

const curtain = (page: Page) => page.getByTestId('curtain');
const announcer = (page: Page) => page.getByTestId('announcer');

async function forTwo(page: Page, game: string) {
  await page.getByRole('link', { name: game, exact: true }).click();
  await page.getByRole('link', { name: 'Two players' }).press('Enter');
}

async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Presses the keys of one move, and waits until it has been shown. */
async function makeStep(page: Page, ...keys: string[]) {
  const step = Number(await tableAtRest(page).getAttribute('data-step'));
  await press(page, ...keys);
  await expect(tableAtRest(page)).toHaveAttribute('data-step', String(step + 1));
}

function keysFor(move: BattleMove, table: BattleTable, seat: Side): string[] {
  const laneKey = (lane: (typeof LANES)[number]) => 'asd'[LANES.indexOf(lane)];
  if (move.type === 'attack') return [String(LANES.indexOf(move.from) + 1), laneKey(move.to)];
  if (move.type === 'call') {
    return [String(table.reserves![seat].findIndex(({ card }) => card.id === move.card) + 4), laneKey(move.lane)];
  }
  if (move.type !== 'place') throw new Error(`No keys for ${move.type}`);
  const cardKey = (card: string) => String(table.hands[seat].findIndex(({ id }) => id === card) + 1);
  return [...move.lineup.flatMap((card, at) => [cardKey(card), laneKey(LANES[at])]), 'c'];
}

/**
 * That seat's hidden cards which the page gives away, in a node, an attribute or an accessible name. Decks are public,
 * so the page may list a hidden card just as it lists one that was never drawn, and in no other way.
 */
async function givenAway(page: Page, table: BattleTable, seat: Side): Promise<string[]> {
  const texts = [await page.content(), await page.locator('body').ariaSnapshot()];
  const mentions = (id: string) => texts.flatMap((text) => [id, cardName(id)].map((word) => text.split(word).length));
  const drawn = table.hands[seat].map(({ id }) => id);
  const fought = table.clashes.flatMap(({ attacker, defender }) => [attacker, defender]);
  const neverDrawn = DECKS[seat].find((id) => !drawn.includes(id))!;
  return drawn.filter((id) => !fought.includes(id) && mentions(id).join() !== mentions(neverDrawn).join());
}

test('a battle for two by keyboard: no node or spoken name holds the other seat’s secrets, also after a restart', async ({
  trilane,
}) => {
  const setup = unwrap(duoSetup(DECKS, RULES));
  const callers = (seed: string) =>
    playAtRandom(setup, seed).log.flatMap(({ side, move }) => (move?.type === 'call' ? [side] : []));
  const seed = Array.from({ length: 50 }, (_, n) => `for two ${n}`).find((each) => new Set(callers(each)).size === 2)!;
  const { states, log, end } = playAtRandom(setup, seed);
  await prepare(trilane.dataDir, (session) => {
    session.nextSeeds.push(seedFromText(seed));
    return session.ask('game.start', { kind: 'battle', mode: 'duo', names: NAMES, decks: DECKS, rules: RULES });
  });
  let page = await trilane.launch();
  const resume = async () => {
    await page.getByRole('link', { name: 'Continue for two' }).waitFor();
    await press(page, 'c');
  };
  await resume();

  async function liftFor(seat: Side, table: BattleTable) {
    await expect(curtain(page).getByRole('button', { name: `I am ${NAMES[seat]}` })).toBeFocused();
    await expect(announcer(page)).toContainText(`Pass the screen to ${NAMES[seat]}`);
    for (const side of SIDES) expect(await givenAway(page, table, side)).toEqual([]);
    await press(page, 'g');
    await expect(announcer(page).locator('.passage').last()).toContainText(`${NAMES[seat]}’s turn`);
    expect(await givenAway(page, table, otherSide(seat))).toEqual([]);
  }

  const firstCall = log.findIndex(({ move }) => move?.type === 'call');
  let ownCardsFound = 0;
  for (const [at, { table }] of states.slice(0, -1).entries()) {
    const seat = sideToMove(table)!;
    await tableAtRest(page).waitFor();
    if (await curtain(page).isVisible()) await liftFor(seat, table);
    if (at === 1) {
      await page.reload();
      await liftFor(seat, table);
    } else if (at === firstCall) {
      page = await trilane.restart('kill');
      await resume();
      await liftFor(seat, table);
      await expect(page.getByTestId('log')).toContainText(`${NAMES[otherSide(seat)]} calls a face-down card`);
    }
    // Whoever sees more of a hidden card than of the rest is its owner: the search works.
    ownCardsFound += (await givenAway(page, table, seat)).length;
    expect(await givenAway(page, table, otherSide(seat))).toEqual([]);
    const words = await page.locator('.rival-panel, .player-panel, .prompt-note, .log').allInnerTexts();
    expect(words.join(' ')).not.toMatch(/\b(you|your|rival)\b/i);
    await makeStep(page, ...keysFor(log[at + 1].move!, table, seat));
  }
  expect(ownCardsFound).toBeGreaterThan(15);

  const [result, score] = {
    win: ['Ana wins', 'Ana: 1 · Ben: 0'],
    loss: ['Ben wins', 'Ana: 0 · Ben: 1'],
    tie: ['Tie', 'Ana: 0 · Ben: 0 · 1 tie'],
  }[end.outcome!];
  await expect(page.locator('.result-banner')).toContainText(result);
  await press(page, 'p');
  await expect(curtain(page)).toContainText('Pass the screen to Ana');
  await expect(page.getByTestId('running-score')).toContainText(score);
  const { latest } = await ask(page, 'duo.options', { kind: 'battle' });
  expect(latest).toMatchObject({ deck: DECKS.me, theirDeck: DECKS.them, tableRules: RULES });
});

test('two people set up a battle under Open, which has no curtain once it has begun, and the second concedes', async ({
  trilane,
}) => {
  await prepare(trilane.dataDir, (session) => session.ask('profile.create', { name: 'Ben' }));
  const page = await trilane.launch();
  await forTwo(page, 'Card Battle');
  await page.getByLabel('Name of player 1').fill('Ana');
  await page.getByLabel('Name of player 2').fill(' ana');
  await press(page, 'Enter');
  await expect(page.getByRole('alert')).toContainText('The two names look the same');
  await page.getByLabel('Name of player 2').fill(' Ben ');
  const second = page.getByRole('group', { name: 'Player 2' });
  await expect(second).toContainText('7 cards, as strong as the other deck');
  await second.getByLabel('Deck').selectOption({ label: 'Ben’s deck' });
  await page.getByRole('checkbox', { name: /^Open/ }).check();
  await page.getByRole('button', { name: 'Play', exact: true }).click();

  for (const name of ['Ana', 'Ben']) {
    await curtain(page)
      .getByRole('button', { name: `I am ${name}` })
      .click();
    await page.locator('.hand-card').first().waitFor();
    // Another window's change, or a new date, is no reason to drop it.
    await ask(page, 'settings.update', { volume: name.length / 10 });
    await makeStep(page, ...'1a2s3dc');
  }
  const turn = page.locator('.prompt-note');
  await expect(turn).toHaveText(/^(Ana|Ben)’s turn$/);
  if ((await turn.innerText()).toLowerCase().startsWith('ana')) await makeStep(page, '2', 's');
  await expect(turn).toHaveText('Ben’s turn');
  await expect(page.getByRole('button', { name: /Hint|Undo/ })).toHaveCount(0);
  await press(page, 'x');
  await page.getByRole('dialog').getByRole('button', { name: 'Concede' }).click();
  await expect(page.locator('.result-banner')).toHaveText(/Ana wins\s*Ben conceded/);
});

/** While the flag is up, a worker fails as one that cannot be loaded does. */
const breakWorkers = `window.workersFail = true;
window.Worker = class extends Worker {
  postMessage(message) {
    if (window.workersFail) setTimeout(() => this.dispatchEvent(new Event('error')));
    else super.postMessage(message);
  }
}`;

test('a deck that cannot be lent says so and is tried again, and each battle is lent a new one', async ({
  trilane,
}) => {
  await prepare(trilane.dataDir);
  const page = await trilane.launch({ beforeLoad: (context) => context.addInitScript(breakWorkers) });
  const start = page.locator('.duo-setup [type=submit]');
  const seats = page.locator('.duo-setup .seat');
  await forTwo(page, 'Card Battle');
  await seats.first().getByRole('combobox').selectOption({ label: 'A lent deck' });
  await expect(seats.last()).toContainText('No deck could be lent.');
  await expect(seats.last().locator('.deck-fan')).not.toHaveRole('img');
  await start.click();
  await expect(page.getByTestId('toast')).toContainText('No deck could be lent.');

  await page.evaluate('window.workersFail = false');
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(seats.last()).toContainText('as strong as the other deck');
  const lent = await seats.first().locator('.deck-fan').getAttribute('aria-label');
  await start.click();
  await curtain(page).waitFor();
  await trilane.goto('/start/battle/duo');
  await expect(seats.first()).toContainText('as strong as the other deck');
  await expect(seats.first().locator('.deck-fan')).not.toHaveAttribute('aria-label', lent!);
});

test('Yahtzee Lite for two by keyboard, from the menu to History and the next game', async ({ trilane }) => {
  await prepare(trilane.dataDir);
  const page = await trilane.launch();
  await forTwo(page, 'Yahtzee Lite');
  await page.getByLabel('Name of player 1').pressSequentially(' <b>Ana</b> ');
  await press(page, 'Tab');
  await page.keyboard.insertText('נועה');
  await press(page, 'Enter');

  const names = ['<b>Ana</b>', '\u2068נועה\u2069'];
  for (let turn = 0; turn < 10; turn++) {
    await expect(page.getByRole('heading', { name: `${names[turn % 2]}’s turn` })).toBeVisible();
    await expect(page.getByRole('columnheader')).toHaveText(['Category', ...names]);
    await makeStep(page, 'r');
    await makeStep(page, '1', 'r');
    await makeStep(page, 's');
  }
  await expect(page.locator('main')).not.toContainText(/\b(you|your|computer)\b/i);
  await expect(announcer(page)).toContainText(`${names[1]} rolls`);
  const totals = (await page.getByRole('row', { name: 'Total' }).getByRole('cell').allInnerTexts()).map(Number);
  // A game for two takes no game code, so the dice may bring a tie.
  const wins = totals.map((total, at) => Number(total > totals[1 - at]));
  const result = wins.includes(1) ? `${names[wins.indexOf(1)]} wins` : /tie/i;
  await expect(page.getByTestId('result')).toContainText(result);

  await press(page, 'p');
  await expect(page.getByRole('columnheader')).toHaveText(['Category', names[1], names[0]]);
  await expect(page.getByTestId('running-score')).toContainText(`${names[1]}: ${wins[1]} · ${names[0]}: ${wins[0]}`);

  await trilane.goto('/history');
  const entry = page.getByTestId('history-entry');
  await expect(entry.getByRole('heading')).toHaveText(`${names[0]} vs ${names[1]}`);
  await expect(entry).toContainText(result);
  await entry.getByRole('link').press('Enter');
  await page.getByRole('button', { name: 'Verify' }).press('Enter');
  await expect(page.getByRole('dialog')).toContainText('This game was fair');
});

test('unnamed players who have changed seats find their own fields again, and a score is wiped only if they agree', async ({
  trilane,
}) => {
  await prepare(trilane.dataDir, (session) =>
    playGame(session, { kind: 'yahtzee', mode: 'duo', names: { me: 'Player 2', them: 'Player 1' } }),
  );
  const page = await trilane.launch();
  await forTwo(page, 'Yahtzee Lite');
  await expect.soft(page.getByLabel('Name of player 1')).toHaveValue('Player 1');
  await expect.soft(page.getByLabel('Name of player 2')).toHaveValue('Player 2');
  await page.getByRole('switch', { name: 'Start the score again' }).click();
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await page.getByRole('button', { name: 'Start from nothing' }).click();
  await expect(tableAtRest(page).getByTestId('running-score')).toContainText('Player 1: 0 · Player 2: 0');
});
