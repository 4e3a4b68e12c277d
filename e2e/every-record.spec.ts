import type { Locator, Page } from '@playwright/test';
import { parse } from 'csv-parse/sync';
import type { GameUpdate } from '@shared/contract/play';
import { HISTORY_PAGE_SIZE } from '@shared/core/limits';
import { seedFromText } from '@shared/core/random';
import { openGauntlet } from '../electron/testing/runs';
import { DAILY_RUN } from '../electron/testing/session';
import type { Session } from '../electron/testing/session';
import { ask } from './support/autoplay';
import { expect, test } from './support/fixture';
import { changeCampaign, EVERY_GAME, plainMove, playGame, prepare, type Policy } from './support/prepare';

const NAMES = { battle: 'Card Battle', gauntlet: 'The Gauntlet', blackjack: 'Blackjack', yahtzee: 'Yahtzee Lite' };
const MODES = { regular: 'Regular', practice: 'Practice', daily: 'Daily challenge', duo: 'Two players' };
const CASINO = { kind: 'blackjack', mode: 'regular', variant: 'casino', decks: 1 } as const;

type Game = GameUpdate & { readonly gaveUp: boolean };

/** Of every kind, mode and variant, and some with next to nothing in them. Newest first. */
async function playEverything(session: Session): Promise<Game[]> {
  const games: Game[] = [];
  async function play(request: (typeof EVERY_GAME)[number], policy: Policy = plainMove): Promise<void> {
    let gaveUp = false;
    const game = await playGame(session, request, (view) => {
      const move = policy(view);
      gaveUp = ['concede', 'abandon'].includes(move.type);
      return move;
    });
    games.unshift({ ...game, gaveUp });
  }
  // The coach is slow over a whole run, so each ends in its third battle.
  const shortRun: Policy = (view) =>
    'bouts' in view && view.bouts.length >= 2 && view.phase === 'battle' ? { type: 'abandon' } : plainMove(view);

  openGauntlet(session.dataDir);
  const pip = { wins: 1, ties: 2, captives: [] };
  changeCampaign(session.dataDir, (campaign) => ({ ...campaign, rivals: { ...campaign.rivals, pip } }));
  for (const request of EVERY_GAME) await play(request, request === DAILY_RUN ? () => ({ type: 'abandon' }) : shortRun);
  await play({ kind: 'battle', mode: 'regular', rivalId: 'pip' }, () => ({ type: 'concede' }));
  await play({ kind: 'yahtzee', mode: 'regular', level: 'hard' }, () => ({ type: 'abandon' }));
  await play({ kind: 'gauntlet', mode: 'regular', rank: 1, kit: 'grove' }, () => ({ type: 'abandon' }));
  session.nextSeeds.push(seedFromText('ruin'));
  await play(CASINO, (view) => {
    if (!('bank' in view) || view.phase === 'player') return { type: 'hit' };
    return view.bank < 10 ? { type: 'leave' } : { type: 'bet', amount: Math.min(200, view.bank - (view.bank % 10)) };
  });
  // This visit is no game.
  await playGame(session, CASINO, (view) => ({ type: 'bank' in view && view.bank < 10 ? 'refill' : 'leave' }));
  return games;
}

/** Turns History's pages, and hands over each tile with its game. */
async function eachTile(page: Page, games: Game[], visit: (tile: Locator, game: Game) => Promise<void>) {
  const tiles = page.getByTestId('history-entry');
  for (const [at, game] of games.entries()) {
    if (at === HISTORY_PAGE_SIZE) await page.keyboard.press('PageDown');
    await expect(tiles).toHaveCount(at < HISTORY_PAGE_SIZE ? HISTORY_PAGE_SIZE : games.length - HISTORY_PAGE_SIZE);
    await visit(tiles.nth(at % HISTORY_PAGE_SIZE), game);
  }
}

test('History, the CSV and Statistics tell of the same games', async ({ trilane }) => {
  const { games, events, accuracies } = await prepare(trilane.dataDir, async (session) => {
    const games = await playEverything(session);
    const events = [];
    const accuracies = new Map<number, number>();
    for (const { gameId, kind, mode } of games.filter(({ mode }) => mode === 'regular' || mode === 'daily')) {
      for (let from = 0, count = 1; from < count;) {
        const { frames, frameCount } = await session.ask('history.replay', { gameId, reveal: true, from });
        events.push(...frames.map(({ event }) => ({ kind, mode, ...('event' in event ? event.event : event) })));
        [from, count] = [from + frames.length, frameCount];
      }
      const review = await session.send('coach.review', { gameId, from: 0 });
      if (review.ok && review.value.accuracy !== null) accuracies.set(gameId, review.value.accuracy);
    }
    return { games, events, accuracies };
  });
  const page = await trilane.launch();
  await trilane.goto('/history');

  const { text } = await trilane.download(() => page.getByRole('button', { name: 'Export as CSV' }).click());
  const rows = parse<Record<string, string>>(text, { bom: true, columns: true });
  expect(rows).toMatchObject(
    games.map(({ gameId, kind, mode, variant, outcome, gaveUp }) => ({
      Game: NAMES[kind],
      Mode: MODES[mode],
      Result: expect.stringMatching(mode === 'duo' ? /wins|Tie/ : new RegExp(outcome!, 'i')),
      'Accuracy %': accuracies.has(gameId) ? String(Math.round(100 * accuracies.get(gameId)!)) : '',
      Rules: variant !== 'table-rules' ? '' : mode === 'regular' ? 'House rules' : 'Table rules',
      Conceded: gaveUp ? 'Yes' : 'No',
    })),
  );
  await eachTile(page, games, async (tile, game) => {
    const row = rows[games.indexOf(game)];
    const shown = (await tile.textContent())!.replaceAll(',', '');
    const score = row['Run score'] ? `${row['Run score']} points` : `${row['Your score']} – ${row['Their score']}`;
    for (const cell of [row.Game, row.Opponent, row.Result, score]) expect(shown).toContain(cell);
    const marks = await tile.locator('.marks > *').allTextContents();
    expect(marks.map((mark) => mark.trim().replace('Estimated accuracy', 'Accuracy'))).toEqual(
      [
        row.Mode !== 'Regular' && row.Mode,
        row.Rules,
        row.Conceded === 'Yes' && 'Conceded',
        row['Accuracy %'] && `Accuracy ${row['Accuracy %']}%`,
      ].filter(Boolean),
    );
  });

  const counted = games.filter(({ mode }) => mode === 'regular' || mode === 'daily');
  const won = (among: Game[], result = 'win') => among.filter(({ outcome }) => outcome === result).length;
  const happened = (type: string) => events.filter((event) => event.type === type);
  const panel = page.getByRole('tabpanel');
  const choose = (name: string) => page.getByRole('radio', { name }).check();
  await trilane.goto('/history?tab=stats');
  for (const [kind, name] of Object.entries(NAMES)) {
    const own = counted.filter((game) => game.kind === kind);
    const graded = own.flatMap(({ gameId }) => accuracies.get(gameId) ?? []);
    const accuracy = `${Math.round((100 * graded.reduce((sum, each) => sum + each)) / graded.length)}%`;
    const results = panel.getByRole('region', { name, exact: true });
    await expect(results).toContainText(new RegExp(`${name}${own.length} (games|runs)`));
    await expect(results.locator('dd:nth-child(2)')).toContainText(
      ['win', 'tie', 'loss'].map((result) => String(won(own, result))),
    );
    await expect(results).toContainText(`Accuracy${accuracy}`);
  }

  await choose('Card Battle');
  const exchanged = (column: string) => rows.filter((row) => row[column]).length;
  await expect(panel).toContainText(
    new RegExp(`Won in battle\\s*${exchanged('Card won')}\\s*Taken captive\\s*${exchanged('Card lost')}`),
  );
  await choose('Blackjack');
  const visits = counted.filter(({ variant }) => variant === 'casino');
  await expect(panel).toContainText(`Games left ahead: ${won(visits)} of ${visits.length}.`);
  await expect(panel).toContainText(new RegExp(`Hands won\\s*\\d+ of ${happened('paid').length}\\D`));
  await choose('Yahtzee Lite');
  const played = rows.find((row) => row.Game === NAMES.yahtzee && row.Mode === 'Regular' && row.Conceded === 'No')!;
  await expect(panel).toContainText(new RegExp(`Best total\\s*${played['Your score']}\\D`));
  await choose('All games');
  await expect(panel).toContainText(
    new RegExp(`\\D${happened('coin').filter((coin) => !('charm' in coin)).length} flips`),
  );
  const dice = [...happened('rolled'), ...happened('clash')].flatMap((event) =>
    'faces' in event ? event.faces : 'dice' in event ? (event.dice ?? []) : [],
  );
  const rolled = [...(await panel.innerText()).matchAll(/(\d+) dice rolled/g)];
  expect(Number(rolled[0][1]) + Number(rolled[1][1])).toBe(dice.length);
});

test('every link of History, and of a run’s list of battles, arrives at what it names', async ({ trilane }) => {
  const games = await prepare(trilane.dataDir, playEverything);
  const page = await trilane.launch({ reducedMotion: 'reduce' });
  await trilane.goto('/history');

  async function follow(link: Locator, { gameId }: Game, expectThere: (screen: Locator) => Promise<void>) {
    const name = (await link.textContent())!.trim().toLowerCase();
    await link.click();
    await expect(page.getByTestId(name)).toBeVisible();
    await expect(page).toHaveURL(new RegExp(`#/${name}/${gameId}(\\?|$)`));
    await expectThere(page.getByRole('main'));
    await page.keyboard.press('Escape');
    await expect(page.getByTestId('history-entry').first()).toBeVisible();
  }

  await eachTile(page, games, async (tile, game) => {
    const { kind, mode, variant, view } = game;
    const battles = 'bouts' in view ? view.bouts.length : null;
    const hasReview = mode !== 'duo' && variant !== 'first-battle' && battles !== 0;
    const opponent = (await tile.getByRole('heading').textContent())!;
    await expect(tile.getByRole('link')).toHaveText(hasReview ? ['Replay', 'Review'] : ['Replay']);
    await follow(tile.getByRole('link').first(), game, async (screen) => {
      await expect(screen).toContainText(mode === 'duo' ? 'Ana' : opponent);
      await expect(screen.getByRole('link', { name: 'Review' })).toHaveCount(Number(hasReview));
    });
    if (hasReview)
      await follow(tile.getByRole('link').last(), game, (screen) => expect(screen).toContainText(NAMES[kind]));

    for (let at = 0; at < (battles ?? 0); at++) {
      for (const name of ['Replay', 'Review']) {
        await tile.getByRole('button', { name: 'The battles of this run' }).click();
        const row = page.getByRole('dialog').getByRole('listitem').nth(at);
        const rival = (await row.locator('p').textContent())!.replace(`Battle ${at + 1}`, '').trim();
        await follow(row.getByRole('link', { name }), game, async (screen) => {
          await expect(screen).toContainText(rival);
          if (name === 'Replay') {
            const { chapters } = await ask(page, 'history.replay', { gameId: game.gameId, reveal: false, from: 0 });
            return expect(screen.getByRole('slider')).toHaveValue(String(chapters[at].frame));
          }
          await expect(screen.locator('.record > h2')).toHaveText(`Battle ${at + 1}`);
          // What the coach assumes is said of this battle, and not of the run's first.
          await expect(screen.locator('.basis')).toContainText(new RegExp(`${rival}|both sides`));
        });
      }
    }
  });
});
