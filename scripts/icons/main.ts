// Draws build/icon.png, icon.ico and icon.icns from the SVG that is also the page's own icon.
import { readFileSync, writeFileSync } from 'node:fs';
import { launchChromium } from '../../e2e/support/launch';
import { ICNS_CHUNKS, packIcns, packIco, type Picture } from './containers';

const ICO_SIZES = [16, 24, 32, 48, 64, 128, 256];
/** Icons on macOS leave more of their square empty. */
const MAC_MARGIN = 0.065;

const svg = readFileSync(new URL('../../renderer/ui/art/icon.svg', import.meta.url), 'utf8');
const browser = await launchChromium();
const page = await browser.newPage();

async function draw(size: number, margin = 0): Promise<Buffer> {
  await page.setViewportSize({ width: size, height: size });
  await page.setContent(`<body style="display: grid; margin: ${size * margin}px">${svg}</body>`);
  return page.screenshot({ omitBackground: true });
}

function save(name: string, bytes: Buffer): void {
  writeFileSync(new URL(`../../build/${name}`, import.meta.url), bytes);
  console.log(`build/${name}`);
}

save('icon.png', await draw(512));

const forWindows: Picture[] = [];
for (const size of ICO_SIZES) forWindows.push({ size, png: await draw(size) });
save('icon.ico', packIco(forWindows));

const forMac: Record<string, Buffer> = {};
for (const [type, size] of Object.entries(ICNS_CHUNKS)) forMac[type] = await draw(size, MAC_MARGIN);
save('icon.icns', packIcns(forMac));

await browser.close();
