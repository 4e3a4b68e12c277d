import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dataPaths } from '../electron/storage/paths';
import { scribbleOn } from '../electron/testing/damage';
import { expect, test } from './support/fixture';
import { playBattleWith, prepare } from './support/prepare';

const BLACKJACK = { kind: 'blackjack', mode: 'practice', seed: 'table 301' } as const;

test('recovery speaks the player’s language, in their theme and size, and tells what came back', async ({
  trilane,
}) => {
  const chosen = { language: 'es', theme: 'dark', textSize: 'larger' } as const;
  await prepare(trilane.dataDir, (session) => playBattleWith(session, 'pip', 'prize'), chosen);
  scribbleOn(trilane.dataDir, 'owned_cards', 'progress_copies');

  const page = await trilane.launch({ colorScheme: 'light', locale: 'en-US' });
  const main = page.getByRole('main');
  await expect(main.getByRole('heading', { name: 'Tus datos se han recuperado' })).toBeVisible();
  await expect(main.getByRole('listitem')).toHaveText([/1 partida está completa/, /Tus fichas/, /se han reconstruido/]);
  await main.getByRole('button', { name: 'Continuar' }).click();
  await main.getByRole('button', { name: 'Salir' }).click();
  await trilane.ended;

  const { database } = dataPaths(trilane.dataDir);
  writeFileSync(database, readFileSync(database).fill(0x55));
  const next = await trilane.restart();
  await expect(next.getByRole('heading', { name: 'Tus datos están dañados' })).toBeVisible();
  await expect(next.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect(next.locator('html')).toHaveAttribute('data-text-size', 'larger');
  // Quitting left this one.
  await expect(next.locator('.offer')).toContainText('8 cartas, 1 partida');
  await next.getByRole('button', { name: 'Restaurar esta copia' }).click();
  await next.getByRole('dialog').getByRole('button', { name: 'Restaurar' }).click();
  await expect(next.getByTestId('toast')).toContainText('Tus datos vuelven a estar');
});

test('a data folder that is deleted in play is written again, and its backups are listed live', async ({ trilane }) => {
  test.skip(process.platform === 'win32', 'Windows lets nobody delete an open database.');
  await prepare(trilane.dataDir, (session) => session.ask('game.start', BLACKJACK));
  const page = await trilane.launch();
  await trilane.goto('/play/blackjack/practice');
  await page.getByRole('button', { name: 'Stay' }).waitFor();
  const paths = dataPaths(trilane.dataDir);
  for (const path of [paths.live, paths.lock, paths.notes]) rmSync(path, { recursive: true });
  await page.keyboard.press('s');

  await expect(page.getByRole('heading', { name: 'Your saved data has been rescued' })).toBeVisible();
  await expect(page.getByRole('main')).toContainText('1 game is whole.');
  await expect(page.getByTestId('toast')).toHaveCount(0);
  await page.getByRole('button', { name: 'See the backups' }).click();
  await page.getByRole('button', { name: 'Back up now' }).click();
  const manual = page.getByRole('listitem').filter({ hasText: 'Made by you' });
  await manual.getByRole('button', { name: /^Delete the backup/ }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await expect(manual).toBeHidden();
  expect(readdirSync(paths.backups).filter((name) => name.includes('manual'))).toEqual([]);
});
