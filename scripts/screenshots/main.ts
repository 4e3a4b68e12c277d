// Makes the README's pictures in docs/images, from the built app and a profile played through the real services.
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { launchApp } from '../../e2e/support/launch';
import { prepare } from '../../e2e/support/prepare';
import { playCareer } from './career';
import { SCENES } from './scenes';

const IMAGES = fileURLToPath(new URL('../../docs/images', import.meta.url));
const dataDir = mkdtempSync(join(tmpdir(), 'trilane-screenshots-'));

mkdirSync(IMAGES, { recursive: true });
const career = await prepare(dataDir, playCareer, { muted: false });
const app = await launchApp(dataDir);
try {
  // A hint may wait behind the coach's reviews of the prepared games.
  app.page.setDefaultTimeout(180_000);
  for (const [name, compose] of Object.entries(SCENES)) {
    await compose(app.page, career);
    await app.page.evaluate(() => document.fonts.ready);
    await app.page.screenshot({ path: join(IMAGES, `${name}.jpg`), quality: 80, animations: 'disabled' });
    console.log(`docs/images/${name}.jpg`);
  }
} finally {
  await app.close();
  rmSync(dataDir, { recursive: true, force: true });
}
