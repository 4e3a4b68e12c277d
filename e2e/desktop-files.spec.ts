import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Page } from '@playwright/test';
import { catchQuestions, NEEDS_DISPLAY } from './support/desktop';
import { activeTitle, closeDialogWith, hasPrivateDisplay } from './support/display';
import { expect, test } from './support/fixture';
import { playGame, prepare } from './support/prepare';
import { profileCard } from './support/profile-steps';

const SITTING = { kind: 'blackjack', mode: 'regular' } as const;

test('the real save dialog speaks the app’s language, and cancelled, saved and failed are each told', async ({
  trilane,
}) => {
  test.skip(!hasPrivateDisplay(), NEEDS_DISPLAY);
  const home = join(dirname(trilane.dataDir), 'home');
  const documents = join(home, 'Documents');
  mkdirSync(documents, { recursive: true });
  writeFileSync(join(home, 'user-dirs.dirs'), 'XDG_DOCUMENTS_DIR="$HOME/Documents"\n');
  await prepare(trilane.dataDir, (session) => playGame(session, SITTING), { language: 'es' });
  const page = await trilane.launch({ env: { HOME: home, XDG_CONFIG_HOME: home } });
  const told = page.getByTestId('toast').last();
  async function answerDialog(key: string, meanwhile = () => {}) {
    await page.getByRole('button', { name: 'Exportar a CSV' }).click();
    await expect.poll(activeTitle).toBe('Exportar historial');
    meanwhile();
    await closeDialogWith('Exportar historial', key);
    await expect.poll(activeTitle).toMatch(/Trilane$/);
  }
  await trilane.goto('/history');

  await answerDialog('Escape');
  await expect(told).toContainText('No se ha guardado nada.');
  expect(readdirSync(documents)).toEqual([]);

  const scratch = join(trilane.dataDir, 'scratch');
  await answerDialog('alt+s', () => rmSync(scratch, { recursive: true }));
  await expect(told).toContainText('No se ha podido guardar el archivo');
  expect(readdirSync(documents)).toEqual([]);

  await answerDialog('alt+s');
  await expect(told).toContainText(`Guardado como ${documents}`);
  const [name] = readdirSync(documents);
  expect(name).toMatch(/^trilane-.*\.csv$/);
  expect(readFileSync(join(documents, name), 'utf8')).toContain('Blackjack');
});

test('a name without its extension gets one, and no file is replaced without a question', async ({ trilane }) => {
  const mine = join(dirname(trilane.dataDir), 'mine.csv');
  writeFileSync(mine, 'my own');
  await prepare(trilane.dataDir, (session) => playGame(session, SITTING));
  const page = await trilane.launch({ native: true });
  const questions = await catchQuestions(trilane);
  // A double of the save dialog: the player types the name, cancels when asked for another, and later types it again.
  await trilane.electron.evaluate(
    ({ dialog }, typed) => {
      const answers = [typed, '', typed];
      dialog.showSaveDialog = async () => ({ canceled: !answers[0], filePath: answers.shift() });
    },
    mine.replace(/\.csv$/, ''),
  );
  async function exportAnd(answer: string) {
    await page.getByRole('button', { name: 'Export as CSV' }).click();
    await expect.poll(() => questions.evaluate((waiting) => waiting[0]?.detail)).toBe(mine);
    await questions.evaluate(([question], label) => question.answer(label), answer);
  }
  await trilane.goto('/history');

  await exportAnd('Choose another name');
  await expect(page.getByTestId('toast').last()).toContainText('Nothing was saved');
  expect(readFileSync(mine, 'utf8')).toBe('my own');
  await exportAnd('Replace');
  await expect(page.getByTestId('toast').last()).toContainText(`Saved as ${mine}`);
  expect(readFileSync(mine, 'utf8')).toContain('Blackjack');
});

/** Through Chromium's own drag, with files on disk, so that a drop that nothing claims would act as it really does. */
async function drop(page: Page, ...files: string[]) {
  const devTools = await page.context().newCDPSession(page);
  const drag = (type) =>
    devTools.send('Input.dispatchDragEvent', {
      type,
      x: 200,
      y: 150,
      data: { items: [], files, dragOperationsMask: 1 },
    });
  await drag('dragEnter');
  await expect(page.getByTestId('drop-veil')).toBeVisible();
  await drag('dragOver');
  await drag('drop');
  await expect(page.getByTestId('drop-veil')).toBeHidden();
}

test('a profile dropped on any screen is imported, anything else is refused, and the screen stays', async ({
  trilane,
}) => {
  const folder = dirname(trilane.dataDir);
  const [profile, picture] = ['perfil de ayer.json', 'cat.png'].map((name) => join(folder, name));
  writeFileSync(picture, readFileSync('build/icon.png'));
  await prepare(trilane.dataDir, async (session) => {
    writeFileSync(profile, await session.exported());
    await session.ask('game.start', SITTING);
  });
  const page = await trilane.launch({ native: true });
  const dialog = page.getByRole('dialog');
  await trilane.goto('/play/blackjack/regular');
  await expect(page.getByRole('button', { name: /^(Stay|Next hand)/ })).toBeVisible();

  await drop(page, picture);
  await expect(dialog).toContainText('cat.png was not imported.That file is not UTF-8 text.');
  await drop(page, folder);
  await expect(dialog).toContainText(`${basename(folder)} was not imported.`);
  // On Windows a folder has no size, so a page may take it for an empty file.
  if (process.platform !== 'win32') await expect(dialog).toContainText('It may be a folder');
  await drop(page, profile, picture);
  await expect(page.getByTestId('toast')).toContainText('Drop one exported profile at a time.');
  await drop(page, profile);
  await expect(dialog).toContainText('Imported as Player (2).');
  expect(page.url()).toBe('trilane://app/#/play/blackjack/regular');

  await dialog.getByRole('link').click();
  await expect(profileCard(page, 'Player (2)')).toBeVisible();
  await drop(page, profile);
  await dialog.getByRole('link').click();
  await expect(profileCard(page, 'Player (3)')).toBeVisible();
});
