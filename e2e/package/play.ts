import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { chromium, type Locator, type Page } from '@playwright/test';
import { ask, gameIn, playMove, sitDown } from '../support/autoplay';
import { clearAway } from '../support/clear-away';
import { closeDialogWith, enterPrivateDisplay, hasPrivateDisplay } from '../support/display';

const GAMES = [
  { kind: 'battle', mode: 'practice', seed: 'package', rivalId: 'pip', level: 'normal' },
  { kind: 'blackjack', mode: 'practice', seed: 'package' },
  { kind: 'yahtzee', mode: 'practice', seed: 'package', level: 'normal' },
] as const;

async function debuggerAddress(stderr: Readable): Promise<string> {
  const complaints = [];
  for await (const line of createInterface({ input: stderr })) {
    const address = /ws:\S+/.exec(line)?.[0];
    if (address) return address;
    complaints.push(line);
  }
  throw new Error(`The app ended before it opened a window:\n${complaints.join('\n')}`);
}

const goTo = (page: Page, route: string): Promise<void> => page.evaluate((to) => void (location.hash = to), route);

/** Starts the program, hands its page to `play`, and leaves by the menu's Quit. */
async function visit<Value>(
  program: string,
  args: string[],
  config: string,
  play: (page: Page) => Promise<Value>,
): Promise<Value> {
  // A fuse shuts the inspector that Playwright's Electron support needs, so the page is reached through Chromium's port.
  const app = spawn(program, [...args, '--remote-debugging-port=0', '--lang=en-US'], {
    stdio: ['ignore', 'ignore', 'pipe'],
    // The save dialog's keys are those of its language.
    env: { ...process.env, LANGUAGE: 'en', XDG_CONFIG_HOME: config },
    timeout: 240_000,
    killSignal: 'SIGKILL',
  });
  const ended = once(app, 'exit');
  try {
    const address = await debuggerAddress(app.stderr);
    app.stderr.resume();
    const [context] = (await chromium.connectOverCDP(address)).contexts();
    const page = context.pages()[0] ?? (await context.waitForEvent('page'));
    const quit = page.getByRole('button', { name: 'Quit' });
    await quit.waitFor();
    const value = await play(page);
    await goTo(page, '/');
    // The page may be gone before it has answered the click.
    await quit.click().catch((error) => assert.ok(page.isClosed(), error));
    assert.deepEqual(await ended, [0, null]);
    return value;
  } finally {
    app.kill('SIGKILL');
    await ended;
  }
}

const gamesInProgress = (page: Page): Promise<unknown> => Promise.all(GAMES.map((slot) => gameIn(page, slot)));
const manualBackup = (page: Page): Locator => page.getByRole('listitem').filter({ hasText: 'Made by you' });

async function playAndBackUp(page: Page): Promise<unknown> {
  await ask(page, 'settings.update', { speed: 'instant', tutorialDone: true, muted: true, language: 'en' });
  await page.reload();
  await page.getByRole('button', { name: 'Quit' }).waitFor();
  for (const request of GAMES) {
    await sitDown(page, request);
    const before = (await gameIn(page, request))!;
    await playMove(page, before);
    assert.ok((await gameIn(page, request))!.step > before.step);
  }
  await page.keyboard.press('i');
  await page.getByTestId('hint').waitFor({ timeout: 120_000 });
  await goTo(page, '/data');
  await page.getByRole('button', { name: 'Back up now' }).click();
  await manualBackup(page).waitFor();
  return gamesInProgress(page);
}

async function exportThroughDialog(page: Page, documents: string): Promise<void> {
  await page.getByRole('button', { name: 'Export' }).click();
  await closeDialogWith('Export profile', 'alt+s');
  await page.getByTestId('toast').filter({ hasText: documents }).waitFor();
  const [name] = readdirSync(documents);
  assert.equal(JSON.parse(readFileSync(join(documents, name), 'utf8')).games.length, GAMES.length);
}

/** Plays in a packaged or installed app, on a data folder of its own. Gives what was done. */
export async function playPackagedApp(program: string, switches: string[]): Promise<string[]> {
  await enterPrivateDisplay();
  const folder = mkdtempSync(join(tmpdir(), 'trilane-packaged-'));
  const args = [`--data-dir=${join(folder, 'data')}`, ...switches];
  // On Linux the save dialog opens in the folder that this file names.
  const documents = join(folder, 'my documents');
  mkdirSync(documents);
  writeFileSync(join(folder, 'user-dirs.dirs'), `XDG_DOCUMENTS_DIR="${documents}"\n`);
  try {
    const games = await visit(program, args, folder, playAndBackUp);
    await visit(program, args, folder, async (page) => {
      assert.deepEqual(await gamesInProgress(page), games);
      await goTo(page, '/data');
      await manualBackup(page).waitFor();
      if (hasPrivateDisplay()) await exportThroughDialog(page, documents);
    });
    const done = ['a move in each game', 'a hint', 'a backup', 'a restart'];
    return hasPrivateDisplay() ? [...done, 'an export through the save dialog'] : done;
  } finally {
    await clearAway(folder);
  }
}
