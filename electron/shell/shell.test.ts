import { mkdirSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { parse } from 'yaml';
import { MENU_KINDS } from '@shared/games';
import { temporaryFolder } from '../testing/fixtures';
import { APP_USER_MODEL_ID, BACKGROUNDS } from './constants';
import { collectDumps } from './crash-dumps';
import { menuTemplate } from './menu';
import { fitToMonitors, readPlace } from './window-place';

const projectFile = (path) => readFileSync(join(import.meta.dirname, '../..', path), 'utf8');

test("the window has the installer's identity and the page's colours", () => {
  expect(APP_USER_MODEL_ID).toBe(parse(projectFile('electron-builder.yml')).appId);
  const pageColours = projectFile('renderer/ui/styles/tokens.css').match(/(?<=--bg: )#\w+/g);
  expect([BACKGROUNDS.dark, BACKGROUNDS.light]).toEqual(pageColours);
});

test.each(['linux', 'win32', 'darwin'])('the menu on %s has the usual roles, and no key twice', (platform) => {
  const posing = vi.spyOn(process, 'platform', 'get').mockReturnValue(platform);
  onTestFinished(() => posing.mockRestore());
  const items = menuTemplate('es', () => {}, false).flatMap(({ submenu }) => submenu);
  const roles = items.map(({ role }) => role);
  expect(roles).toEqual(expect.arrayContaining(['copy', 'paste', 'zoomIn', 'zoomOut', 'togglefullscreen', 'quit']));
  expect(roles.includes('hide')).toBe(platform === 'darwin');
  expect(roles).not.toContain('toggleDevTools');
  expect(items.filter(({ type, label }) => type !== 'separator' && !label)).toEqual([]);
  const keys = items.flatMap(({ accelerator }) => accelerator ?? []);
  expect(keys).toEqual([...new Set(keys)]);
});

test.each(['linux', 'win32'])('on %s, a double, each shortcut with a key on the keypad works there too', (platform) => {
  const posing = vi.spyOn(process, 'platform', 'get').mockReturnValue(platform);
  onTestFinished(() => posing.mockRestore());
  const items = menuTemplate('en', (command) => command, false).flatMap(({ submenu }) => submenu);
  const effectOf = (key) => {
    const item = items.find(({ accelerator }) => accelerator === `CmdOrCtrl+${key}`);
    return item?.role ?? item?.click();
  };
  const places = [
    [['Plus', '=', 'numadd'], 'zoomIn'],
    [['-', 'numsub'], 'zoomOut'],
    [['0', 'num0'], 'resetZoom'],
    [['/', 'numdiv'], 'shortcuts'],
    ...MENU_KINDS.map((kind, at) => [[at + 1, `num${at + 1}`], kind]),
  ];
  for (const [keys, effect] of places) expect(keys.map(effectOf)).toEqual(keys.map(() => effect));
  const shown = items.filter(({ label, visible }) => label && visible !== false).map(({ label }) => label);
  expect(shown).toEqual([...new Set(shown)]);
});

describe("the window's place", () => {
  const LEAST = { width: 1024, height: 640 };
  const laptop = { x: 0, y: 25, width: 1440, height: 875 };
  const monitorOnTheLeft = { x: -1920, y: 0, width: 1920, height: 1080 };

  test('stays on a second monitor, and comes to the middle of the first when that is unplugged', () => {
    const bounds = { x: -1800, y: 50, width: 1200, height: 1000 };
    expect(fitToMonitors(bounds, LEAST, [laptop, monitorOnTheLeft])).toEqual(bounds);
    expect(fitToMonitors(bounds, LEAST, [laptop])).toEqual({ x: 120, y: 25, width: 1200, height: 875 });
  });

  test('is always wholly on one monitor, and as large as the game needs where there is room', async () => {
    const [offset, length] = [fc.integer({ min: -5000, max: 5000 }), fc.integer({ min: 1, max: 5000 })];
    const rectangle = fc.record({ x: offset, y: offset, width: length, height: length });
    await fc.assert(
      fc.property(rectangle, fc.array(rectangle, { minLength: 1, maxLength: 3 }), (bounds, areas) => {
        const { x, y, width, height } = fitToMonitors(bounds, LEAST, areas);
        return areas.some(
          (area) =>
            x >= area.x &&
            x + width <= area.x + area.width &&
            y >= area.y &&
            y + height <= area.y + area.height &&
            width >= Math.min(LEAST.width, area.width) &&
            height >= Math.min(LEAST.height, area.height),
        );
      }),
    );
  });

  test('is forgotten if its file makes no sense', () => {
    const file = join(temporaryFolder(), 'window.json');
    const place = { bounds: laptop, maximized: true, fullScreen: false, zoom: 1.5 };
    const read = (text) => (writeFileSync(file, text), readPlace(file));
    const withWidth = (width) => JSON.stringify({ ...place, bounds: { ...laptop, width } });
    expect(readPlace(file)).toBeNull();
    expect(read(JSON.stringify(place))).toEqual(place);
    for (const text of ['', '\0\0', 'null', '{"bounds":', ...[0, -5, 0.5, 1e12, '900'].map(withWidth)]) {
      expect(read(text), text).toBeNull();
    }
  });
});

test('each finished crash dump is collected once, and the latest five are kept', () => {
  const [written, kept] = [temporaryFolder(), temporaryFolder()];
  for (const stage of ['new', 'pending']) mkdirSync(join(written, stage));
  writeFileSync(join(written, 'new', 'unfinished.dmp'), '');
  for (let crash = 1; crash <= 7; crash++) {
    for (const type of ['meta', 'dmp']) writeFileSync(join(written, 'pending', `${crash}.${type}`), '');
    utimesSync(join(written, 'pending', `${crash}.dmp`), crash, crash);
    expect(collectDumps(written, kept)).toEqual([join(kept, `${crash}.dmp`)]);
  }
  expect(readdirSync(kept)).toEqual(['3.dmp', '4.dmp', '5.dmp', '6.dmp', '7.dmp']);
  expect(readdirSync(join(written, 'pending'))).toEqual([]);
});
