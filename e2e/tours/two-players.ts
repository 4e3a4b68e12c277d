import { RIVALS } from '@shared/battle/content/rivals';
import type { GameUpdate } from '@shared/contract/play';
import { MAX_PLAYER_NAME_LENGTH } from '@shared/core/limits';
import { board, clickMove } from '../support/battle';
import { plainMove, playGame, playOn } from '../support/prepare';
import { at, button, idle, inTurn, press, then, WITH_MOST_CARDS, type Step, type Tour } from './steps';

/** The widest name there can be, and one that must stay text. */
const PAIR = { mode: 'duo', names: { me: 'W'.repeat(MAX_PLAYER_NAME_LENGTH), them: '<b>x</b> نور' } } as const;

export const twoPlayers: Tour = {
  name: 'two players',
  async prepare(session) {
    const dice = await playGame(session, { kind: 'yahtzee', ...PAIR });
    const lastTurn = ({ view }: GameUpdate): boolean => 'round' in view && view.cards.them.turns.length === 5;
    await playOn(session, await session.ask('game.start', { kind: 'yahtzee', ...PAIR }), plainMove, lastTurn);
    const decks = { me: WITH_MOST_CARDS.deck, them: RIVALS[0].deck };
    const battle = await session.ask('game.start', { kind: 'battle', ...PAIR, decks, rules: ['reserves', 'herald'] });
    const lift = inTurn(button('g'), (page) => board(page).waitFor(), idle);
    const place = inTurn(...[...'1a2s3d'].map(press), button('c'));
    const liftIfDown: Step = async (page, trilane) => {
      await page.locator('[data-step="3"][data-busy=false]').waitFor();
      if (await page.getByTestId('curtain').isVisible()) await lift(page, trilane);
    };
    const alike: Step = (page) => page.locator('[name=them]').fill(PAIR.names.me.toLowerCase());
    return [
      at('/start/yahtzee/duo', '[role=switch]', 'for two: the dice’s set-up'),
      then('for two: names alike', inTurn(alike, button('p')), '[role=alert]'),
      at('/start/battle/duo', '.deck-fan', 'for two: the battle’s set-up'),
      { ...at('/play/yahtzee/duo', '.tray-die:not([aria-disabled])', 'for two: a roll'), reach: button('r') },
      then('for two: the dice’s result', button('s'), '.end-actions'),
      at('/', '.continue', 'for two: the menu'),
      at('/play/battle/duo', '[data-testid=curtain]', 'for two: the curtain'),
      then('for two: pick', lift, '.hand-card'),
      then('for two: the field', inTurn(place, lift, place, liftIfDown), '.field-card'),
      then('for two: a battle conceded', (page) => clickMove(page, { type: 'concede' }), '.end-actions'),
      at('/history', '.game-tile', 'for two: History'),
      at(`/replay/${dice.gameId}`, '.score-sheet', 'for two: a replay'),
      at(`/replay/${battle.gameId}`, '.hand-card', 'for two: a battle’s replay'),
    ];
  },
};
