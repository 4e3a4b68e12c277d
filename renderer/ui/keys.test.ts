import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { keysOf } from './keys';

const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];
const CODES = [...LETTERS.map((letter) => `Key${letter.toUpperCase()}`), 'Digit1', 'Semicolon', 'Quote', 'Slash'];

function meanings(key: string, code: string, held = '') {
  const has = (name: string) => held.split('+').includes(name);
  return keysOf({
    key,
    code,
    shiftKey: has('Shift'),
    ctrlKey: has('Ctrl'),
    altKey: has('Alt'),
    metaKey: has('Meta'),
    isComposing: has('composing'),
    getModifierState: has,
  });
}

/** Those that a screen could have a use for. */
const useful = (...stroke: Parameters<typeof meanings>) =>
  meanings(...stroke).filter((key) => /^([a-z\d?/]|[A-Z]\w+)$/.test(key));

test.each([
  ['Russian', 'к', 'KeyR', '', 'r'],
  ['Russian with Caps Lock', 'К', 'KeyR', '', 'r'],
  ['Russian', '?', 'Digit7', 'Shift', '?'],
  ['Russian', '.', 'Slash', '', '/'],
  ['Russian with dead keys', 'Dead', 'KeyS', '', 's'],
  ['Greek', 'σ', 'KeyS', '', 's'],
  ['Greek', ';', 'KeyQ', '', 'q'],
  ['Hebrew', 'ד', 'KeyS', '', 's'],
  ['Hebrew', '/', 'KeyQ', '', '/ q'],
  ['Arabic', 'لا', 'KeyB', '', 'b'],
  ['Arabic under X11', 'ﻻ', 'KeyB', '', 'b'],
  ['Arabic', '؟', 'Slash', 'Shift', '?'],
  ['Arabic', '٢', 'Digit2', '', '2'],
  ['Persian', '۵', 'Digit5', '', '5'],
  ['Hindi', 'ी', 'KeyR', '', 'r'],
  ['Hindi', '३', 'Digit3', '', '3'],
  ['Thai', 'ๅ', 'Digit1', '', '1'],
  ['Thai', '/', 'Digit2', '', '/ 2'],
  ['Thai', '๑', 'Digit2', 'Shift', '1'],
  ['Thai', '?', 'KeyM', 'Shift', '?'],
  ['Korean', 'ㄱ', 'KeyR', '', 'r'],
  ['full-width', 'ｒ', 'KeyR', '', 'r'],
  ['an input method', 'Process', 'KeyH', '', 'h'],
  ['an input method', 'Process', 'Numpad4', '', '4'],
  ['an input method', 'Process', 'Slash', 'Shift', '?'],
  ['an input method', 'Process', 'Space', '', 'Space'],
  ['an input method', 'Enter', 'Enter', 'composing', ''],
  ['French', '&', 'Digit1', '', '1'],
  ['French', 'é', 'Digit2', '', '2'],
  ['French', '1', 'Digit1', 'Shift', '1'],
  ['French', 'a', 'KeyQ', '', 'a'],
  ['French', ',', 'KeyM', '', ''],
  ['French', '?', 'KeyM', 'Shift', '?'],
  ['Czech', '+', 'Digit1', '', '1'],
  ['Czech', 'ř', 'Digit5', '', '5'],
  ['Lithuanian', 'Ą', 'Digit1', 'Shift', '1'],
  ['Turkish', 'ı', 'KeyI', '', 'i'],
  ['Turkish', 'İ', 'Quote', 'Shift', 'i'],
  ['Turkish F', 'ı', 'KeyR', '', 'i'],
  ['Turkish F', 'ğ', 'KeyE', '', ''],
  ['Dvorak', "'", 'KeyQ', '', ''],
  ['Dvorak', '.', 'KeyE', '', ''],
  ['Brazilian', '?', 'KeyW', 'AltGraph', '?'],
  ['Brazilian on Windows', '/', 'KeyQ', 'Ctrl+Alt', '/'],
  ['Polish', 'ś', 'KeyS', 'AltGraph', ''],
  ['American', '!', 'Digit1', 'Shift', ''],
  ['American', ' ', 'Space', '', 'Space'],
  ['the number pad', '1', 'Numpad1', '', '1'],
  ['the number pad without Num Lock', 'PageDown', 'Numpad3', '', 'PageDown'],
])('%s: %s on %s %s stands for "%s"', (_, key, code, held, expected) => {
  expect(useful(key, code, held).join(' ')).toBe(expected);
});

test('a Latin letter is itself alone, in any place and either case', async () => {
  const places = fc.constantFrom(...CODES.filter((code) => code !== 'Digit1'));
  await fc.assert(
    fc.property(fc.constantFrom(...LETTERS), places, fc.boolean(), (letter, code, capital) => {
      expect(meanings(capital ? letter.toUpperCase() : letter, code)).toEqual([letter]);
    }),
  );
});

test('a shortcut of the system’s is never a key of the game', async () => {
  const held = fc.constantFrom('Ctrl', 'Alt', 'Meta', 'Ctrl+Shift');
  await fc.assert(
    fc.property(fc.string({ unit: 'grapheme', maxLength: 1 }), fc.constantFrom(...CODES), held, (...stroke) => {
      expect(meanings(...stroke)).toEqual([]);
    }),
  );
});
