import { inject, onScopeDispose, provide, shallowReactive, watch, type InjectionKey, type Ref } from 'vue';
import { hasMessage, t } from '@renderer/i18n';
import { guide } from './announce';

interface HotkeyOptions {
  /** What the key does, for the list of keys. */
  readonly label: () => string;
  readonly enabled?: () => boolean;
  /** Whether holding the key acts again and again. */
  readonly repeat?: boolean;
}

interface Hotkey extends HotkeyOptions {
  readonly keys: readonly string[];
  readonly act: (event: KeyboardEvent) => void;
  /** The dialog that it belongs to, or null for the screen. */
  readonly layer: symbol | null;
}

const LAYER: InjectionKey<symbol> = Symbol('hotkey layer');
const ARROWS: Record<string, string> = { ArrowLeft: '←', ArrowRight: '→', ArrowUp: '↑', ArrowDown: '↓' };
const FIELDS = 'textarea, select, input:not([type=radio], [type=checkbox], [type=range])';
const PRESSABLE = 'button, a[href], input, summary, [role=button]';
const STEERABLE = 'input, [role=tab], [role=slider]';

const hotkeys = new Set<Hotkey>();
const openLayers = shallowReactive<symbol[]>([]);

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
  return [...hotkeys].filter(({ layer }) => layer === top);
}

export interface ListedHotkey {
  readonly keys: readonly string[];
  readonly label: string;
}

export function listHotkeys(): ListedHotkey[] {
  const listed = heardHotkeys().map(({ keys, label }) => ({ keys, label: label() }));
  const distinct = new Map(listed.map((entry) => [`${entry.keys.join()} ${entry.label}`, entry]));
  return [...distinct.values()].sort(
    (a, b) => a.keys[0].length - b.keys[0].length || a.keys[0].localeCompare(b.keys[0]),
  );
}

function belongsToControl(key: string, target: EventTarget | null): boolean {
  if (!(target instanceof Element)) return false;
  if (target.closest(FIELDS)) return true;
  if (key === 'Enter' || key === 'Space') return target.matches(PRESSABLE);
  return (key in ARROWS || key === 'Home' || key === 'End') && target.matches(STEERABLE);
}

export function dispatchHotkey(event: KeyboardEvent): void {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  const key = normalize(event.key);
  if (belongsToControl(key, event.target)) return;
  const bound = heardHotkeys().filter(({ keys }) => keys.includes(key));
  const hotkey = bound.findLast(({ enabled }) => enabled?.() ?? true);
  if (!hotkey) {
    if (bound.length > 0 && !event.repeat) guide(t('ui.notNow', { action: bound[0].label() }));
    return;
  }
  event.preventDefault();
  if (!event.repeat || hotkey.repeat) hotkey.act(event);
}

/** A held Enter or Space would press the focused button again, and then whichever takes the focus next. */
export function ignoreHeldPress(event: KeyboardEvent): void {
  if (!event.repeat || (event.key !== 'Enter' && event.key !== ' ')) return;
  if (event.target instanceof Element && event.target.closest(FIELDS)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}
