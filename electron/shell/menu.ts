import type { ContextMenuParams, MenuItemConstructorOptions as Item } from 'electron';
import type { MenuCommand } from '@shared/contract';
import { MENU_KINDS, type GameKind } from '@shared/games';
import type { Language } from '@shared/locales';
import { hostWords, type HostWords } from '@shared/locales/host';

type Role = keyof HostWords['menu'] & Item['role'];

const SEPARATOR: Item = { type: 'separator' };

/** Adds an unseen twin for each other place of the item's key. macOS goes by the character, and so knows the keypad. */
function alsoOn(item: Item, ...keys: string[]): Item[] {
  const others = keys.filter((key) => process.platform !== 'darwin' || !key.startsWith('num'));
  return [item, ...others.map((key) => ({ ...item, accelerator: `CmdOrCtrl+${key}`, visible: false }))];
}

export function menuTemplate(language: Language, send: (command: MenuCommand) => void, forDeveloper: boolean): Item[] {
  const { menu: text, games: titles } = hostWords(language);
  const command = (name: Exclude<MenuCommand, GameKind>, accelerator?: string): Item => ({
    label: text[name],
    accelerator,
    click: () => send(name),
  });
  // A role brings its system's behaviour and shortcut, but only an English label.
  const roles = (...names: Role[]): Item[] => names.map((role) => ({ role, label: text[role] }));

  const mac = process.platform === 'darwin';
  const settings = command('settings', 'CmdOrCtrl+,');
  const games = [
    command('menu', 'CmdOrCtrl+Shift+M'),
    SEPARATOR,
    ...MENU_KINDS.flatMap((kind, index) => {
      const item = { label: titles[kind], click: () => send(kind) };
      return index < 9 ? alsoOn({ ...item, accelerator: `CmdOrCtrl+${index + 1}` }, `num${index + 1}`) : item;
    }),
    SEPARATOR,
    command('history', mac ? 'Cmd+Y' : 'Ctrl+H'),
  ];
  // On macOS, text fields copy and paste only through these roles.
  const edit: Item = {
    label: text.edit,
    submenu: [...roles('undo', 'redo'), SEPARATOR, ...roles('cut', 'copy', 'paste', 'selectAll')],
  };
  const view: Item = {
    label: text.view,
    submenu: [
      // Plus needs Shift on many keyboards.
      ...alsoOn({ role: 'zoomIn', label: text.zoomIn, accelerator: 'CmdOrCtrl+Plus' }, '=', 'numadd'),
      ...alsoOn({ role: 'zoomOut', label: text.zoomOut, accelerator: 'CmdOrCtrl+-' }, 'numsub'),
      ...alsoOn({ role: 'resetZoom', label: text.resetZoom, accelerator: 'CmdOrCtrl+0' }, 'num0'),
      SEPARATOR,
      ...roles('togglefullscreen'),
      ...(forDeveloper ? [SEPARATOR, ...roles('reload', 'toggleDevTools')] : []),
    ],
  };
  const help = [command('help', mac ? undefined : 'F1'), ...alsoOn(command('shortcuts', 'CmdOrCtrl+/'), 'numdiv')];

  if (!mac) {
    const bar: Item[] = [
      { label: text.game, submenu: [...games, settings, SEPARATOR, ...roles('quit')] },
      edit,
      view,
      { label: text.helpMenu, submenu: [...help, SEPARATOR, command('about')] },
    ];
    // Alt and its first letter opens a menu.
    return bar.map((menu) => ({ ...menu, label: `&${menu.label}` }));
  }
  const system = [...roles('services'), SEPARATOR, ...roles('hide', 'hideOthers', 'unhide'), SEPARATOR];
  return [
    { label: 'Trilane', submenu: [command('about'), SEPARATOR, settings, SEPARATOR, ...system, ...roles('quit')] },
    { label: text.game, submenu: games },
    edit,
    view,
    { role: 'window', label: text.window, submenu: roles('minimize', 'zoom', 'close', 'front') },
    { role: 'help', label: text.helpMenu, submenu: help },
  ];
}

/** The right-click menu: for a text field, or for selected text. Anywhere else it is empty. */
export function contextMenuTemplate(
  language: Language,
  { isEditable, selectionText, editFlags }: ContextMenuParams,
): Item[] {
  const item = (role: Role, enabled: boolean): Item => ({
    role,
    label: hostWords(language).menu[role],
    enabled,
  });
  if (!isEditable) return selectionText ? [item('copy', editFlags.canCopy)] : [];
  return [
    item('undo', editFlags.canUndo),
    item('redo', editFlags.canRedo),
    SEPARATOR,
    item('cut', editFlags.canCut),
    item('copy', editFlags.canCopy),
    item('paste', editFlags.canPaste),
    SEPARATOR,
    item('selectAll', editFlags.canSelectAll),
  ];
}
