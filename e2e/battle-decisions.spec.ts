import { LANES } from '@shared/battle/content/card';
import type { BattleView } from '@shared/battle/rules/model';
import { wasForced } from '@shared/battle/rules/prospects';
import { sequelsOf } from '@shared/battle/rules/replies';
import { ask, gameIn } from './support/autoplay';
import { board, buttonWithKey, cardName, fieldCard, handCard, makeMove, pickLane, settled } from './support/battle';
import { sitAtBattle } from './support/battle-table';
import { expect, test } from './support/fixture';
import { centreOf } from './support/touch';
import { expectFewWords } from './support/words';

const STAKES = { kind: 'battle', mode: 'regular' } as const;

test('four clicks place, aiming shows what a card could be, and a forced attack and a tie say so', async ({
  trilane,
}) => {
  const { page, moves, view } = await sitAtBattle(
    trilane,
    ({ view: end }) =>
      end.outcome === 'tie' &&
      end.first === 'them' &&
      end.clashes[0].to === 'left' &&
      end.clashes[0].from === 'left' &&
      wasForced(end, end.clashes[3]),
    { settings: { rulesTaught: ['sacrifice'] } },
  );
  const hand = view.hand.map(({ id }) => handCard(page, id));
  const expectPlaces = (...names: string[]) =>
    expect(board(page).locator('.hand-card')).toContainText(names.map((name) => new RegExp(`In (the|your) ${name}`)));

  const lesson = board(page).getByRole('region', { name: 'Lesson' });
  await expect(lesson).toContainText('Arrows mark the shields');
  await expect(board(page)).toContainText('Your rival draws five of these');
  await expect(page.locator('.quill')).toHaveCSS('opacity', '0');
  await expectFewWords(page);

  await test.step('a card goes to any lane, is swapped, replaced and taken back, by clicks alone', async () => {
    await pickLane(page, 'right').click();
    for (const card of hand.slice(0, 3)) await card.click();
    await expectPlaces('right', 'left', 'center', 'hand', 'hand');
    await page.getByRole('button', { name: 'Swap the center lane and the right lane' }).click();
    await hand[4].click();
    await hand[1].click();
    await expectPlaces('center', 'hand', 'right', 'hand', 'left');
    for (const at of [0, 2, 4]) await hand[at].click();
    await expectPlaces('hand', 'hand', 'hand', 'hand', 'hand');
  });

  for (const control of [...hand.slice(0, 3), buttonWithKey(page, 'c')]) await control.click();
  await expect(board(page)).toHaveAttribute('data-phase', 'battle');
  await settled(page);
  await expect(lesson).toContainText('how your rival could reply');

  const now = (await gameIn(page, STAKES))!.view as BattleView;
  const unseen = now.setup.cards.them.filter(({ id }) => id !== now.clashes[0].attacker);
  const chips = board(page).locator('.attack-chip');
  const list = (lane: 'center' | 'right') => fieldCard(page, 'them', lane).locator('.could-be');

  /** From the center lane, the center blade meets the center shield, and the right blade the left shield. */
  async function expectList(lane: 'center' | 'right') {
    const blade = view.hand[1].attack[LANES.indexOf(lane)];
    const shields = unseen.map(({ id, defend }) => ({ id, shield: defend[lane === 'center' ? 1 : 0] }));
    shields.sort((a, b) => a.shield - b.shield);
    for (const [fate, sign] of Object.entries({ win: 1, dice: 0, loss: -1 })) {
      const cards = shields.filter(({ shield }) => Math.sign(blade - shield) === sign);
      await expect(list(lane).locator(`[data-fate=${fate}] .defender`)).toHaveText(
        cards.map(({ id, shield }) => `${cardName(id)}${shield}`),
      );
      for (const { id, shield } of cards) {
        await expect(fieldCard(page, 'them', lane)).toHaveAccessibleName(new RegExp(`${cardName(id)} ${shield}`));
      }
    }
    await expect(board(page).locator('.could-be')).toHaveCount(1);
    const sequels = sequelsOf(now, { type: 'attack', from: 'center', to: lane });
    await expect(board(page).locator('.reply')).toHaveCount(sequels.flatMap(({ replies }) => replies).length);
    await expect(fieldCard(page, 'them', lane)).toHaveAccessibleName(/If yours (wins|loses), Pip the Jester/);
    await expectFewWords(page);
  }

  await test.step('every attack has its gist before any is aimed', async () => {
    await expect(chips).toHaveText(
      now.attacks.map(({ attack }) => new RegExp(`^${attack} .+(Wins|Dice|Loses|of \\d+)`)),
    );
  });
  await test.step('the keys, the pointer and a drag all aim', async () => {
    await page.mouse.move(0, 0);
    await page.keyboard.press('2');
    await expectList('center');
    await page.keyboard.press('ArrowRight');
    await expectList('right');
    await fieldCard(page, 'them', 'center').hover();
    await expectList('center');

    await fieldCard(page, 'me', 'center').hover();
    await page.mouse.down();
    const { x, y } = await centreOf(fieldCard(page, 'them', 'right'));
    await page.mouse.move(x, y, { steps: 3 });
    await expectList('right');
    await page.mouse.move(0, 0);
    await page.mouse.up();
    expect((await gameIn(page, STAKES))!.assisted).toBe(false);
  });

  await expect(board(page).locator('.forced-tag')).toHaveCount(0);
  await makeMove(page, moves[1]);
  await expect(chips).toHaveCount(1);
  await expect(board(page).locator('.forced-tag')).toContainText('Forced');
  await expect(lesson).toContainText('No passing');
  await expectFewWords(page);
  expect((await gameIn(page, STAKES))!.assisted).toBe(false);
  await expect.poll(async () => (await ask(page, 'app.status', {})).player!.settings.rulesTaught).toContain('forced');

  await makeMove(page, moves[2]);
  await expect(page.getByTestId('log').getByText(/^A forced attack\./)).toHaveCount(1);
  await expect(board(page).getByText('The last two cards stand in opposite corners')).toBeVisible();
});
