/** The one place that reads which key was pressed. */

export type Stroke = Pick<
  KeyboardEvent,
  'key' | 'code' | 'shiftKey' | 'ctrlKey' | 'altKey' | 'metaKey' | 'isComposing' | 'getModifierState'
>;

/** An input method or a dead key has not typed anything yet. */
const UNTYPED = ['Process', 'Dead', 'Unidentified', ''];
const NAME = /^[A-Z][A-Za-z\d]+$/;
const DIGIT = /^\p{Nd}$/u;
const SIGN = /^[\p{P}\p{S}]$/u;
const OTHER_SCRIPT = /[^\p{Script=Latin}\p{Script=Common}]/u;
/** The Turkish pair of I, and the Arabic question mark. */
const SPELLINGS: Readonly<Record<string, string>> = { ı: 'i', İ: 'i', '؟': '?', ' ': 'Space' };
/** Greek, Hebrew and Russian have plain signs here. Any other sign among the letters is a Latin layout's own. */
const DISPLACING_SIGNS: Readonly<Record<string, string>> = { KeyQ: ';:/', KeyW: "'", Slash: '.,' };

/** Unicode keeps each script's ten digits in a row, from its zero. */
export function digitValue(digit: string): number {
  const point = digit.codePointAt(0) ?? 0;
  let zero = point;
  while (DIGIT.test(String.fromCodePoint(zero - 1))) zero--;
  return (point - zero) % 10;
}

function typedBy({ key }: Stroke): string {
  const plain = key.normalize('NFKC');
  return SPELLINGS[plain] ?? (DIGIT.test(plain) ? String(digitValue(plain)) : plain.toLowerCase());
}

/** What an American keyboard has in this place. */
function placeOf({ code, shiftKey }: Stroke): string {
  if (code === 'Slash') return shiftKey ? '?' : '/';
  return /^(?:Key|Digit|Numpad)(.)$/.exec(code)?.[1].toLowerCase() ?? code.replace('NumpadEnter', 'Enter');
}

function goesByPlace({ code, shiftKey }: Stroke, typed: string): boolean {
  if (DIGIT.test(typed)) return false;
  // French, Czech and Lithuanian have other characters on the digits.
  if (code.startsWith('Digit')) return !(shiftKey && SIGN.test(typed));
  if (!code.startsWith('Key') && code !== 'Slash') return false;
  return OTHER_SCRIPT.test(typed) || (DISPLACING_SIGNS[code]?.includes(typed) ?? false);
}

/**
 * What a key may stand for, the likeliest first: a lower-case letter, a digit, a sign, or a name such as `Space`. That
 * is what it types and then, where the layout has no Latin letter or no digit for it, what its place stands for.
 * Nothing for a shortcut of the system's, or while an input method is composing.
 */
export function keysOf(stroke: Stroke): string[] {
  if (stroke.isComposing || stroke.metaKey) return [];
  const typed = typedBy(stroke);
  // Windows reports AltGr as Ctrl and Alt.
  if (stroke.getModifierState('AltGraph') || (stroke.ctrlKey && stroke.altKey)) return SIGN.test(typed) ? [typed] : [];
  if (stroke.ctrlKey || stroke.altKey) return [];
  if (UNTYPED.includes(stroke.key)) return [placeOf(stroke)];
  if (NAME.test(stroke.key)) return [stroke.key];
  return goesByPlace(stroke, typed) ? [typed, placeOf(stroke)] : [typed];
}

/** For keys with names, which are the same on every layout. */
export function keyOf(stroke: Stroke): string {
  return keysOf(stroke).at(0) ?? '';
}

/** These press whichever control has the focus. */
export function isPress(key: string): key is 'Enter' | 'Space' {
  return key === 'Enter' || key === 'Space';
}

/** Keeps a key that an input method is using from dialogs, forms and the game. */
export function leaveToInputMethod(event: KeyboardEvent): void {
  // The keys that begin a composition, and in Safari the one that ends it, are told by this number alone.
  const atEdge =
    event.keyCode === 229 && event.target instanceof HTMLInputElement && event.target.selectionEnd !== null;
  if (!event.isComposing && !atEdge) return;
  event.stopImmediatePropagation();
  // These would still send the form, or empty a search.
  if (event.key === 'Enter' || event.key === 'Escape') event.preventDefault();
}
