// The built app beside an empty page on the same runtime: Electron, and for clicks the browser host too.
// Arguments choose parts by name.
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

const rows: Row[] = [];
for (const name of asked.length > 0 ? asked : Object.keys(PARTS)) rows.push(...(await PARTS[name]()));
printTable(['Measure', 'Trilane', 'Empty page', 'Target'], rows);
