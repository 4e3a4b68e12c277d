import { FULL_DECK } from '@shared/battle/content/catalog';
import { TABLE_RULES } from '@shared/battle/effects/table-rules';
import { TALENT_IDS } from '@shared/battle/effects/talents';
import { dressed, grown } from '@shared/battle/gauntlet/deck';
import type { BattleView } from '@shared/battle/rules/model';
import { battleRules } from '@shared/battle/rules/rules';
import { setupOf, underRules } from '@shared/battle/rules/table';
import { startGame } from '@shared/core/game';
import { arrange, makeMoves } from '../support/battle';
import type { Foreseen } from '../support/battle-table';
import { findGame, plainMove, rewriteGames } from '../support/prepare';
import { planBattle, RULES_PATH, sitUnderRules } from '../support/table-rules';
import { at, button, click, dialog, inTurn, press, then, type Step, type Tour } from './steps';

/** Those with the longest names and sentences. */
const MOST_CHARMS = {
  me: ['hunters-mark', 'keystone', 'banner', 'lucky-coin'],
  them: ['grudge', 'sling', 'feather', 'new-moon'],
} as const;

export const tableRules: Tour = {
  name: 'table rules',
  async prepare(session) {
    const lateChoice = (views: readonly BattleView[], clashes: number): number =>
      views.findIndex((view) => view.clashes.length >= clashes && view.attacks.length > 0 && view.calls!.length > 0);
    const crowded = planBattle(TABLE_RULES, ({ views }) => lateChoice(views, 7) > 0, {
      charms: MOST_CHARMS,
      policy: plainMove,
    });
    const late = lateChoice(crowded.views, 7);
    const isBlind = ({ clashes, attacks }: BattleView): boolean =>
      clashes.length === 5 && attacks.some(({ defend }) => defend === null);
    const hidden = planBattle(['reserves', 'elements'], ({ views }) => views.some(isBlind));
    const isGifted = ({ attacks, reserves }: BattleView): boolean =>
      attacks.some(({ defend }) => defend === null) && reserves!.them.length > 2;
    const gifted = planBattle(['talents', 'showdown'], ({ views }) => views.some(isGifted), { policy: plainMove });
    const [place] = crowded.moves;
    if (place.type !== 'place') throw new Error('A battle starts with a lineup.');

    await session.ask('settings.update', {
      rulesTaught: [...TABLE_RULES, ...TALENT_IDS].filter((source) => source !== 'elements'),
    });
    const { gameId } = await session.ask('game.start', crowded.start);
    // No battle of the Gauntlet has every rule, so this one is given its charms by hand.
    const charms = `json('${JSON.stringify(MOST_CHARMS)}')`;
    rewriteGames(
      session.dataDir,
      `UPDATE games SET setup = json_set(setup, '$.charms', ${charms}) WHERE id = ${gameId}`,
    );
    const topic = (name: string): Step => click(`.topics [value=${name}]`);
    return [
      at(RULES_PATH, '[data-testid=primer]', 'dialog: a new rule'),
      then('all rules: a lineup', (page) => arrange(page, place.lineup), '.waits'),
      then('all rules: a lineup with a hint', button('i'), '.hint-panel'),
      dialog('all rules and charms', button('l')),
      then(
        'all rules: a value’s working, late on',
        inTurn(
          button('c'),
          (page) => makeMoves(page, crowded.moves.slice(1, late)),
          click('.attack-chip:has(.worked)'),
        ),
        '.value-working',
      ),
      then(
        'all rules: a call, with a hint',
        inTurn(button('i'), (page) => page.locator('.hint-panel').waitFor(), press('4')),
        '.ghost',
      ),
      then('all rules: the result', (page) => makeMoves(page, crowded.moves.slice(late)), '.end-actions'),
      then(
        'two rules: aiming at a face-down card',
        inTurn(
          (page) => sitUnderRules(page, hidden),
          (page) => makeMoves(page, hidden.moves.slice(0, hidden.views.findIndex(isBlind))),
          click('.attack-chip:has-text("?")'),
        ),
        '.could-be',
      ),
      then(
        'talents: marks, an empty lane and three reserves',
        inTurn(
          (page) => makeMoves(page, hidden.moves.slice(hidden.views.findIndex(isBlind))),
          (page) => sitUnderRules(page, gifted),
          (page) => makeMoves(page, gifted.moves.slice(0, gifted.views.findIndex(isGifted))),
          click('.attack-chip:has-text("?")'),
        ),
        '.could-be .talent-sign',
      ),
      dialog('talents: the rival’s deck', button('k')),
      {
        ...at('/help/battle', '[data-topic=reserves]', 'how to play: Reserves'),
        reach: click('.ui-tab-panel .ui-tab:last-child'),
      },
      then('how to play: Talents', topic('talents'), '[data-topic=talents]'),
      then('how to play: Showdown', topic('showdown'), '[data-topic=showdown]'),
      then('how to play: charms', topic('charms'), '[data-topic=charms]'),
    ];
  },
};

const RUN_RULES = ['reserves', 'herald', 'elements', 'talents', 'showdown'] as const;
const RUN_CHARMS = {
  me: ['muster-roll', 'blood-pact', 'tinderbox', 'sickle', 'totem'],
  them: ['press-gang', 'sceptre', 'jesters-cap', 'heirloom', 'falcon-hood'],
} as const;
const MANY_TALENTS = ['blast', 'frenzy', 'monument', 'growth', 'swoop', 'shell', 'inferno', 'venom'];

/** A note on a card's talents lies over the table on purpose. */
const putTipAway: Step = async (page) => {
  await page.mouse.move(0, 0);
  if (await page.locator('.talent-tip').count()) await page.keyboard.press('Escape');
};

/** The most that a run can put on the board. The rival's Undertows sweep the whole hand of six into reserve. */
export const runBattle: Tour = {
  name: 'a run’s battle',
  async prepare(session) {
    const mine = FULL_DECK.slice(0, 6).map((card, at) => ({
      ...grown(card, 2 * at, at - 2),
      talents: MANY_TALENTS.slice(0, at === 0 ? 8 : 9 - at).slice(at % 2),
    }));
    const theirs = FULL_DECK.slice(-8).map((card) => ({
      ...grown(card, 7),
      talents: ['undertow', 'growth', 'growth'],
    }));
    const cards = {
      me: dressed({ deck: mine, charms: RUN_CHARMS.me, coins: 0 }),
      them: dressed({ deck: theirs, charms: RUN_CHARMS.them, coins: 0 }),
    };
    const plain = underRules(setupOf('pip', 'easy', cards), RUN_RULES);
    const talented = (side: 'me' | 'them'): typeof plain.cards.me =>
      plain.cards[side].map((card, at) => ({ ...card, talents: cards[side][at].talents }));
    const setup = { ...plain, charms: RUN_CHARMS, cards: { me: talented('me'), them: talented('them') } };
    let views: BattleView[] = [];
    const isLate = ({ clashes, attacks }: BattleView): boolean => clashes.length >= 6 && attacks.length > 0;
    const { seed, moves } = findGame(
      'battle',
      setup,
      () => views.some(isLate) && views[1].reserves!.me.length === 6,
      (view) => {
        views = [...((view as BattleView).rows.me ? views : []), view as BattleView];
        return plainMove(view);
      },
    ) as Foreseen & { seed: string };
    const late = views.findIndex(isLate);

    const start = { kind: 'battle', mode: 'practice', rivalId: 'pip', level: 'easy' } as const;
    const { gameId } = await session.ask('game.start', { ...start, rules: [...RUN_RULES], seed });
    const { entry } = startGame(battleRules, setup, seed);
    rewriteGames(
      session.dataDir,
      `UPDATE games SET setup = '${JSON.stringify(setup)}' WHERE id = ${gameId};
       UPDATE moves SET entry = '${JSON.stringify(entry)}' WHERE game_id = ${gameId}`,
    );
    return [
      at(RULES_PATH, '.hand-card', 'a hand of six'),
      then('a reserve of six', (page) => makeMoves(page, moves.slice(0, 1)), '.reserve-card.open'),
      then(
        'a long working',
        inTurn((page) => makeMoves(page, moves.slice(1, late)), click('.attack-chip'), putTipAway),
        '.value-working',
      ),
      dialog('five charms a side', button('l')),
    ];
  },
};
