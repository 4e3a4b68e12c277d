import { seedFromText } from '@shared/core/random';
import { ask } from './support/autoplay';
import { expect, test } from './support/fixture';
import { playOn, prepare } from './support/prepare';

const NAME = 'खिलाड़ी דן'.normalize();
const ISOLATED = `\u2068${NAME}\u2069`;

test('a Spanish player is told what happened, and gets whole names, seeds and spreadsheets', async ({ trilane }) => {
  const conceded = await prepare(trilane.dataDir, async (session) => {
    await session.ask('profile.rename', { profileId: 1, name: NAME });
    session.nextSeeds.push(seedFromText('sitting 2'));
    let sitting = await session.ask('game.start', { kind: 'blackjack', mode: 'regular' });
    while (sitting.view.phase !== 'left') {
      const { gameId, step, view } = sitting;
      const type = view.phase === 'player' ? 'stay' : view.handNumber < 14 ? 'deal' : 'leave';
      sitting = await session.ask('game.move', { gameId, step, move: { type } });
    }
    const { gameId, step } = await session.ask('game.start', { kind: 'battle', mode: 'regular', rivalId: 'pip' });
    const battle = await playOn(session, await session.ask('game.move', { gameId, step, move: { type: 'concede' } }));
    await session.ask('backup.create');
    return battle;
  });
  const page = await trilane.launch({ locale: 'es-ES', reducedMotion: 'reduce' });
  // Off Linux, this is what chooses the file's separator.
  if (trilane.host === 'electron')
    expect(await trilane.electron.evaluate(({ app }) => app.getSystemLocale())).toBe('es-ES');

  await test.step('Statistics gives the share of hands, in a sitting that was lost', async () => {
    await trilane.goto('/history?tab=stats');
    const { tallies } = (await ask(page, 'stats.get', {})).variants.classic;
    expect(tallies.blackjack).toMatchObject({ hands: 14, 'hands.win': 4 });
    await expect(page.getByRole('tabpanel')).toContainText(/Manos ganadas\s*4 de 14/);
  });

  await test.step('History marks a concession, and its file has the region’s separator', async () => {
    await trilane.goto('/history');
    await expect(page.getByRole('main').getByText(ISOLATED)).toBeVisible();
    await expect(page.getByTestId('history-entry').first()).toContainText('Rendición');
    const { fileName, text } = await trilane.download(() =>
      page.getByRole('button', { name: 'Exportar a CSV' }).click(),
    );
    expect(fileName).toContain(NAME.replace(' ', '-'));
    expect(text).toMatch(/^\uFEFFPerfil;Fecha;.*\r\n.*;Batalla de cartas;Oficial;/);
  });

  await test.step('the replay says so too, and its seed is copied whole', async () => {
    await trilane.goto(`/replay/${conceded.gameId}`);
    await expect(page.getByTestId('replay')).toContainText('Rendición');
    await page.keyboard.press('End');
    await expect(page.getByRole('heading', { name: 'Derrota Te has rendido' })).toBeVisible();
    await expect(page.getByTestId('replay')).not.toContainText(conceded.seed!.slice(0, 8));
    await page.locator('[aria-keyshortcuts=f]').click();
    await page.getByRole('button', { name: 'Cómo funciona' }).click();
    await page.getByRole('button', { name: 'Copiar el código' }).click();
    await expect(page.getByRole('dialog').getByRole('status')).toHaveText('Copiado. Pégalo en una práctica.');
    await page.keyboard.press('Escape');
    await trilane.goto('/start/yahtzee');
    await page.getByRole('button', { name: 'Usar un código' }).click();
    await page.getByLabel('Código de partida (opcional)').press('ControlOrMeta+v');
    await expect(page.getByLabel('Código de partida (opcional)')).toHaveValue(conceded.seed!);
  });

  await test.step('a name keeps its place beside a number, and a wrong file is named', async () => {
    await trilane.goto('/data');
    await expect(page.getByText(`${ISOLATED}: `).first()).toBeVisible();
    const file = { name: 'a.json', mimeType: 'application/json', buffer: Buffer.from('%PDF-1.7'.padEnd(5000)) };
    await page.locator('input[type=file]').setInputFiles(file);
    await expect(page.getByRole('main').getByRole('alert')).toContainText('Ese archivo no es un perfil de Trilane');
  });
});
