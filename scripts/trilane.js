#!/usr/bin/env node
import { launch } from './launcher/launch.js';

const args = process.argv.slice(2);
if (args[0] === 'engine') await launch('engine', args.slice(1), process.cwd());
else await launch('start', args, process.cwd());
