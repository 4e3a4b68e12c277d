import { type ChildProcess, spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { removeAtOnce } from '../system/remove';
import type { AppServer } from './server';

/** Long enough for a page to reload. */
const GRACE_MS = 2000;

/**
 * Other users can read a command line, so a browser is given a private file that leads to the address, as Jupyter does.
 * A refresh without delay takes the file's place in the history, so Back does not lead to it.
 */
export function writeRedirect(address: string, folder: string): URL {
  const file = join(folder, 'open.html');
  const page = `<!doctype html><title>Trilane</title><meta http-equiv="refresh" content="0;url=${address}">`;
  writeFileSync(file, page, { mode: 0o600 });
  process.on('exit', () => removeAtOnce(file));
  return pathToFileURL(file);
}

/**
 * Opens the app in a window without tabs or an address bar. With a profile of its own the browser is a
 * process of its own, which shares nothing with the player's browsing.
 */
export function openAppWindow(browser: string, redirect: URL, profileDir: string): ChildProcess {
  const args = [
    `--app=${redirect.href}`,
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

/** Opens a tab in the player's own browser, which outlives the app. */
export function openInDefaultBrowser(redirect: URL): void {
  const openers: Partial<Record<NodeJS.Platform, string[]>> = {
    win32: ['rundll32', 'url.dll,FileProtocolHandler'],
    darwin: ['open'],
  };
  const [opener, ...args] = openers[process.platform] ?? ['xdg-open'];
  // There may be no browser, or a snap, which may not read the file.
  console.error('If Trilane does not appear, open the address above in a browser.');
  spawn(opener, [...args, redirect.href], { stdio: 'ignore', detached: true })
    .on('error', () => {})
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
