import { launch } from './launcher/launch.js';

const [command = 'start', ...args] = process.argv.slice(2);
// npm runs scripts in the project's root and keeps the folder it was called from in INIT_CWD.
await launch({ command, args, typedIn: process.env.INIT_CWD ?? process.cwd() });
