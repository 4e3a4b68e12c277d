import type { Page } from '@playwright/test';
import { FIRST_BATTLE_START } from '@shared/battle/campaign/setups';
import { RIVALS } from '@shared/battle/content/rivals';
import { TABLE_RULES } from '@shared/battle/effects/table-rules';
import { openGauntlet, saveRun } from '../electron/testing/runs';
import { tableAtRest } from './support/autoplay';
import { expect, test } from './support/fixture';
import { clearedRun, until } from './support/gauntlet';
import { changeCampaign, prepare } from './support/prepare';
import { beaten } from './support/results';

/** The words of every page of the innermost list of topics, and of every table rule's page. */
async function everyPage(page: Page): Promise<string> {
  const topics = page.getByRole('tablist', { name: 'Topics' }).last();
  await topics.waitFor();
  const texts: string[] = [];
  const read = async () => texts.push(await page.getByRole('tabpanel').last().ariaSnapshot());
  for (const tab of await topics.getByRole('tab').all()) {
    await tab.click();
    await read();
    for (const rule of await page.locator('.topics input').all()) {
      await rule.check();
      await read();
    }
  }
  return texts.join('\n');
}

test('How to Play describes the table that it is opened at, and from the menu every way to play', async ({
  trilane,
}) => {
  await prepare(trilane.dataDir, async (session) => {
    openGauntlet(trilane.dataDir);
    changeCampaign(trilane.dataDir, (campaign) => ({ ...campaign, rivals: beaten(7) }));
    saveRun(
      trilane.dataDir,
      until(clearedRun(), ({ phase }) => phase === 'battle'),
    );
    const decks = { me: RIVALS[0].deck, them: RIVALS[1].deck };
    const names = { me: 'Ana', them: 'Ben' };
    await session.ask('game.start', { kind: 'battle', mode: 'duo', names, decks, rules: TABLE_RULES });
    await session.ask('game.start', { kind: 'battle', mode: 'regular', rivalId: 'quill', houseRules: true });
    await session.ask('game.start', FIRST_BATTLE_START);
  });
  const page = await trilane.launch({ reducedMotion: 'reduce' });
  async function helpAt(table: string): Promise<string> {
    await trilane.goto('/about');
    await trilane.goto(`/play/${table}`);
    await tableAtRest(page).waitFor();
    await page.keyboard.press('F1');
    if (table.startsWith('gauntlet')) await page.getByRole('tab', { name: 'This table' }).waitFor();
    const words = await everyPage(page);
    await page.keyboard.press('Escape');
    return words;
  }

  const house = await helpAt('battle/regular/table-rules');
  expect.soft(house).toMatch(/against Doctor Quill.*Your five cards are at stake/s);
  expect.soft(house).not.toMatch(/placed cards that it lacks|all three|The greater value wins|must make one attack/);

  const forTwo = await helpAt('battle/duo/table-rules');
  expect.soft(forTwo).toContain('Ana plays against Ben');
  expect.soft(forTwo.match(/.*\b(you|yours?|rival|captives?|computer|Pip)\b.*/gi)).toBeNull();

  const first = await helpAt('battle/practice/first-battle');
  expect.soft(first).toContain('No card is at stake');
  expect.soft(first).not.toMatch(/captive|Reserves/);

  await trilane.goto('/help/battle');
  expect.soft(await everyPage(page)).toMatch(/House rules.*Practice.*Daily challenge.*Two players/s);
  await trilane.goto('/help/gauntlet');
  await page.getByRole('tab', { name: 'A run' }).waitFor();
  expect.soft(await everyPage(page)).toContain('Clear a rank to open the next');
  expect(await helpAt('gauntlet/regular')).toMatch(
    /A loss costs one life.*Reserves.*Herald.*15 times in 36.*A charm can/s,
  );
});
