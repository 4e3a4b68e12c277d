// Draws the icons in build/ from the page's own SVG. electron-builder makes each system's format from them.
import { readFileSync } from 'node:fs';
import { launchChromium } from '../e2e/support/launch';

const ICONS = [
  { path: 'build/icon.png', size: 512, margin: 0 },
  // Icons on macOS leave more of their square empty.
  { path: 'build/icon-mac.png', size: 1024, margin: 0.065 },
];

const svg = readFileSync('renderer/ui/art/icon.svg', 'utf8');
const browser = await launchChromium();
for (const { path, size, margin } of ICONS) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="display: grid; margin: ${size * margin}px">${svg}</body>`);
  await page.screenshot({ path, omitBackground: true });
  console.log(path);
}
await browser.close();
