import { globSync, readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect, test, type Trilane } from './support/fixture';
import { atRest, faultsOnScreen } from './support/inspect';
import { prepare } from './support/prepare';
import { ODD_NAMES, renameProfile } from './support/records';
import { TOURS, type Screen } from './support/screens';

/** Each tour is made twice, and the checks that do not depend on the language are shared out between the two. */
const PASSES = [
  { locale: 'en-US', player: ODD_NAMES[0], other: ODD_NAMES[1], axe: true, reloads: false },
  { locale: 'es-ES', player: ODD_NAMES[1], other: ODD_NAMES[0], axe: false, reloads: true },
];

/** No check here looks at pixels. With so little memory for them, Chromium lays out all and rasterizes little. */
const FEW_PIXELS = '--force-gpu-mem-available-mb=1';

test.use({ pixelScale: 1 });

async function open(trilane: Trilane, { route, reach, shows }: Screen, reloads: boolean): Promise<void> {
  const { page } = trilane;
  if (route && new URL(page.url()).hash !== `#${route}`) {
    const before = await page.locator('main').elementHandle();
    await trilane.goto(route);
    await before!.waitForElementState('hidden');
  }
  if (route && reloads) await page.reload();
  await reach?.(page);
  await page.locator(shows).locator('visible=true').first().waitFor();
  await atRest(page);
}

async function nameFaults(page: Page, { namesThePlayer }: Screen, player: string): Promise<string[]> {
  if (namesThePlayer) await expect(page.locator('main')).toContainText(player);
  return (await page.locator('b:text-is("x")').count()) > 0 ? ['a name became markup'] : [];
}

async function closeDialog(page: Page): Promise<void> {
  if ((await page.getByRole('dialog').count()) === 0) return;
  await page.locator('.ui-dialog-close').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

for (const tour of TOURS) {
  for (const { locale, player, other, axe, reloads } of PASSES) {
    test(`${tour.name}, ${locale}: every screen fits, ${axe ? 'passes axe' : 'reloads'} and keeps ${player} as text`, async ({
      trilane,
    }) => {
      test.slow();
      const screens = await prepare(trilane.dataDir, async (session) => {
        await renameProfile(session, player);
        const [{ profileId }] = await session.ask('profile.list');
        await session.ask('profile.create', { name: other });
        await session.ask('profile.switch', { profileId });
        return tour.prepare(session);
      });
      tour.spoil?.(trilane.dataDir);
      const page = await trilane.launch({ locale, reducedMotion: 'reduce', args: [FEW_PIXELS] });
      await page.locator('main').waitFor();

      for (const screen of screens) {
        await test.step(screen.name, async () => {
          await open(trilane, screen, reloads);
          const faults = [...(await nameFaults(page, screen, player)), ...(await faultsOnScreen(page, { axe }))];
          expect.soft(faults, screen.name).toEqual([]);
          await closeDialog(page);
        });
      }
    });
  }
}

test('the list of screens names every route', () => {
  const list = readFileSync('e2e/support/screens.ts', 'utf8');
  const routes = globSync('renderer/{screens,games}/*/routes.ts').flatMap((file) =>
    readFileSync(file, 'utf8').match(/(?<=path: ['`])\/[\w/]*/g)!,
  );
  expect(routes.length).toBeGreaterThan(15);
  expect(
    routes.filter((route) => !new RegExp(`at\\(\\s*['\`]${route.replace(/\/$/, '')}\\b`).test(list) && route !== '/'),
  ).toEqual([]);
});

test('the checks notice a screen that is broken on purpose', async ({ trilane }) => {
  await prepare(trilane.dataDir, (session) =>
    session.ask('game.start', { kind: 'yahtzee', mode: 'practice', level: 'easy' }),
  );
  const page = await trilane.launch();
  await trilane.goto('/play/yahtzee/practice');
  const restyle = (selector: string, css: string) =>
    page.locator(selector).evaluate((element, text) => void (element.style.cssText = text), css);
  await restyle('h1', 'width: 3rem; overflow: hidden; color: #223');
  await restyle('[aria-keyshortcuts=i]', 'translate: 5rem');
  await restyle('[aria-keyshortcuts=Escape]', 'translate: -20rem');
  await restyle('[data-roll]', 'width: 3rem');
  await restyle('main', 'height: 120vh');
  await restyle('[data-testid=log]', 'background: #777');
  await atRest(page);

  const found = (await faultsOnScreen(page, { axe: true })).join('\n');
  for (const fault of ['is cut off', 'overlaps', 'spills out', 'the board scrolls', 'cannot be reached'])
    expect(found).toContain(fault);
  expect(found).toMatch(/dark: color-contrast[^]*light: color-contrast/);
});
