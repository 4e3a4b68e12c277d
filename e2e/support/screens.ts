import { writeFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { FULL_DECK } from '@shared/battle/catalog';
import { ALL_WINS, scriptRun } from '@shared/battle/gauntlet/testing/scripted';
import { MAX_CAPTIVES } from '@shared/battle/limits';
import type { BattleMove, BattleView } from '@shared/battle/model';
import { wasForced } from '@shared/battle/prospects';
import { CHAPTERS } from '@shared/battle/lessons/positions';
import { RIVALS } from '@shared/battle/rivals';
import { TABLE_RULES } from '@shared/battle/table-rules';
import { valueOf } from '@shared/blackjack/cards';
import { hiLoOf } from '@shared/blackjack/casino/shoe';
import { REVIEW_PAGE_SIZE } from '@shared/contract/limits';
import type { GameUpdate } from '@shared/contract/play';
import { MAX_PLAYER_NAME_LENGTH } from '@shared/core/limits';
import type { Refusal, RefusalCode } from '@shared/core/result';
import { MENU_KINDS } from '@shared/games';
import { SCHEMA_VERSION } from '../../electron/storage/migrations';
import { dataPaths } from '../../electron/storage/paths';
import { scribbleOn } from '../../electron/testing/damage';
import { openGauntlet, saveRun } from '../../electron/testing/runs';
import type { Session } from '../../electron/testing/session';
import { agree, arrange, board, buttonWithKey, clickMove, makeMoves } from './battle';
import { CASINO, EIGHTS, goBroke } from './casino';
import { beatChampion, clearedRun, until } from './gauntlet';
import type { Trilane } from './fixture';
import {
  changeCampaign,
  dealBattle,
  findGame,
  hasEvent,
  plainMove,
  playBattleWith,
  playGame,
  playOn,
  withDatabase,
  type Rehearsal,
} from './prepare';
import { answerPuzzle, errorsOf, playBadly, recklessFor } from './records';
import { againstPip, beaten, isWin, nearResult, newPlayer, OTHERS, playAs } from './results';
import { planBattle, RULES_PATH, sitUnderRules } from './table-rules';

/** Every screen, game phase and main dialog. The steps work in either language. */

export interface Screen {
  readonly name: string;
  /** Without one, it is reached from the screen before it, whose dialog has been closed. */
  readonly route?: string;
  readonly reach?: (page: Page, trilane: Trilane) => Promise<unknown>;
  /** A selector that is visible once the screen is there. */
  readonly shows: string;
  readonly namesThePlayer?: boolean;
}

/** Screens that share a data folder and a launch. */
export interface Tour {
  readonly name: string;
  readonly prepare: (session: Session) => Promise<readonly Screen[]>;
  /** Runs once the database is closed. */
  readonly spoil?: (dataDir: string) => void;
}

type Step = NonNullable<Screen['reach']>;

const WITH_MOST_CARDS = RIVALS.reduce((most, rival) => (rival.deck.length >= most.deck.length ? rival : most));
const click =
  (selector: string): Step =>
  (page) =>
    page.locator(selector).first().click();
const button = (key: string): Step => click(`[aria-keyshortcuts="${key}"]:not([aria-disabled])`);
const inTurn =
  (...steps: Step[]): Step =>
  async (page, trilane) => {
    for (const step of steps) await step(page, trilane);
  };
const press =
  (key: string): Step =>
  (page) =>
    page.keyboard.press(key);
const toTheEnd = click('.transport > :last-child');
const idle: Step = (page) => page.locator('[data-testid=play][data-busy=false]').waitFor();

/** A notice stays for as long as it has the focus. */
const holdNotice: Step = (page) => page.locator('.toast button').first().focus();

/** A double of the host's report, put in the page's store, for faults that no test can cause on every system. */
const pretend =
  (change: string): Step =>
  (page) =>
    page.evaluate(`{
      const { app } = document.querySelector('#app').__vue_app__.config.globalProperties.$pinia.state.value;
      void Object.assign(app, ${change});
    }`);

const pretendProblem = (problem: Refusal): Step =>
  pretend(`{ status: { ...app.status, problem: ${JSON.stringify(problem)} } }`);

const at = (route: string, shows: string, name = route): Screen => ({ name, route, shows });
const then = (name: string, reach: Step, shows: string): Screen => ({ name, reach, shows });
const dialog = (name: string, reach: Step): Screen => then(`dialog: ${name}`, reach, '[role=dialog]');

/** The tabs after the first of the innermost list of tabs. */
function tabs(screen: string, names: readonly string[], shows = '[role=tabpanel] *'): Screen[] {
  return names.map((name, index) =>
    then(
      `${screen}: ${name}`,
      (page) =>
        page
          .getByRole('tablist')
          .last()
          .getByRole('tab')
          .nth(index + 1)
          .click(),
      shows,
    ),
  );
}

/** Gives these games an accuracy without the coach, which would think for seconds about each. */
function passAsReviewed(dataDir: string): void {
  withDatabase(dataDir, (db) =>
    db.run("UPDATE games SET reviewed = 1, accuracy = 0.8 WHERE status = 'finished' AND NOT reviewed"),
  );
}

function endsOnMyForcedAttack(view: BattleView): boolean {
  const last = view.clashes[view.clashes.length - 1];
  return last.by === 'me' && wasForced(view, last);
}

const firstLaunch: Tour = {
  name: 'first launch',
  async prepare(session) {
    await session.ask('settings.update', { tutorialDone: false });
    // The last lesson has the most words.
    const [last, ...solved] = CHAPTERS[5].lessons.toReversed();
    for (const { id, answer } of solved) await session.ask('lesson.answer', { lessonId: id, ...answer });
    return [
      { ...at('/', '.menu-dock', 'menu'), namesThePlayer: true },
      dialog('keys', press('?')),
      at('/history', '.empty-actions', 'empty history'),
      at('/puzzles', '.empty-actions', 'no puzzles'),
      at('/stats', '[role=tabpanel] *', 'empty statistics'),
      at('/replay/999', '[role=alert]', 'a game that is not there'),
      at('/start/blackjack', 'main input'),
      at('/casino', '.bank-chart.empty', 'casino: a first visit'),
      at('/start/yahtzee', 'main input'),
      at('/help/battle', '.battle-table'),
      ...tabs('/help/battle', ['attack', 'dice', 'exchange']),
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
      at('/lessons', '.chapter'),
      at(`/lessons/${last.id}`, '.field-card', 'a lesson'),
      then('a lesson: solved', (page) => clickMove(page, { type: 'attack', ...last.answer }), '.result-banner'),
      at(`/ladder?rival=${WITH_MOST_CARDS.id}`, '.rival-actions .lock', 'a locked rival'),
      then('the first rival', click('.rival-actions .main'), '[aria-keyshortcuts=b]'),
      dialog('practice', button('p')),
      then('a battle for stakes', button('b'), '.hand-card'),
    ];
  },
};

const collection: Tour = {
  name: 'collection',
  async prepare(session) {
    await playBattleWith(session, 'pip', 'prize');
    await playBattleWith(session, 'pip', 'captured');
    for (const kind of ['blackjack', 'yahtzee'] as const) await playBadly(session, kind);
    await playGame(session, { ...CASINO, mode: 'regular' });
    await session.ask('backup.create');
    changeCampaign(session.dataDir, (campaign) => {
      const captives = Object.values(campaign.rivals).flatMap((rival) => rival.captives);
      const gained = FULL_DECK.map(({ id }) => id).filter(
        (id, index) => index % 2 === 0 && !captives.includes(id) && !campaign.owned.includes(id),
      );
      const rivals = Object.fromEntries(
        Object.entries(campaign.rivals).map(([id, rival]) => [id, { ...rival, wins: 2 }]),
      );
      return { ...campaign, owned: [...campaign.owned, ...gained], benched: gained.slice(12), rivals };
    });
    // So that the statistics name every rival.
    for (const { id } of RIVALS) {
      await playGame(session, { kind: 'battle', mode: 'regular', rivalId: id }, () => ({ type: 'concede' }));
    }
    // Its button makes the ladder's row of actions the longest that it gets.
    await session.ask('game.start', { kind: 'battle', mode: 'practice', rivalId: 'pip', level: 'easy' });
    passAsReviewed(session.dataDir);
    const winEveryCard: Step = async (_page, trilane) => {
      changeCampaign(trilane.dataDir, (campaign) => ({
        ...campaign,
        owned: FULL_DECK.map(({ id }) => id),
        rivals: Object.fromEntries(RIVALS.map(({ id }) => [id, { wins: 2, ties: 0, captives: [] }])),
      }));
      await trilane.goto('/album');
    };
    return [
      at('/ladder?rival=pip', '[role=dialog]', 'dialog: the end of the ladder'),
      { name: 'a rival with a captive', shows: '.rival-actions' },
      at('/daily', '.month-grid'),
      at('/ladder?rival=isaude', '[aria-keyshortcuts=h]', 'a beaten rival'),
      dialog('house rules', button('h')),
      at('/deck', '.deck-builder'),
      at('/album', '.album-entry'),
      dialog('a card', click('.album-entry button')),
      at('/stats', '.recent-form li'),
      ...tabs('/stats', ['results', 'collection', 'casino', 'scores', 'accuracy', 'luck'], '[role=tabpanel] canvas'),
      then('/stats: a chart as a table', click('.figure-panel button'), '.figure-panel table'),
      then(
        '/stats: results as a table',
        inTurn(click('[role=tab]:nth-child(2)'), click('.results .figure-panel button')),
        '.results table',
      ),
      at('/achievements', 'main li'),
      { ...at('/profiles', '.profile-card'), namesThePlayer: true },
      dialog('name a profile', button('n')),
      dialog('delete a profile', click('.profile-card .actions button:last-child')),
      { ...at('/data', '.backups li'), namesThePlayer: true },
      dialog('restore a backup', click('.backups li button')),
      dialog('delete a backup', click('.backups li button:last-child')),
      dialog('the end of the full set', winEveryCard),
    ];
  },
};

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
      '.help-note',
    ),
    at('/ladder', '.rival-captives', 'a rival with a gift and captives'),
    then(
      'battle: a rival opened, with a crowded deck',
      inTurn(
        (_, trilane) => playAs(trilane, opening.profileId),
        (page) => makeMoves(page, opening.moves),
      ),
      '.help-note',
    ),
    dialog('gifts for earlier wins', (_, trilane) => playAs(trilane, veteran, '/ladder')),
  ];
}

const games: Tour = {
  name: 'games',
  async prepare(session) {
    // The fewer the cards, the sooner the coach has a hint.
    changeCampaign(session.dataDir, (campaign) => ({ ...campaign, owned: campaign.owned.slice(0, 6) }));
    await playBattleWith(session, 'pip', 'captured');
    passAsReviewed(session.dataDir);
    await session.ask('game.start', { kind: 'battle', mode: 'daily' });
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
      at('/', '.waiting a', 'menu with a game in every slot'),
      at('/play/battle/regular', '.hand-card', 'battle: pick'),
      dialog("the rival's deck", button('k')),
      dialog('fair play', inTurn(click('.seal'), click('[role=dialog] .more'))),
      dialog(
        'how to play',
        inTurn(button('F1'), (page) => page.locator('[role=dialog] .battle-table').waitFor()),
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
      then('blackjack: the table left', inTurn(button('Escape'), button('l')), '.end-actions'),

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

const records: Tour = {
  name: 'records',
  async prepare(session) {
    for (let game = 0; game < 9; game++)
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
      at('/puzzles', '[data-testid=puzzle-entry]'),
      ...screens,
      at(`/review/${sitting.gameId}`, '[data-testid=review]', 'review of a long sitting'),
      { ...at(`/replay/${tie.gameId}`, '[data-phase=over]', 'battle: a tie'), reach: toTheEnd },
      dialog('verify', button('f')),
    ];
  },
};

const gauntlet: Tour = {
  name: 'the Gauntlet',
  async prepare(session) {
    const { dataDir } = session;
    const [{ profileId: first }] = await session.ask('profile.list');
    const run = clearedRun();
    /** A profile has one run in progress, so each moment has a player of its own. */
    async function standing(name: string, steps: typeof run, shows: string, reach: Step = idle): Promise<Screen> {
      const profileId = await newPlayer(session, name, {});
      openGauntlet(dataDir);
      saveRun(dataDir, steps);
      const sit: Step = (_, trilane) => playAs(trilane, profileId, '/play/gauntlet/regular');
      return then(`gauntlet: ${name}`, inTurn(sit, idle, reach), shows);
    }
    const offering = (kind: string): typeof run => until(run, ({ offer }) => offer?.kind === kind);
    const cardReward = scriptRun({ outcomes: ['win'], rewards: ['card'] }).slice(0, -1);
    const screens = [
      at('/gauntlet', '.run-outline', 'gauntlet: closed'),
      at('/help/gauntlet', '.road-map'),
      ...tabs('/help/gauntlet', ['rewards', 'charms']),
      await standing('the draft', offering('draft'), '.offer-row'),
      await standing('a card', cardReward, '.struck', inTurn(press('2'), click('.run-kit button'))),
      await standing('a honing', offering('honing'), '.honing-grid', press('1')),
      await standing('a fifth charm', offering('charm'), '.asking', press('3')),
      await standing(
        'two tables',
        until(run, ({ phase, step }) => phase === 'road' && step === 5),
        '.fork',
      ),
      await standing(
        'the champions of the last rank',
        scriptRun({ rank: 5, outcomes: ALL_WINS.slice(1), rewards: ['card', 'card', 'card', 'card'] }),
        '.fork',
      ),
      await standing(
        'a life lost',
        until(run, ({ phase, bouts }) => phase === 'result' && bouts.length === 2),
        '.result-note',
      ),
      dialog('the run', press('r')),
      then('gauntlet: given up', inTurn(press('c'), idle, button('x'), agree), '.end-actions'),
      await standing('a champion’s table', run.slice(0, -2), '.pill'),
      then(
        'gauntlet: cleared',
        inTurn((page) => beatChampion(page, run), button('c')),
        '.end-actions',
      ),
      dialog('the prize', button('g')),
      { ...at('/gauntlet', '.best-run', 'gauntlet: a best run'), reach: click('.rank-list label:last-child') },
      dialog('a practice run', button('p')),
      at('/stats', '.overview', 'gauntlet: statistics'),
      ...tabs('gauntlet: statistics', ['results'], '.inner canvas'),
      {
        ...at('/history', '[role=dialog] li', 'dialog: the battles of a run'),
        reach: click('.game-tile .stake button'),
      },
      then(
        'gauntlet: a champion’s entrance',
        inTurn(click('.game-tile .stake button'), click('[role=dialog] li:last-child a')),
        '.rival-entrance',
      ),
    ];
    await session.ask('profile.switch', { profileId: first });
    return screens;
  },
};

const damage: Tour = {
  name: 'a damaged database',
  async prepare(session) {
    await session.ask('backup.create');
    await session.ask('backup.create');
    return [
      { ...at('/', '.offer', 'the offer of a backup'), namesThePlayer: true },
      dialog('other backups', click('.choices button:nth-child(2)')),
      then('a missing database', pretendProblem({ code: 'database-damaged', detail: { missing: 1 } }), '.offer'),
    ];
  },
  spoil: (dataDir) => writeFileSync(dataPaths(dataDir).database, 'not a database '.repeat(500)),
};

const OTHER_PROBLEMS: readonly RefusalCode[] = [
  'read-only',
  'disk-full',
  'database-locked',
  'file-held',
  'already-running',
  'recovering',
  'folder-gone',
  'name-in-use',
  'storage-failed',
];

const setVersion = (dataDir: string, version: number): void =>
  void withDatabase(dataDir, (db) => db.exec(`PRAGMA user_version = ${version}`));

const closedFolder: Tour = {
  name: 'a folder that cannot be opened',
  async prepare(session) {
    await playBadly(session, 'blackjack');
    await session.ask('backup.create');
    await playBattleWith(session, 'pip', 'prize');
    passAsReviewed(session.dataDir);
    await session.ask('game.start', { kind: 'yahtzee', mode: 'regular', level: 'easy' });
    const retryOnDamage: Step = async (page, { dataDir }) => {
      setVersion(dataDir, SCHEMA_VERSION);
      for (const table of ['moves', 'owned_cards', 'profiles']) scribbleOn(dataDir, table);
      await page.locator('.choices button').first().click();
    };
    const quit: Step = async (page, trilane) => {
      // The window would close before its last screen could be looked at.
      if (trilane.host === 'electron') {
        await trilane.electron.evaluate(({ app }) => void app.once('before-quit', (event) => event.preventDefault()));
      }
      await page.locator('.menu .corner > button').last().click();
    };
    return [
      at('/', '.choices', 'a newer database'),
      ...OTHER_PROBLEMS.map((code) => then(code, pretendProblem({ code }), '.choices')),
      then('the report of a recovery', retryOnDamage, '.findings'),
      then('goodbye', inTurn(click('.choices button'), quit), '.empty-state'),
      then(
        'no answer',
        pretend("{ hasQuit: false, status: null, failure: { code: 'internal-error' } }"),
        '.empty-actions button',
      ),
    ];
  },
  spoil: (dataDir) => setVersion(dataDir, SCHEMA_VERSION + 1),
};

/** Those with the longest names and sentences. */
const MOST_CHARMS = {
  me: ['hunters-mark', 'keystone', 'banner', 'lucky-coin'],
  them: ['grudge', 'sling', 'feather', 'new-moon'],
} as const;

const tableRules: Tour = {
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
    const [place] = crowded.moves;
    if (place.type !== 'place') throw new Error('A battle starts with a lineup.');

    await session.ask('settings.update', { rulesTaught: TABLE_RULES.filter((rule) => rule !== 'elements') });
    const { gameId } = await session.ask('game.start', crowded.start);
    // No battle of the Gauntlet has every rule, so this one is given its charms by hand.
    withDatabase(session.dataDir, (db) =>
      db.run(
        "UPDATE games SET setup = json_set(setup, '$.charms', json(?)) WHERE id = ?",
        JSON.stringify(MOST_CHARMS),
        gameId,
      ),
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
      {
        ...at('/help/battle', '[data-topic=reserves]', 'how to play: Reserves'),
        reach: click('.ui-tab-panel .ui-tab:last-child'),
      },
      then('how to play: charms', topic('charms'), '[data-topic=charms]'),
    ];
  },
};

/** The widest name there can be, and one that must stay text. */
const PAIR = { mode: 'duo', names: { me: 'W'.repeat(MAX_PLAYER_NAME_LENGTH), them: '<b>x</b> نور' } } as const;

const twoPlayers: Tour = {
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
      at('/', '.waiting a', 'for two: the menu'),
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

const casino: Tour = {
  name: 'casino',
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
      at('/', '.waiting a', 'casino: the menu with both tables waiting'),
      at('/casino', '.bank-chart[aria-busy=false] canvas', 'casino: the door'),
      at('/help/blackjack?table=casino', '.chip-stack', 'casino: how to play'),
      at('/play/blackjack/regular/casino', '[data-move=refill]', 'casino: an empty bank'),
      { ...at('/play/blackjack/practice/casino', '[data-testid=edge]', 'casino: the edge'), reach: moves('5', 'e') },
      then('casino: a pair, with a hint', moves('d', 'i'), '[data-testid=hint]'),
      then('casino: split hands', moves('p', 'x', 'h'), '[aria-current] .place:nth-child(4)'),
      then('casino: a split, paid', moves('s'), '[data-move=bet]'),
      then('casino: the chart', button('c'), '.strategy-chart .changed'),
      then('casino: the table left', button('l'), '.end-actions'),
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

export const TOURS: readonly Tour[] = [
  firstLaunch,
  collection,
  games,
  tableRules,
  twoPlayers,
  casino,
  records,
  gauntlet,
  damage,
  closedFolder,
];
