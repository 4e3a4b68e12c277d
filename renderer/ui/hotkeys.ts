import { useEventListener } from '@vueuse/core';
import { inject, onScopeDispose, provide, shallowReactive, shallowRef, watch, type InjectionKey, type Ref } from 'vue';
import { hasMessage, t } from '@renderer/i18n';
import { announce, guide } from './announce';
import { isPress, keyOf, keysOf, leaveToInputMethod } from './keys';

interface HotkeyOptions {
  /** What the key does, for the list of keys. */
  readonly label: () => string;
  /** False where the key has no part at all, as on a board that is only watched. It is then not listed. */
  readonly offered?: () => boolean;
  readonly enabled?: () => boolean;
  /** Whether holding the key acts again and again. */
  readonly repeat?: boolean;
}

interface Hotkey extends HotkeyOptions {
  readonly keys: readonly string[];
  readonly act: (key: string) => void;
  /** The dialog that it belongs to, or null for the screen. */
  readonly layer: symbol | null;
}

const LAYER: InjectionKey<symbol> = Symbol('hotkey layer');
const ARROWS: Record<string, string> = { ArrowLeft: '←', ArrowRight: '→', ArrowUp: '↑', ArrowDown: '↓' };
const TEXT_FIELDS = 'textarea, input:not([type=radio], [type=checkbox], [type=range])';
const PRESSED_BY = {
  Enter: 'button, summary, select, [role=button], a[href], form input',
  Space: 'button, summary, select, [role=button], [type=radio], [type=checkbox]',
};
/** The arrows, Home and End move along these. A section that takes the focus is one that scrolls. */
const RANGES = 'select, [type=range], [role=slider], [role=tab], section[tabindex]';

const hotkeys = new Set<Hotkey>();
const openLayers = shallowReactive<symbol[]>([]);
/** The control that has the focus because it was clicked. */
let clicked: Element | null = null;

function normalize(key: string): string {
  if (key === ' ') return 'Space';
  return key.length === 1 ? key.toLowerCase() : key;
}

/** As printed on the keyboard. */
export function keyCap(key: string): string {
  const name = normalize(key);
  return ARROWS[name] ?? (name.length > 1 && hasMessage(`ui.keys.${name}`) ? t(`ui.keys.${name}`) : name.toUpperCase());
}

export function useHotkey(keys: string | readonly string[], act: Hotkey['act'], options: HotkeyOptions): void {
  const hotkey = { ...options, keys: [keys].flat().map(normalize), act, layer: inject(LAYER, null) };
  hotkeys.add(hotkey);
  onScopeDispose(() => hotkeys.delete(hotkey));
}

/** While `open`, only the keys that this component's descendants register are heard. */
export function useHotkeyLayer(open: Readonly<Ref<boolean>>): void {
  const layer = Symbol('dialog');
  provide(LAYER, layer);
  watch(
    open,
    (isOpen, _, onCleanup) => {
      if (!isOpen) return;
      openLayers.push(layer);
      onCleanup(() => openLayers.splice(openLayers.indexOf(layer), 1));
    },
    { immediate: true },
  );
}

export function dialogIsOpen(): boolean {
  return openLayers.length > 0;
}

function heardHotkeys(): Hotkey[] {
  const top = openLayers.at(-1) ?? null;
  return [...hotkeys].filter(({ layer, offered }) => layer === top && (offered?.() ?? true));
}

export interface ListedHotkey {
  readonly keys: readonly string[];
  readonly label: string;
}

function listHotkeys(): ListedHotkey[] {
  const listed = heardHotkeys().map(({ keys, label }) => ({ keys, label: label() }));
  const distinct = new Map(listed.map((entry) => [`${entry.keys.join()} ${entry.label}`, entry]));
  return [...distinct.values()].sort(
    (a, b) => a.keys[0].length - b.keys[0].length || a.keys[0].localeCompare(b.keys[0]),
  );
}

/** Whether the focused control needs this key, even where the screen lists it. */
function belongsToControl(key: string, control: Element): boolean {
  if (control.matches(TEXT_FIELDS)) {
    if (key === 'Escape')
      return control instanceof HTMLInputElement && control.type === 'search' && control.value !== '';
    return !/^(Page(Up|Down)|F\d+)$/.test(key);
  }
  // A click leaves the focus on its control, which is no wish to press that again.
  if (isPress(key)) return control !== clicked && control.matches(PRESSED_BY[key]);
  if (key in ARROWS) return control.matches(`${RANGES}, [type=radio]`);
  return (key === 'Home' || key === 'End') && control.matches(RANGES);
}

function dispatchHotkey(event: KeyboardEvent): void {
  const control = event.target instanceof Element ? event.target : document.body;
  const meanings = keysOf(event);
  const heard = heardHotkeys();
  const key = meanings.find((each) => heard.some(({ keys }) => keys.includes(each))) ?? meanings.at(0);
  if (event.defaultPrevented || !key || belongsToControl(key, control)) return;
  const bound = heard.filter(({ keys }) => keys.includes(key));
  const hotkey = bound.findLast(({ enabled }) => enabled?.() ?? true);
  if (hotkey) {
    event.preventDefault();
    if (!event.repeat || hotkey.repeat) hotkey.act(key);
  } else if (key === 'Space' && control instanceof HTMLAnchorElement) {
    // Links look like the other buttons.
    event.preventDefault();
    control.click();
  } else if (bound.length > 0) {
    // A closed list would take the key for a choice.
    if (control instanceof HTMLSelectElement) event.preventDefault();
    if (!event.repeat) guide(t('ui.notNow', { action: bound[0].label() }));
  }
}

/** A held Enter or Space would press the focused button again, and then whichever takes the focus next. */
function ignoreHeldPress(event: KeyboardEvent): void {
  if (!event.repeat || !isPress(keyOf(event))) return;
  if (event.target instanceof Element && event.target.matches(TEXT_FIELDS)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

function noteClick({ target }: PointerEvent): void {
  if (target instanceof Element) clicked = target.closest('label')?.control ?? target.closest(PRESSED_BY.Space);
}

/** For the app's root, which so hears each key before any screen or dialog does. */
export function useKeyboard(): void {
  useEventListener('keydown', [leaveToInputMethod, ignoreHeldPress], { capture: true });
  useEventListener('keydown', dispatchHotkey);
  useEventListener('pointerdown', noteClick, { capture: true });
  useEventListener('focusin', ({ target }) => (clicked = target === clicked ? clicked : null));
}

/** Taken before the list opens, because a dialog silences the keys behind it. Null while it is closed. */
export const listedKeys = shallowRef<readonly ListedHotkey[] | null>(null);

export function showKeyList(): void {
  listedKeys.value ??= listHotkeys();
}

/** Sent to the window. A screen that shows How to Play in place cancels it. */
export const HELP_REQUEST = 'trilane:help';

/** The key that reads a table out to a screen reader. */
export function useReadTable(words: () => string | undefined): void {
  function read(): void {
    const text = words();
    if (text) announce(text);
  }
  useHotkey('t', read, { label: () => t('play.readTable') });
}
