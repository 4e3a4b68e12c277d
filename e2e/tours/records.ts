import { REVIEW_PAGE_SIZE } from '@shared/core/limits';
import { MENU_KINDS } from '@shared/games';
import { dealBattle, playGame, playOn } from '../support/prepare';
import { answerPuzzle, errorsOf, playBadly, recklessFor } from '../support/records';
import { at, button, click, dialog, passAsReviewed, then, toTheEnd, type Screen, type Step, type Tour } from './steps';

export const records: Tour = {
  name: 'records',
  async prepare(session) {
    for (let game = 0; game < 12; game++)
      await playGame(session, { kind: 'yahtzee', mode: 'practice', level: 'normal' });
    const sitting = await playGame(session, { kind: 'blackjack', mode: 'practice' }, recklessFor(REVIEW_PAGE_SIZE + 1));
    const tie = await playOn(
      session,
      (await dealBattle(session, 'pip', ({ view }) => 'rows' in view && view.outcome === 'tie')).game,
    );
    passAsReviewed(session.dataDir);
    const showHoleCard: Step = async (page) => {
      await page.keyboard.press('Home');
      await page.getByRole('switch').click();
      // The shuffle, the new hand and four cards.
      await page.getByRole('slider').fill('5');
    };
    const screens: Screen[] = [];
    for (const kind of MENU_KINDS) {
      const game = await playBadly(session, kind);
      const [worst] = await errorsOf(session, game);
      screens.push(
        { ...at(`/replay/${game.gameId}`, '.board-room > *', `${kind}: the end of a replay`), reach: toTheEnd },
        ...(kind === 'blackjack' ? [then('blackjack: a hidden card shown', showHoleCard, '.hidden-mark')] : []),
        at(`/review/${game.gameId}`, '[data-testid=review]', `${kind}: review`),
        ...(kind === 'battle'
          ? [then('battle: review of the lineup', click('.moves button'), '[data-phase=pick]')]
          : []),
        at(`/puzzle/${game.gameId}/${worst.step}`, '[data-testid=puzzle]', `${kind}: puzzle`),
        then(`${kind}: a puzzle's verdict`, (page) => answerPuzzle(page, worst, worst.played), '[data-testid=verdict]'),
      );
    }
    return [
      { ...at('/history', '[data-testid=history-entry]'), namesThePlayer: true },
      at('/history?tab=puzzles', '[aria-keyshortcuts=n]', 'puzzles'),
      ...screens,
      at(`/review/${sitting.gameId}`, '[data-testid=review]', 'review of a long sitting'),
      { ...at(`/replay/${tie.gameId}`, '[data-phase=over]', 'battle: a tie'), reach: toTheEnd },
      dialog('verify', button('f')),
    ];
  },
};
