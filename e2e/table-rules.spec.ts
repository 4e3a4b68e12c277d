import type { Page } from '@playwright/test';
import { LANES } from '@shared/battle/content/card';
import { isFarCorner, PREY, type TableRule } from '@shared/battle/effects/table-rules';
import type { BattleView, Clash, LegalAttack } from '@shared/battle/rules/model';
import { ask, tableAtRest } from './support/autoplay';
import { board, cardName, fieldCard, makeMoves, reserveCard, settled } from './support/battle';
import { expect, test } from './support/fixture';
import { plainMove, prepare } from './support/prepare';
import { keysFor, planBattle, RULES_PATH, sitUnderRules, type Planned } from './support/table-rules';
import { dragByFinger, dragByMouse, tap } from './support/touch';
import { expectFewWords } from './support/words';

const log = (page: Page) => page.getByTestId('log');
const heard = (page: Page) => page.getByTestId('announcer').locator('> *').last();
const prompt = (page: Page) => board(page).locator('.prompt-note');
const faces = (page: Page, side: string) => board(page).locator(`.field-card.${side} .battle-card`);

/** Plays a whole battle by its keys. `look` comes before each move. */
async function playByKeys(page: Page, battle: Planned, look: (view: BattleView, turn: number) => Promise<unknown>) {
  await sitUnderRules(page, battle);
  for (const [turn, move] of battle.moves.entries()) {
    await expectFewWords(page);
    await look(battle.views[turn], turn);
    const step = await tableAtRest(page).getAttribute('data-step');
    const [first, ...rest] = keysFor(move, battle.views[turn]);
    await page.keyboard.press(first);
    // Aiming adds the rival's replies.
    await expectFewWords(page);
    for (const key of rest) await page.keyboard.press(key);
    await expect(tableAtRest(page)).not.toHaveAttribute('data-step', step!);
  }
  await expect(board(page).locator('.result-banner')).toHaveClass(new RegExp(battle.view.outcome!));
}

async function aimAt(page: Page, { from, to }: LegalAttack) {
  await page.keyboard.press(String(LANES.indexOf(from) + 1));
  await fieldCard(page, 'them', to).focus();
}

const has = (source: string) => (clash: Clash) => clash.working?.attack.some((line) => line.source === source);

test('a battle is played by keyboard under each rule, and each rule does what it says', async ({ trilane }) => {
  test.slow();
  await prepare(trilane.dataDir);
  const page = await trilane.launch();
  const named = (rule: TableRule, name: string) =>
    expect(board(page).locator(`[data-source=${rule}]`)).toContainText(name);

  await test.step('Reserves', async () => {
    const mustCall = (view: BattleView) => view.attacks.length === 0 && view.calls?.length;
    const battle = planBattle(
      ['reserves'],
      ({ views, events }) => views.some(mustCall) && events.some(({ type }) => type === 'passed'),
      { policy: plainMove },
    );
    await playByKeys(page, battle, async (view, turn) => {
      if (turn === 0) return named('reserves', 'Reserves');
      await expect(board(page).locator('.reserve-bench.me .reserve-card')).toHaveCount(view.reserves!.me.length);
      await expect(board(page).locator('.reserve-bench.them .card-back')).toHaveCount(view.reserves!.them.length);
      if (!mustCall(view)) return;
      await expect(prompt(page)).toHaveText('Forced call');
      await expect(board(page).locator('.forced-tag')).toHaveText('Forced call');
    });
    const [call] = battle.moves.filter((move) => move.type === 'call');
    await expect(log(page)).toContainText(`A forced call. You call ${cardName(call.card)} into the ${call.lane} lane.`);
    await expect(log(page)).toContainText('neither attack nor call');
  });

  await test.step('Herald', async () => {
    const battle = planBattle(['herald'], ({ view }) => view.first === 'me');
    await playByKeys(page, battle, async (_, turn) => {
      if (turn !== 1) return;
      await expect(faces(page, 'me')).toHaveCount(3);
      await expect(faces(page, 'them')).toHaveCount(0);
      await expect(log(page)).toContainText('Herald. You attack first, so your row turns face up');
    });
  });

  await test.step('Long Reach', async () => {
    const battle = planBattle(
      ['long-reach'],
      ({ view }) => view.first === 'me' && view.clashes.some(has('long-reach')),
    );
    await playByKeys(page, battle, async (view, turn) => {
      if (turn !== 1) return;
      await expect(board(page).locator('.attack-chip')).toHaveCount(9);
      await aimAt(
        page,
        view.attacks.find(({ from, to }) => isFarCorner(from, to))!,
      );
      await expect(board(page).locator('.attack-arrows .arc')).toHaveCount(1);
      const blade = view.rows.me![0].card!.attack[2];
      await expect(board(page).locator('.value-working')).toHaveText(
        new RegExp(`^${blade}\\s*${blade - 1}\\s*Long Reach\\s*−1$`),
      );
    });
    await expect(log(page)).toContainText('then −1 for Long Reach.');
  });

  await test.step('Elements', async () => {
    const battle = planBattle(['elements'], ({ view }) => view.first === 'me' && view.clashes.some(has('elements')));
    await playByKeys(page, battle, async (view, turn) => {
      if (turn !== 1) return;
      await expect(board(page).getByRole('img', { name: /^Tide beats Ember, .* Dusk beats Tide\.$/ })).toBeVisible();
      await expect(board(page).locator('.card-marks')).toHaveCount(3);
      const attack = view.attacks[0];
      const { type, id } = view.rows.me![0].card!;
      const prey = view.setup.cards.them.filter((card) => card.type === PREY[type!]);
      await aimAt(page, attack);
      await expect(board(page).locator('.could-be .defender')).toHaveCount(view.setup.cards.them.length);
      expect(prey.length, `${id} has prey in the rival's deck`).toBeGreaterThan(0);
      await expect(board(page).locator('.could-be .blade')).toHaveText(prey.map(() => String(attack.attack + 2)));
    });
    await expect(log(page)).toContainText('then +2 for Elements.');
  });

  await test.step('Reverse', async () => {
    const isLower = ({ attack, defend }: LegalAttack) => defend !== null && attack < defend;
    const battle = planBattle(['reverse'], ({ views }) => views.some(({ attacks }) => attacks.some(isLower)));
    await playByKeys(page, battle, async ({ attacks }) => {
      const chips = board(page).locator('.attack-chip', { hasText: /\d < \d/ });
      await expect(chips).toHaveText(attacks.filter(isLower).map(() => /Wins/));
    });
    await expect(log(page)).toContainText('The lower value wins.');
  });

  await test.step('Open', async () => {
    const battle = planBattle(['open'], ({ view }) => view.first === 'me');
    await playByKeys(page, battle, async (_, turn) => {
      if (turn !== 1) return;
      await expect(faces(page, 'them')).toHaveCount(3);
      await expect(board(page).locator('.attack-chip')).toHaveText(Array(7).fill(/^\d [<=>] \d/));
    });
  });

  await trilane.goto('/history');
  await expect(page.getByTestId('history-entry').filter({ hasText: 'Table rules' })).toHaveCount(6);
});

test('a rule is taught once; a call is made by click, finger and drag, and is undone, hinted at and kept', async ({
  trilane,
}) => {
  const battle = planBattle(
    ['reserves', 'herald'],
    ({ views: [, view] }) => view.calls!.length > 0 && view.attacks.length > 0,
  );
  await prepare(trilane.dataDir, (session) => session.ask('game.start', battle.start), { rulesTaught: ['herald'] });
  let page = await trilane.launch();
  await page.getByRole('link', { name: /Continue table rules/ }).click();

  const primer = page.getByRole('dialog', { name: 'A new table rule' });
  await expect(primer).toContainText('Reserves');
  await expect(page.getByTestId('announcer')).toContainText('A new table rule. Reserves. ');
  for (const key of '5d') await page.keyboard.press(key);
  await expect(primer.getByTestId('told')).toHaveText('You call Cinder Imp into the right lane.');
  await primer.getByRole('button', { name: 'To the battle' }).click();
  await expect(board(page).locator('.hand-card:focus')).toHaveCount(1);
  await makeMoves(page, battle.moves.slice(0, 1));

  const [call] = battle.views[1].calls!;
  const [card, lane] = [() => reserveCard(page, call.card), () => fieldCard(page, 'me', call.lane)];
  await expect(heard(page)).toContainText(`Or call a reserve: 4 for ${cardName(call.card)}, 5 for`);
  await page.keyboard.press('4');
  await expect(lane()).toBeFocused();
  await page.keyboard.press(call.lane === 'left' ? 's' : 'a');
  await expect(heard(page)).toContainText('That lane is not empty.');

  const ways = [
    () => lane().click(),
    () => tap(card()).then(() => tap(lane())),
    () => dragByMouse(page, card(), lane()),
    () => dragByFinger(page, card(), lane()),
  ];
  for (const makeCall of ways) {
    await makeCall();
    await expect(log(page)).toContainText(`You call ${cardName(call.card)} into the ${call.lane} lane.`);
    await expect(card()).toHaveCount(0);
    await settled(page);
    await page.getByRole('button', { name: 'Undo' }).click();
    await expect(card()).toHaveAttribute('aria-pressed', 'false');
    await settled(page);
  }

  await page.keyboard.press('i');
  await expect(card()).toContainText(/Hint: [<>]?[\d.]+%/);
  await expect(board(page).locator('.hint-panel')).toContainText('Estimate');

  expect((await ask(page, 'app.status', {})).player!.settings.rulesTaught).toEqual(['herald', 'reserves']);
  page = await trilane.restart('kill');
  await trilane.goto(RULES_PATH);
  await settled(page);
  await page.keyboard.press('l');
  await expect(page.getByRole('dialog')).toHaveAccessibleName('At this table');
  await page.keyboard.press('Escape');
  await expect(card()).toHaveAttribute('aria-disabled', 'false');
});

test('an arrow to the far corner arches over the others only while it is aimed', async ({ trilane }) => {
  const battle = planBattle(['long-reach'], ({ view }) => view.first === 'me');
  await prepare(trilane.dataDir, (session) => session.ask('game.start', battle.start));
  const page = await trilane.launch();
  await trilane.goto(RULES_PATH);
  await makeMoves(page, battle.moves.slice(0, 1));
  await fieldCard(page, 'me', 'left').click();
  await fieldCard(page, 'them', 'left').hover();
  await expect(page.locator('.arc')).toHaveCount(0);
  await fieldCard(page, 'them', 'right').hover();
  await expect(page.locator('.arc')).toHaveCount(1);
  await expect(page.locator('.arrows > g:not(.aside)')).toHaveCount(1);
});
