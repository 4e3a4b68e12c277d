import { app, BrowserWindow, Menu, nativeTheme } from 'electron';
import type { MenuCommand } from '@shared/contract';
import type { Settings } from '@shared/contract/settings';
import { chooseLanguage, type Language } from '@shared/locales';
import { hostWords, type HostWords } from '@shared/locales/host';
import { BACKGROUNDS } from './constants';
import { menuTemplate } from './menu';

let chosen: Settings['language'] = 'system';
let menuLanguage: Language | undefined;

export function language(): Language {
  // Electron makes the page's navigator.languages from these two, in this order.
  return chooseLanguage(chosen, [app.getLocale(), ...app.getPreferredSystemLanguages()]);
}

export const text = (): HostWords['menu'] => hostWords(language()).menu;

/** What shows before the page does, and at its edges while the window grows. */
export const backgroundColor = (): string => BACKGROUNDS[nativeTheme.shouldUseDarkColors ? 'dark' : 'light'];

export function paintWindows(): void {
  for (const window of BrowserWindow.getAllWindows()) window.setBackgroundColor(backgroundColor());
}

/** Keeps the frame, the native menu and the dialogs in the page's theme and language. */
export function followSettings(settings: Settings, send: (command: MenuCommand) => void): void {
  if (nativeTheme.themeSource !== settings.theme) nativeTheme.themeSource = settings.theme;
  chosen = settings.language;
  if (menuLanguage === language()) return;
  menuLanguage = language();
  Menu.setApplicationMenu(Menu.buildFromTemplate(menuTemplate(menuLanguage, send, !app.isPackaged)));
}
