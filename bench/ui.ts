// The built app in the browser host, beside an empty page in the same browser. Arguments choose parts by name.
import { launchChromium } from '../e2e/support/launch';
import { printTable } from './report';
import { clashFrames } from './ui/frames';
import { heapGrowth } from './ui/heap';
import { clickToPaint } from './ui/latency';
import { launchToMenu, menuScripts } from './ui/launch';
import type { Measure, Row } from './ui/pages';

const PARTS: Record<string, Measure> = {
  launch: launchToMenu,
  scripts: menuScripts,
  click: clickToPaint,
  frames: clashFrames,
  heap: heapGrowth,
};

const asked = process.argv.slice(2);
if (!asked.every((name) => Object.hasOwn(PARTS, name))) {
  console.error(`Usage: npm run bench -- ui [${Object.keys(PARTS).join('] [')}]`);
  process.exit(2);
}

const browser = await launchChromium();
const rows: Row[] = [];
try {
  console.log(`Chromium ${browser.version()}, headless, drawn in software at 1280x800\n`);
  for (const name of asked.length > 0 ? asked : Object.keys(PARTS)) rows.push(...(await PARTS[name](browser)));
} finally {
  await browser.close();
}
printTable(['Measure', 'Trilane', 'Empty page', 'Target'], rows);
