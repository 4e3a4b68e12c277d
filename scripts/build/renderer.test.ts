import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { ROOT } from '../launcher/project.js';

test("messages are compiled in a folder whose name has a glob's characters", async () => {
  // Only the native call spells out a short Windows name such as RUNNER~1, as Vite does.
  const root = realpathSync.native(mkdtempSync(join(tmpdir(), 'trilane (1) [a] {b,c} +')));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const file of ['package.json', 'vite.config.ts']) cpSync(join(ROOT, file), join(root, file));
  symlinkSync(join(ROOT, 'node_modules'), join(root, 'node_modules'), 'junction');
  mkdirSync(join(root, 'renderer/locales/en'), { recursive: true });
  writeFileSync(join(root, 'renderer/locales/en/app.json'), '{ "about": "Version {version}" }');
  writeFileSync(
    join(root, 'renderer/index.html'),
    `<script type="module">import text from './locales/en/app.json'; console.log(text)</script>`,
  );

  await build({ configFile: join(root, 'vite.config.ts'), logLevel: 'silent' });
  const assets = join(root, 'dist/renderer/assets');
  const script = readFileSync(join(assets, readdirSync(assets)[0]), 'utf8');
  expect(script).toContain('Version ');
  // Compiled, a message is a tree and no longer a string.
  expect(script).toContain('about:{');
});
