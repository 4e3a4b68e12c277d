import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { CARD_TYPES } from '@shared/battle/content/card';

// axe cannot judge text on gradients and textures, so the tokens themselves are checked.
const css = readFileSync(new URL('tokens.css', import.meta.url), 'utf8');
const [shared, dark, light, lightMaterials, walnut] = css
  .split('}')
  .map((block) =>
    Object.fromEntries([...block.matchAll(/--([\w-]+): (#[0-9a-f]{6});/g)].map(([, name, hex]) => [name, hex])),
  );

function luminance(hex: string) {
  const [red, green, blue] = [1, 3, 5]
    .map((at) => parseInt(hex.slice(at, at + 2), 16) / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(one: string, other: string) {
  const [low, high] = [luminance(one), luminance(other)].sort((a, b) => a - b);
  return (high + 0.05) / (low + 0.05);
}

const TEXTS = ['text', 'text-muted', 'heading', 'accent', 'good', 'bad', 'warn', 'info', 'me', 'them'];
const SURFACES = ['bg', 'bg-lit', 'surface', 'surface-raised', 'surface-sunken'];
const FELTS = ['felt', 'felt-light', 'felt-dark'];

describe.each([
  ['the dark theme', { ...shared, ...dark }, SURFACES],
  ['the light theme', { ...shared, ...light }, SURFACES],
  ['walnut', { ...shared, ...dark, ...walnut }, SURFACES],
  ['dark felt', { ...shared, ...dark }, FELTS],
  ['light felt', { ...shared, ...dark, ...lightMaterials }, FELTS],
])('in %s', (_, tokens, surfaces) => {
  const pairsBelow = (names: string[], least: number) =>
    names.flatMap((name) =>
      surfaces
        .filter((surface) => contrast(tokens[name], tokens[surface]) < least)
        .map((surface) => `${name} on ${surface}`),
    );

  test('text has a contrast of 4.5', () => {
    expect(pairsBelow([...TEXTS, ...CARD_TYPES.map((type) => `${type}-text`)], 4.5)).toEqual([]);
  });

  test('the focus ring has a contrast of 3', () => {
    expect(pairsBelow(['focus'], 3)).toEqual([]);
  });
});
