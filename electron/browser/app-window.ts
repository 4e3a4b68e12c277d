import { type ChildProcess, spawn } from 'node:child_process';

/**
 * Opens the app in a window without tabs or an address bar. With a profile of its own the browser is a
 * process of its own, which ends when the window is closed and shares nothing with the player's browsing.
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
