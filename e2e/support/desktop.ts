import type { JSHandle } from '@playwright/test';
import type { BrowserWindow, MessageBoxOptions } from 'electron';
import type { Trilane } from './fixture';

export const NEEDS_DISPLAY = 'It needs a window manager and real keys, which only the private display has.';

export function appWindow({ electron }: Trilane): Promise<JSHandle<BrowserWindow>> {
  return electron.evaluateHandle(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]);
}

export function menuBar({ electron }: Trilane): Promise<string[]> {
  return electron.evaluate(({ Menu }) => Menu.getApplicationMenu()!.items.map(({ label }) => label.replace('&', '')));
}

export function chooseFromMenu({ electron }: Trilane, label: string): Promise<void> {
  return electron.evaluate(({ Menu }, wanted) => {
    const items = Menu.getApplicationMenu()!.items.flatMap(({ submenu }) => submenu!.items);
    items.find((item) => item.label === wanted)!.click();
  }, label);
}

/** Playwright never looks at a page again once it has crashed, so the shell is asked. Null while there is no page. */
export function pageAfterCrash({ electron }: Trilane): Promise<{ route: string; text: string } | null> {
  return electron.evaluate(({ webContents }) => {
    const [page] = webContents.getAllWebContents();
    if (page.isCrashed() || page.isLoading()) return null;
    return page.executeJavaScript('({ route: location.hash, text: document.body.innerText })');
  });
}

type Question = MessageBoxOptions & { answer(label: string): void };

/** Puts a double in the place of the native message box. Gives the questions that wait for an answer. */
export function catchQuestions({ electron }: Trilane): Promise<JSHandle<Question[]>> {
  return electron.evaluateHandle(({ dialog }) => {
    const waiting: Question[] = [];
    dialog.showMessageBox = (...args: unknown[]) =>
      new Promise((resolve) => {
        const options = args.at(-1) as MessageBoxOptions;
        const answer = (label: string): void => {
          waiting.length = 0;
          resolve({ response: options.buttons!.indexOf(label), checkboxChecked: false });
        };
        options.signal?.addEventListener('abort', () => answer(options.buttons![options.cancelId!]));
        waiting.push({ ...options, answer });
      });
    return waiting;
  });
}

/** Puts a double in the place of the system's file manager. Like the real call on Linux, it never answers. */
export function catchOpenings({ electron }: Trilane): Promise<JSHandle<string[]>> {
  return electron.evaluateHandle(({ shell }) => {
    const opened: string[] = [];
    shell.openPath = (path) => new Promise(() => opened.push(path));
    return opened;
  });
}
