import { MAX_CAPTIVES, RIVALS } from '@shared/battle/content/rivals';
import type { BattleMove, BattleView } from '@shared/battle/rules/model';
import { wasForced } from '@shared/battle/rules/prospects';
import { DAILY_BATTLE, type Session } from '../../electron/testing/session';
import { agree, arrange, board, buttonWithKey, makeMoves } from '../support/battle';
import {
  changeCampaign,
  dealBattle,
  findGame,
  hasEvent,
  plainMove,
  playBattleWith,
  playOn,
  type Rehearsal,
} from '../support/prepare';
import { againstPip, beaten, isWin, nearResult, newPlayer, OTHERS, playAs } from '../support/results';
import {
  at,
  button,
  click,
  dialog,
  holdNotice,
  idle,
  inTurn,
  passAsReviewed,
  press,
  then,
  type Screen,
  type Tour,
} from './steps';

function endsOnMyForcedAttack(view: BattleView): boolean {
  const last = view.clashes[view.clashes.length - 1];
  return last.by === 'me' && wasForced(view, last);
}

/** The fullest results, each of a profile of its own. The present one stays active. */
async function ladderResults(session: Session): Promise<Screen[]> {
  const { player } = await session.ask('app.status');
  const captives = OTHERS.slice(-MAX_CAPTIVES);
  const win = await nearResult(session, 'A', againstPip({ wins: 1, ties: 2, captives }), isWin, 1);
  const run = {
    owned: OTHERS.slice(0, 13),
    benched: OTHERS.slice(10, 13),
    lossRun: 2,
    ...againstPip({ wins: 1, captives }),
  };
  const loss = await nearResult(session, 'B', run, ({ outcome }) => outcome === 'loss', 1);
  const opening = await nearResult(session, 'D', { ...againstPip({ ties: 2 }), owned: OTHERS.slice(0, 13) }, isWin, 1);
  const veteran = await newPlayer(session, 'C', { rivals: beaten(RIVALS.length - 1) });
  if (player) await session.ask('profile.switch', { profileId: player.profile.profileId });
  return [
    then('battle: a whole deck on offer', (_, trilane) => playAs(trilane, win.profileId), '.two-rows'),
    then('battle: a prize and a gift', (page) => makeMoves(page, win.moves), '.end-actions'),
    then(
      'battle: a third loss in a row',
      inTurn(
        (_, trilane) => playAs(trilane, loss.profileId),
        (page) => makeMoves(page, loss.moves),
      ),
      '.end-actions',
    ),
    at('/ladder', '.rival-captives', 'a rival with a gift and captives'),
    then(
      'battle: a rival opened, with a crowded deck',
      inTurn(
        (_, trilane) => playAs(trilane, opening.profileId),
        (page) => makeMoves(page, opening.moves),
      ),
      '.end-actions',
    ),
    dialog('gifts for earlier wins', (_, trilane) => playAs(trilane, veteran, '/ladder')),
  ];
}

export const games: Tour = {
  name: 'games',
  async prepare(session) {
    // The fewer the cards, the sooner the coach has a hint.
    changeCampaign(session.dataDir, (campaign) => ({ ...campaign, owned: campaign.owned.slice(0, 6) }));
    await playBattleWith(session, 'pip', 'captured');
    passAsReviewed(session.dataDir);
    await session.ask('game.start', DAILY_BATTLE);
    const practice = await session.ask('game.start', {
      kind: 'battle',
      mode: 'practice',
      rivalId: 'pip',
      level: 'easy',
    });
    const place = plainMove(practice.view);
    if (place.type !== 'place') throw new Error('A battle starts with a lineup.');
    await session.ask('game.start', { kind: 'blackjack', mode: 'regular' });
    await session.ask('game.start', { kind: 'yahtzee', mode: 'regular', level: 'easy' });
    const freesAndWins = (game: Rehearsal): boolean =>
      hasEvent('freed')(game) && hasEvent('prize')(game) && endsOnMyForcedAttack(game.view as BattleView);
    const moves = (await dealBattle(session, 'pip', freesAndWins)).moves as BattleMove[];

    const hasChoice = findGame('blackjack', { variant: 'classic' }, ({ moves }) => moves[0].type === 'stay');
    await session.ask('game.start', { kind: 'blackjack', mode: 'practice', seed: hasChoice.seed });
    const yahtzee = await session.ask('game.start', { kind: 'yahtzee', mode: 'practice', level: 'normal' });
    await playOn(
      session,
      yahtzee,
      plainMove,
      ({ view }) => 'round' in view && view.round === 5 && view.toMove === 'me',
    );

    return [
      at('/', '.continue', 'menu with a game in every slot'),
      at('/play/battle/regular', '.hand-card', 'battle: pick'),
      dialog("the rival's deck", button('k')),
      dialog('fair play', inTurn(click('.seal'), click('[role=dialog] .more'))),
      dialog(
        'how to play',
        inTurn(button('F1'), (page) => page.locator('[role=dialog] [role=tabpanel] h2').waitFor()),
      ),
      dialog('concede', button('x')),
      dialog('a hint that costs', button('i')),
      then(
        'battle: aiming at a face-down card',
        inTurn((page) => makeMoves(page, moves.slice(0, 1)), click('.attack-chip:has-text("?")')),
        '.could-be',
      ),
      then('battle: fallen cards, and a forced attack', (page) => makeMoves(page, moves.slice(1, -2)), '.forced-tag'),
      then('battle: exchange, with a captive freed', (page) => makeMoves(page, moves.slice(-2, -1)), '.prize-card'),
      then(
        'battle: a card won, with achievements',
        inTurn((page) => makeMoves(page, moves.slice(-1)), holdNotice),
        '.end-actions',
      ),
      {
        ...at('/play/battle/practice', '[data-testid=hint]', 'battle: a lineup with a hint'),
        reach: inTurn((page) => arrange(page, place.lineup), button('i')),
      },
      then(
        'battle: choosing a target, with a hint',
        inTurn(
          (page) => buttonWithKey(page, 'c').click(),
          (page) => board(page).locator('.field-card.me.open').first().click(),
          button('i'),
        ),
        '[data-testid=hint]',
      ),

      at('/play/blackjack/practice', '[data-move=hit]', 'blackjack: a choice'),
      then('blackjack: a hint', button('i'), '[data-testid=hint]'),
      then('blackjack: a settled hand', button('s'), '[data-move=deal]'),
      then('blackjack: review of the hand', button('r'), '[data-testid=review]'),
      then('blackjack: the table left', inTurn(button('Escape'), button('l'), agree), '.end-actions'),

      at('/play/yahtzee/practice', '[data-roll]', 'yahtzee: before a roll'),
      then(
        'yahtzee: keeping dice, with a hint',
        inTurn(
          button('r'),
          (page) => page.locator('[aria-keyshortcuts=s]:not([aria-disabled])').waitFor(),
          idle,
          press('1'),
          button('i'),
        ),
        '[data-testid=hint]',
      ),
      then('yahtzee: the result', button('s'), '.end-actions'),
      ...(await ladderResults(session)),
    ];
  },
};
