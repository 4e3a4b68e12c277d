import { type ChildProcess, spawn } from 'node:child_process';
import type { AppServer } from './server';

/** Long enough for a page to reload. */
const GRACE_MS = 2000;

/**
 * Opens the app in a window without tabs or an address bar. With a profile of its own the browser is a
 * process of its own, which shares nothing with the player's browsing.
 */
export function openAppWindow(browser: string, address: string, profileDir: string): ChildProcess {
  const args = [
    `--app=${address}`,
    `--user-data-dir=${profileDir}`,
    '--window-size=1280,830',
    '--no-first-run',
    '--no-default-browser-check',
    '--disable-background-networking',
    '--disable-background-mode',
    '--disable-component-update',
    '--disable-sync',
    // No name resolves, so the browser's own services reach nobody. The second switch hides a warning about the first.
    '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
    '--test-type',
    '--disable-features=Translate',
    '--hide-crash-restore-bubble',
    '--password-store=basic',
    // Chromium refuses to start as root with its sandbox on.
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
  ];
  return spawn(browser, args, { stdio: 'ignore' });
}

/** Opens a tab in the player's own browser, which outlives the app. If there is none, the printed address remains. */
export function openInDefaultBrowser(address: string): void {
  const openers: Partial<Record<NodeJS.Platform, string[]>> = {
    win32: ['rundll32', 'url.dll,FileProtocolHandler'],
    darwin: ['open'],
  };
  const [opener, ...args] = openers[process.platform] ?? ['xdg-open'];
  spawn(opener, [...args, address], { stdio: 'ignore', detached: true })
    .on('error', () => console.error('Open the address above in a browser.'))
    .unref();
}

/**
 * The browser's exit alone does not show that the window has closed: it also exits at once after handing the address
 * to a copy that is still running, and on macOS it outlives its windows. So the page's connection is watched too.
 */
export function whenClosed(browser: ChildProcess, server: AppServer, closed: () => void): void {
  const watchPage = (): void => void setInterval(() => (server.desertedForMs() ?? 0) > GRACE_MS && closed(), 250);
  if (process.platform === 'darwin') watchPage();
  browser.on('exit', (code) => {
    if (code !== 0) return;
    if (server.desertedForMs() === null) watchPage();
    else closed();
  });
}
