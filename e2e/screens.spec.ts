import { globSync, readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect, test, type Trilane } from './support/fixture';
import { atRest, faultsOnScreen, INSPECTED } from './support/inspect';
import { playGame, prepare } from './support/prepare';
import { ODD_NAMES, renameProfile } from './support/records';
import { TOURS } from './tours';
import type { Screen } from './tours/steps';

const SMALL_AND_LIGHT = { viewport: { width: 1024, height: 640 }, colorScheme: 'light' } as const;

/** Each tour is made twice, and the checks that hardly depend on the language are shared out. `TRILANE_AXE=1` has axe in both. */
const PASSES = [
  { locale: 'en-US', player: ODD_NAMES[0], other: ODD_NAMES[1], axe: true, reloads: false, look: {} },
  {
    locale: 'es-ES',
    player: ODD_NAMES[1],
    other: ODD_NAMES[0],
    axe: !!process.env.TRILANE_AXE,
    reloads: true,
    look: SMALL_AND_LIGHT,
  },
];

/** With `TRILANE_SCREEN=hint`, only screens whose names match are checked, and a tour ends with the last of them. */
const WANTED = new RegExp(process.env.TRILANE_SCREEN ?? '');

/** With `TRILANE_SHOTS=FOLDER`, each screen is photographed and not checked, to compare before and after a change. */
const SHOTS = process.env.TRILANE_SHOTS;
if (SHOTS) await import('./support/standstill.cjs');

test.use({ pixelScale: 1 });

async function open(trilane: Trilane, { route, reach, shows }: Screen, reload: boolean): Promise<void> {
  const { page } = trilane;
  if (route && reload) {
    await page.evaluate((hash) => history.replaceState(null, '', hash), `#${route}`);
    await page.reload();
  } else if (route) {
    await page.evaluate(async (hash) => {
      if (location.hash === hash) return;
      const before = document.querySelector('main')!;
      // Another tab of the same screen keeps its frame.
      const isSameScreen = location.hash.split('?')[0] === hash.split('?')[0];
      const leaving = isSameScreen ? before.querySelector('[role=tabpanel]') : before;
      location.hash = hash;
      while (leaving?.isConnected) await new Promise(requestAnimationFrame);
    }, `#${route}`);
  }
  await reach?.(page, trilane);
  await page.locator(shows).locator('visible=true').first().waitFor();
  await atRest(page);
}

async function nameFaults(page: Page, { namesThePlayer }: Screen, player: string): Promise<string[]> {
  if (namesThePlayer) await expect(page.locator('main')).toContainText(player);
  const isMarkup = await page.evaluate(() => [...document.querySelectorAll('b')].some((b) => b.textContent === 'x'));
  return isMarkup ? ['a name became markup'] : [];
}

/** Closes the dialog and the notices, so that the next screen is the same however long this one took. */
function tidy(page: Page): Promise<void> {
  return page.evaluate(async () => {
    for (let close; (close = document.querySelector<HTMLElement>('.ui-dialog-close, .toast button'));) {
      close.click();
      while (close.isConnected) await new Promise(requestAnimationFrame);
    }
  });
}

/** The same for `/replay/1` and `/replay/2`. */
const patternOf = (route: string): string => route.replace(/\d+|\?.*/g, '');

for (const tour of TOURS) {
  for (const { locale, player, other, axe, reloads, look } of PASSES) {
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
      const end = screens.findLastIndex(({ name }) => WANTED.test(name)) + 1;
      test.skip(end === 0, 'TRILANE_SCREEN names no screen of this tour');
      tour.spoil?.(trilane.dataDir);
      const page = await trilane.launch({ ...(SHOTS ? { reducedMotion: 'reduce', ...look } : INSPECTED), locale });
      await page.locator('main').waitFor();

      const loaded = new Set(['/']);
      for (const screen of screens.slice(0, end)) {
        await test.step(screen.name, async () => {
          const pattern = patternOf(screen.route ?? '/');
          const isWanted = WANTED.test(screen.name);
          await open(trilane, screen, reloads && isWanted && !loaded.has(pattern));
          if (SHOTS && isWanted) {
            const name = `${tour.name} ${screens.indexOf(screen)} ${screen.name} ${locale}`.replace(/\W+/g, '-');
            await page.screenshot({ path: `${SHOTS}/${name}.png`, mask: [page.locator('code')] });
          }
          if (SHOTS || !isWanted) return tidy(page);
          loaded.add(pattern);
          const faults = [...(await nameFaults(page, screen, player)), ...(await faultsOnScreen(page, { axe }))];
          expect.soft(faults, screen.name).toEqual([]);
          await tidy(page);
        });
      }
    });
  }
}

test('the list of screens names every route', () => {
  const list = globSync('e2e/tours/*.ts')
    .map((file) => readFileSync(file, 'utf8'))
    .join('\n');
  const routes = globSync('renderer/{screens,games}/**/routes.ts').flatMap((file) =>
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
  const page = await trilane.launch(INSPECTED);
  await trilane.goto('/play/yahtzee/practice');
  await page.locator('[data-roll]').waitFor();
  const restyle = (selector: string, css: string) =>
    page.locator(selector).evaluate((element, text) => void (element.style.cssText = text), css);
  await restyle('h1', 'width: 3rem; overflow: hidden; text-overflow: ellipsis');
  await restyle('.notice-area .ui-badge', 'background: linear-gradient(#fff, #000)');
  await restyle('[aria-keyshortcuts=i]', 'translate: 5rem');
  await restyle('[aria-keyshortcuts=Escape]', 'translate: -20rem');
  await restyle('[aria-keyshortcuts=F1]', 'font-size: calc(1.3rem - var(--text-scale) * 0.45rem)');
  await restyle('[data-roll]', 'width: 3rem');
  await restyle('main', 'height: 120vh');
  await restyle('[data-testid=log]', 'flex: 0 0 3rem; min-width: 0');
  await page.keyboard.press('m');
  await page.locator('.toast button').focus();
  await restyle('.toast', 'scale: 1 20');
  await page.locator('main').evaluate((main) => {
    const box = main.appendChild(document.createElement('div'));
    box.innerHTML = `<canvas width="40" height="40"></canvas><input placeholder="A long placeholder" size="2">
      <p><button class="ui-button">Button</button></p><h2>Unbreakable</h2><img>`;
    box.style.cssText = 'position: fixed; inset: 10rem auto auto 0';
    box.querySelector('p').style.cssText = 'height: 1rem; border: solid';
    box.querySelector('h2').style.cssText = 'width: 2rem; overflow: auto';
    for (const word of ['Drawn too long for it', 'Over'])
      box.querySelector('canvas').getContext('2d').fillText(word, 2, 20);
  });
  await atRest(page);

  const found = (await faultsOnScreen(page, { axe: true })).join('\n');
  for (const fault of [
    /"Yahtzee Lite" is cut off/,
    /"Unbreakable" is cut off/,
    /"A long placeholder" is cut off/,
    /canvas "Drawn too long for it" is cut off/,
    /canvas "Drawn too long for it" overlaps canvas "Over"/,
    /"Hint.* overlaps /,
    /"Hint" lies under button/,
    /"Roll.* spills out of button/,
    /"Button" spills out of p/,
    /"How to Play" is too small to read: .*\(1024x640, Larger\)/,
    /section.log.* is squeezed to nothing/,
    /div.toast.* covers /,
    /dark: .*"Practice" has a contrast of 1/,
    /light: .*"Practice" has a contrast of [12]/,
    /image-alt/,
    /the board scrolls/,
    /cannot be reached \(200% zoom\)/,
  ]) {
    expect.soft(found).toMatch(fault);
  }
});

test('notices wait their turn in the bar of a table, where a long one covers nothing', async ({ trilane }) => {
  const [finished] = await prepare(trilane.dataDir, async (session) => [
    await playGame(session, { kind: 'blackjack', mode: 'practice' }),
    await session.ask('game.start', { kind: 'battle', mode: 'practice', rivalId: 'pip', level: 'easy' }),
  ]);
  const page = await trilane.launch({ ...INSPECTED, locale: 'es-ES' });
  const notice = page.getByTestId('toast');
  await page.locator('main').waitFor();
  // The two bars with the least room.
  for (const route of ['/play/battle/practice', `/replay/${finished.gameId}`]) {
    await open(trilane, { name: route, route, shows: '.board-room > *' }, false);
    await page.keyboard.press('m');
    await notice.getByRole('button').focus();
    await page.keyboard.press('m');
    await expect(notice).toHaveText(['Sonido activado.']);
    await notice.getByRole('button').click();
    await expect(notice).toHaveText(['Sonido silenciado.']);
    await tidy(page);

    await page.locator('main').evaluate((main) => {
      const dataTransfer = new DataTransfer();
      for (const name of ['one', 'two']) dataTransfer.items.add(new File([], name));
      main.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    });
    await notice.getByRole('button').focus();
    expect(await faultsOnScreen(page, { axe: true })).toEqual([]);
    await tidy(page);
  }
});
