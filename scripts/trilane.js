#!/usr/bin/env node
import { launch } from './launcher/launch.js';

const args = process.argv.slice(2);
const command = args[0] === 'engine' ? 'engine' : 'start';
await launch({ command, args: args.slice(command === 'engine' ? 1 : 0), typedIn: process.cwd() });
