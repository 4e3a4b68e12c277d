import { execFile, spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { expect } from '@playwright/test';
import { canMakeDisplay } from '../../scripts/tasks/host';

/**
 * Xvfb takes a free number. The window manager, without which no window has focus or can be maximized, prints it once
 * it is ready. The shell waits for its input to close, so the display ends with this process, however that ends.
 */
const SCRIPT = `
  exec 3<&0
  { Xvfb -displayfd 1 -screen 0 1920x1080x24 -nolisten tcp -noreset & read -r _ <&3; kill $!; } |
  { read -r number && DISPLAY=:$number exec openbox --sm-disable --startup "echo :$number"; }`;

const DIALOG_HANGS_AFTER_MS = 60_000;

async function startDisplay(): Promise<void> {
  const shell = spawn('sh', ['-c', SCRIPT], { stdio: ['pipe', 'pipe', 'ignore'], detached: true });
  const giveUp = setTimeout(() => shell.stdin.end(), 60_000);
  for await (const line of createInterface({ input: shell.stdout })) {
    if (!/^:\d+$/.test(line)) continue;
    clearTimeout(giveUp);
    for (const handle of [shell, shell.stdin as Socket, shell.stdout as Socket]) handle.unref();
    Object.assign(process.env, { DISPLAY: line, XDG_SESSION_TYPE: 'x11', GDK_BACKEND: 'x11' });
    delete process.env.WAYLAND_DISPLAY;
    // On a desktop's bus, dialogs would open on that desktop and not on this display.
    process.env.DBUS_SESSION_BUS_ADDRESS = 'disabled:';
    return;
  }
  throw new Error('Xvfb or openbox did not start.');
}

let started: Promise<void> | undefined;

/**
 * Gives this process and its children a display that nothing else uses, so that no other window takes their focus.
 * Where there is no Xvfb, or with TRILANE_WATCH set, windows open on the desktop.
 */
export async function enterPrivateDisplay(): Promise<void> {
  if (hasPrivateDisplay()) await (started ??= startDisplay());
}

export const hasPrivateDisplay = (): boolean => canMakeDisplay() && !process.env.TRILANE_WATCH;

/** Sends real keys and clicks, which reach native menus and dialogs. Gives what xdotool printed. */
export async function xdotool(...args: string[]): Promise<string> {
  if (!hasPrivateDisplay()) throw new Error('Real keys are sent to a private display only.');
  await enterPrivateDisplay();
  return (await promisify(execFile)('xdotool', args, { timeout: 30_000 })).stdout.trim();
}

/** The title of the window that has the keyboard, which may be a native dialog. */
export function activeTitle(): Promise<string> {
  return xdotool('getactivewindow', 'getwindowname').catch(() => '');
}

/** Presses a key until the dialog has gone: GTK drops keys while it is still reading its folder. */
export async function closeDialogWith(title: string, key: string): Promise<void> {
  const isOpen = async (): Promise<boolean> => (await activeTitle()) === title;
  await expect.poll(isOpen, { timeout: DIALOG_HANGS_AFTER_MS }).toBe(true);
  const pressed = async (): Promise<boolean> => {
    if (!(await isOpen())) return true;
    await xdotool('key', key);
    return false;
  };
  await expect.poll(pressed, { timeout: DIALOG_HANGS_AFTER_MS, intervals: [1000] }).toBe(true);
}
