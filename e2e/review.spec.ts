import type { Page } from '@playwright/test';
import { REVIEW_PAGE_SIZE } from '@shared/core/limits';
import { MENU_KINDS } from '@shared/games';
import { expect, test } from './support/fixture';
import { playGame, playOn, prepare } from './support/prepare';
import { answerPuzzle, errorsOf, playBadly, recklessFor } from './support/records';

/** Steps through the line on show, to its end. */
async function stepThrough(page: Page): Promise<void> {
  const line = page.getByTestId('demonstration');
  await expect(line.getByTestId('line-caption')).toContainText('Step forward');
  const steps = await line.locator('.dots i').count();
  await expect(line.getByRole('button', { name: 'A step forward' })).toBeFocused();
  for (let step = 0; step < steps; step++) await page.keyboard.press('ArrowRight');
  await expect(line.getByTestId('line-caption')).toContainText('is destroyed');
  await expect(line.getByTestId('line-ending')).toHaveText(/You win|A tie|You lose/);
}

for (const kind of MENU_KINDS) {
  test(`${kind}: the review marks the worst error, which is then solved as a puzzle`, async ({ trilane }) => {
    const errors = await prepare(trilane.dataDir, async (session) => errorsOf(session, await playBadly(session, kind)));
    const [worst] = errors;
    const percent = (share: number): string => {
      const figure = (100 * share).toFixed(kind === 'yahtzee' ? 1 : 0);
      return share > 0 && Number(figure) === 0 ? '<1%' : share < 1 && Number(figure) === 100 ? '>99%' : `${figure}%`;
    };
    const page = await trilane.launch();
    const [note, verdict] = [page.getByTestId('move-note'), page.getByTestId('verdict')];
    await trilane.goto('/history');
    await page.getByRole('link', { name: 'Review' }).click();

    await expect(note.getByRole('heading')).toHaveText(worst.grade, { ignoreCase: true });
    await expect(note).toContainText(
      new RegExp(`Played${percent(worst.playedShare)}.+Better${percent(worst.bestShare)}`),
    );
    await expect(page.getByTestId('why')).toContainText(/[:.] \w/);
    await expect(page.locator('.chance .ui-badge')).toHaveText('Exact');
    await expect(page.getByTestId('accuracy')).toContainText(/\d+%/);
    await page.getByRole('button', { name: 'Skill or luck?' }).click();
    await expect(page.getByTestId('split')).toContainText(/Your choices\s*cost \d+ point/);
    await page.keyboard.press('Escape');

    if (kind === 'battle') {
      await expect(page.getByTestId('review')).toContainText('the way Pip the Jester really plays (Easy)');
      await page.getByRole('button', { name: 'Show me' }).click();
      await stepThrough(page);
      await page.getByRole('dialog').getByText('Your move', { exact: true }).click();
      await stepThrough(page);
      await page.keyboard.press('Escape');
    }

    await page.getByRole('link', { name: 'Try again' }).click();
    await answerPuzzle(page, worst, worst.played);
    await expect(verdict).toContainText('Not yet');
    await expect(verdict.getByRole('button', { name: 'Show me' })).toHaveCount(Number(kind === 'battle'));
    await expect(verdict).toContainText(
      `is ${percent(worst.playedShare)}, and with the best move ${percent(worst.bestShare)}`,
    );
    await expect(page.getByTestId('choices').getByRole('listitem').first()).toContainText(percent(worst.bestShare));
    await expect(verdict.getByRole('button', { name: 'Try again' })).toBeFocused();
    await page.keyboard.press('Enter');
    await answerPuzzle(page, worst, worst.best!);
    await expect(verdict).toContainText('Solved');
    await page.keyboard.press('Enter');
    await expect(note).toContainText(percent(worst.playedShare));

    await page.getByRole('link', { name: 'Puzzles' }).click();
    const left = errors.filter(({ puzzle }) => puzzle).length - Number(worst.puzzle);
    await expect(page.getByRole('tabpanel')).toContainText(
      left > 0 ? `${left} left to solve` : /All solved|No puzzles/,
    );
  });
}

test('a long sitting is reviewed in pages, and its puzzles follow one another', async ({ trilane }) => {
  const { gameId } = await prepare(trilane.dataDir, async (session) => {
    await errorsOf(session, await playGame(session, { kind: 'blackjack', mode: 'regular' }, recklessFor(30)));
    return playGame(session, { kind: 'blackjack', mode: 'practice' }, recklessFor(REVIEW_PAGE_SIZE + 2));
  });
  const page = await trilane.launch();
  const hands = page.getByRole('group', { name: 'Hands' }).getByRole('button');

  await trilane.goto('/history?tab=puzzles');
  await page.getByRole('link', { name: 'Solve the next' }).click();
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
  await expect(page.getByRole('main')).toContainText('Some errors join Puzzles when you leave the table');
  await page.getByRole('link', { name: 'Back to the table' }).click();
  await expect(page.getByRole('button', { name: 'Next hand' })).toBeVisible();
});
