import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createServer, type ProxyOptions } from 'vite';
import { startBrowserHost } from '../e2e/support/browser-host';
import { parseFlags } from './launcher/flags.js';
import { ROOT } from './launcher/project.js';
import { ensureBuilt, HOST_TARGETS } from './launcher/setup.js';
import { fallBack, hasDisplay, obtainRuntime, rootSwitches } from './launcher/start.js';

interface Host {
  readonly ended: Promise<unknown>;
  stop(): Promise<void>;
}

const flags = parseFlags(process.argv.slice(2), process.env, process.env.INIT_CWD ?? process.cwd());
// Half-written code is kept away from the developer's real collection.
const dataDir = flags.dataDir ?? join(ROOT, '.cache', 'dev-data');
const runtime =
  flags.host === 'browser' ? undefined : await obtainRuntime().catch((error) => fallBack(error, flags.host));

// The browser host has a new port and secret at each start, so the proxy is pointed at it afresh.
let hostUrl = new URL('http://127.0.0.1');
let pointProxy = (): void => {};
const proxy: ProxyOptions = {
  changeOrigin: true,
  rewrite: (path) => hostUrl.pathname + path.slice(1),
  configure(forwarder, options) {
    pointProxy = () => void (options.target = hostUrl.origin);
    forwarder.on('proxyReq', (forwarded, { headers }) => {
      // A foreign origin is passed on as it is, for the host to refuse.
      if (headers.origin === `http://${headers.host}`) forwarded.setHeader('origin', hostUrl.origin);
    });
  },
};

const vite = await createServer({
  configFile: join(ROOT, 'vite.config.ts'),
  clearScreen: false,
  server: {
    host: '127.0.0.1',
    // Under Electron the page's own address is the app's scheme, from which no socket can be derived.
    ...(runtime ? { ws: { protocol: 'ws', host: '127.0.0.1' } } : { proxy: { '^/(call/|download/|events$)': proxy } }),
  },
});
await vite.listen();
const address = vite.resolvedUrls!.local[0];

async function startHost(): Promise<Host> {
  if (runtime) {
    const child = spawn(runtime, [ROOT, `--data-dir=${dataDir}`, ...rootSwitches()], {
      stdio: 'inherit',
      env: { ...process.env, TRILANE_DEV_SERVER: address },
    });
    const ended = once(child, 'exit');
    return { ended, stop: async () => void (child.kill() && (await ended)) };
  }
  const started = await startBrowserHost(dataDir);
  hostUrl = new URL(started.address);
  pointProxy();
  return started;
}

let host: Host | undefined;

async function stopHost(): Promise<void> {
  const stopping = host;
  host = undefined;
  await stopping?.stop();
}

async function quit(): Promise<void> {
  await stopHost();
  await vite.close();
  process.exit(0);
}

async function restartHost(): Promise<void> {
  if (!(await ensureBuilt(HOST_TARGETS)) && host) return;
  await stopHost();
  const started = await startHost();
  host = started;
  void started.ended.then(() => (host === started ? quit() : undefined));
  vite.ws.send({ type: 'full-reload' });
}

let restarts = restartHost();
await restarts;
// Vite updates the renderer in place. An edit to the host's sources needs a build and a new process.
vite.watcher.add([join(ROOT, 'electron'), join(ROOT, 'shared')]).on('all', () => {
  restarts = restarts.then(restartHost).catch((error: Error) => console.error(error.message));
});
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => void quit());

if (!runtime) {
  console.log(`Trilane is running at ${address}`);
  if (flags.open && hasDisplay()) vite.openBrowser();
}
