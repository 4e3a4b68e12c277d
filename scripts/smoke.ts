import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { unpackedApp } from '../e2e/package/layout';
import { playPackagedApp } from '../e2e/package/play';
import { rootSwitches } from './launcher/start.js';

const [given] = process.argv.slice(2);
const program = given ? resolve(process.env.INIT_CWD ?? '', given) : unpackedApp('release').program;
if (!existsSync(program)) {
  console.error(`There is no ${program}. Run "npm run dist" first, or give the path of an installed app.`);
  process.exit(2);
}
// The sandbox stays on, so that an installer which fails to set it up fails here.
console.log(`${program}: ${(await playPackagedApp(program, rootSwitches())).join(', ')}.`);
