import { CHAPTERS } from '@shared/battle/lessons/lessons';
import { clickMove, makeMoves } from '../support/battle';
import { at, button, click, dialog, idle, press, tabs, then, WITH_MOST_CARDS, type Tour } from './steps';

export const firstLaunch: Tour = {
  name: 'first launch',
  async prepare(session) {
    await session.ask('settings.update', { tutorialDone: false });
    // The last lesson has the most words.
    const [last, ...solved] = CHAPTERS[5].lessons.toReversed();
    for (const { id, answer } of solved) await session.ask('lesson.answer', { lessonId: id, move: answer });
    const gifted = CHAPTERS[6].lessons[3];
    return [
      { ...at('/', '.menu-dock', 'menu'), namesThePlayer: true },
      dialog('keys', press('?')),
      at('/history', '.empty-actions', 'empty history'),
      at('/history?tab=puzzles', '.empty-actions', 'no puzzles'),
      at('/history?tab=stats', '.empty-actions', 'empty statistics'),
      at('/replay/999', '[role=alert]', 'a game that is not there'),
      at('/start/blackjack', '.game-code'),
      at('/casino', '.bank-chart.empty', 'casino: a first visit'),
      at('/start/yahtzee', '.game-code'),
      at('/help/battle', '.battle-table'),
      ...tabs('/help/battle', ['attack', 'dice', 'exchange', 'ways', 'talents']),
      at('/help/blackjack', '[role=tabpanel] .table-card'),
      at('/help/yahtzee', '[role=tabpanel] .die-face'),
      { ...at('/settings', '.settings'), namesThePlayer: true },
      at('/about', '.credits'),
      dialog('licences', click('.ui-panel-actions button')),
      at('/ladder', '.hand-card', 'the first battle'),
      then(
        'the first battle: striking back',
        (page) => makeMoves(page, [{ type: 'place', lineup: ['hedge-sparrow', 'cinder-imp', 'shingle-crab'] }]),
        '.field-card',
      ),
      dialog('the first prize', button('x')),
      then('the first battle: the result', idle, 'nav [aria-keyshortcuts=q]'),
      at('/lessons', '.chapter'),
      at(`/lessons/${last.id}`, '.field-card', 'a lesson'),
      then('a lesson: solved', (page) => clickMove(page, last.answer), '.result-banner'),
      at(`/lessons/${gifted.id}`, '.field-card', 'a lesson on talents'),
      then('a lesson on talents: solved', (page) => clickMove(page, gifted.answer), '.result-banner'),
      at(`/ladder?rival=${WITH_MOST_CARDS.id}`, '.rival-actions .lock', 'a locked rival'),
      then('the first rival', click('.rival-actions .main'), '[aria-keyshortcuts=b]'),
      dialog('practice', button('p')),
      then('a battle for stakes', button('b'), '.hand-card'),
    ];
  },
};
