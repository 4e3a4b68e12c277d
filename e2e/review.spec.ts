import { REVIEW_PAGE_SIZE } from '@shared/contract/limits';
import { GAME_KINDS } from '@shared/games';
import { expect, test } from './support/fixture';
import { playGame, playOn, prepare } from './support/prepare';
import { answerPuzzle, errorsOf, playBadly, recklessFor } from './support/records';

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

for (const kind of GAME_KINDS) {
  test(`${kind}: the review marks the worst error, which is then solved as a puzzle`, async ({ trilane }) => {
    const errors = await prepare(trilane.dataDir, async (session) => errorsOf(session, await playBadly(session, kind)));
    const [worst] = errors;
    const page = await trilane.launch();
    const [note, verdict] = [page.getByTestId('move-note'), page.getByTestId('verdict')];
    await trilane.goto('/history');
    await page.getByRole('link', { name: 'Review' }).click();

    await expect(note.getByRole('heading')).toHaveText(worst.grade, { ignoreCase: true });
    await expect(note).toContainText(
      new RegExp(`Played${percent(worst.playedShare)}.+Better${percent(worst.bestShare)}`),
    );
    await expect(page.getByTestId('why')).toContainText(':');
    await expect(page.locator('.chance .ui-badge')).toHaveText(kind === 'battle' ? 'Estimate' : 'Exact');
    await expect(page.getByTestId('accuracy')).toContainText(/\d+%/);
    const [start, skill, luck, result] = (await page.getByTestId('split').locator('.number').allTextContents()).map(
      (text) => Number.parseInt(text),
    );
    expect(skill).toBeLessThan(0);
    expect(start + skill + luck).toBe(result);

    await page.getByRole('link', { name: 'Try again' }).click();
    await answerPuzzle(page, worst, worst.played);
    await expect(verdict).toContainText('Not yet');
    await expect(verdict).toContainText(
      `worth ${percent(worst.playedShare)}, and the best ${percent(worst.bestShare)}`,
    );
    await expect(page.getByTestId('choices').getByRole('listitem').first()).toContainText(percent(worst.bestShare));
    await expect(verdict.getByRole('button', { name: 'Try again' })).toBeFocused();
    await page.keyboard.press('Enter');
    await answerPuzzle(page, worst, worst.best);
    await expect(verdict).toContainText('Solved');
    await page.keyboard.press('Enter');
    await expect(note).toContainText(percent(worst.playedShare));

    await page.getByRole('link', { name: 'Puzzles' }).click();
    await expect(page.getByTestId('puzzle-entry')).toHaveCount(errors.length);
    await expect(page.getByTestId('puzzle-entry').filter({ hasText: 'Solved' })).toHaveCount(1);
  });
}

test('a long sitting is reviewed in pages, and its puzzles follow one another', async ({ trilane }) => {
  const { gameId } = await prepare(trilane.dataDir, async (session) => {
    await errorsOf(session, await playBadly(session, 'blackjack'));
    return playGame(session, { kind: 'blackjack', mode: 'practice' }, recklessFor(REVIEW_PAGE_SIZE + 2));
  });
  const page = await trilane.launch();
  const hands = page.getByRole('group', { name: 'Hands' }).getByRole('button');

  await trilane.goto('/puzzles');
  await page.getByRole('button', { name: 'Solve the next' }).click();
  await expect(page.getByTestId('puzzle')).toBeVisible();
  const first = page.url();
  await page.getByRole('button', { name: 'Next puzzle' }).click();
  await expect(page).not.toHaveURL(first);
  await expect(page).toHaveURL(/#\/puzzle\//);

  await trilane.goto(`/review/${gameId}`);
  await expect(hands).toHaveCount(REVIEW_PAGE_SIZE);
  await page.keyboard.press('PageDown');
  await expect(hands).toHaveCount(2);
  await hands.last().click();
  await expect(page.getByRole('heading', { name: `Hand ${REVIEW_PAGE_SIZE + 2}` }).first()).toBeVisible();
});

test('one hand is reviewed while the sitting goes on, with a way back to the table', async ({ trilane }) => {
  await prepare(trilane.dataDir, async (session) => {
    const sitting = await session.ask('game.start', { kind: 'blackjack', mode: 'regular' });
    await playOn(
      session,
      sitting,
      recklessFor(9),
      ({ view }) => 'handNumber' in view && view.handNumber > 1 && view.ending === 'bust',
    );
  });
  const page = await trilane.launch();
  await trilane.goto('/play/blackjack/regular');
  await page.getByRole('link', { name: 'Review hand' }).click();

  await expect(page.getByRole('list', { name: 'Your moves' })).toContainText('Hit');
  await expect(page.getByRole('group', { name: 'Hands' })).toHaveCount(0);
  await expect(page.getByRole('main')).toContainText('Its errors join Puzzles when you leave the table');
  await page.getByRole('link', { name: 'Back to the table' }).click();
  await expect(page.getByRole('button', { name: 'Next hand' })).toBeVisible();
});
