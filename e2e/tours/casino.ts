import { valueOf } from '@shared/blackjack/cards';
import { hiLoOf } from '@shared/blackjack/casino/shoe';
import { agree } from '../support/battle';
import { CASINO, EIGHTS, fixDrills, goBroke } from '../support/casino';
import { answerPuzzle, errorsOf } from '../support/records';
import { at, button, click, dialog, idle, inTurn, press, then, type Step, type Tour } from './steps';

export const casino: Tour = {
  name: 'casino',
  spoil: fixDrills,
  async prepare(session) {
    const lost = await goBroke(session);
    const [worst] = await errorsOf(session, lost);
    await session.ask('game.start', { ...CASINO, mode: 'practice', seed: EIGHTS });
    for (const mode of ['regular', 'practice'] as const) await session.ask('game.start', { kind: 'blackjack', mode });
    await session.ask('game.start', { ...CASINO, mode: 'regular', decks: 6 });
    // The longest run of cards that is ever asked.
    for (let asked = 0; asked < 8; asked++) {
      const { question } = await session.ask('drill.next', { drill: 'running', decks: 2 });
      const answer = 'cards' in question ? question.cards.reduce((sum, card) => sum + hiLoOf(valueOf(card)), 0) : 0;
      await session.ask('drill.answer', { drill: 'running', decks: 2, asked, answer });
    }
    const moves = (...keys: string[]): Step => inTurn(...keys.flatMap((key) => [button(key), idle]));
    const tab = (place: number): Step => click(`[role=tab]:nth-child(${place})`);
    const answer: Step = inTurn((page) => page.locator('.drill-desk input').fill('9'), press('Enter'));
    return [
      at('/', '.continue', 'casino: the menu with both tables waiting'),
      at('/casino', '.bank-chart[aria-busy=false] canvas', 'casino: the door'),
      at('/help/blackjack?table=casino', '.chip-stack', 'casino: how to play'),
      at('/play/blackjack/regular/casino', '[data-move=refill]', 'casino: an empty bank'),
      { ...at('/play/blackjack/practice/casino', '[data-testid=edge]', 'casino: the edge'), reach: moves('5', 'e') },
      dialog('casino: how to play, at the table', press('F1')),
      then('casino: a pair, with a hint', moves('d', 'i'), '[data-testid=hint]'),
      then('casino: split hands', moves('p', 'x', 'h'), '[aria-current] .place:nth-child(4)'),
      then('casino: a split, paid', moves('s'), '[data-move=bet]'),
      then('casino: the chart', button('c'), '.strategy-chart .changed'),
      then('casino: the table left', inTurn(button('l'), agree), '.end-actions'),
      at('/history', '.chips-stake', 'casino: History'),
      at(`/review/${lost.gameId}`, '[data-testid=review]', 'casino: review'),
      dialog('casino: skill or luck', button('s')),
      {
        ...at(`/puzzle/${lost.gameId}/${worst.step}`, '[data-testid=verdict]', "casino: a puzzle's verdict"),
        reach: (page) => answerPuzzle(page, worst, worst.played),
      },
      at('/trainer', '[data-move=hit]', 'casino: a hand drilled'),
      then('casino: a hand missed', button('s'), '[data-testid=verdict]'),
      then('casino: a run of cards missed', inTurn(tab(2), answer), '[data-testid=verdict]'),
      then('casino: a true count asked', tab(3), '.true-count'),
      then('casino: the fresh chart', tab(4), '.strategy-chart'),
    ];
  },
};
