import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { RIVALS } from '@shared/battle/content/rivals';
import { HOURS, luminanceOf, paletteOf } from './palette';
import { SCENES, tableAttributes } from './scenes';

const tokens = readFileSync(new URL('../../../../ui/styles/tokens.css', import.meta.url), 'utf8');
const onFelt = /^\.felt,[^}]*/m.exec(tokens)![0];
const INKS = [...onFelt.matchAll(/--(?:text[\w-]*|heading|accent|good|bad|warn|info|\w+-text): (#\w{6})/g)];
const luminance = (hex: string) => luminanceOf([1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16) / 255));

test('every rival has a table of its own, drawn with numbers', () => {
  expect([...SCENES.keys()].sort()).toEqual(RIVALS.map(({ id }) => id).sort());
  const scenes = [...SCENES.values()];
  for (const hour of HOURS)
    expect(new Set(scenes.map((scene) => paletteOf(scene, hour).felt)).size).toBe(RIVALS.length);
  expect(new Set(scenes.flatMap(({ emblems }) => emblems)).size).toBe(2 * RIVALS.length);
  expect(JSON.stringify(scenes.map((scene) => [scene.layers(), scene.trim()]))).not.toMatch(/NaN|undefined|Infinity/);
});

test.each([...SCENES])('at %s’s table, text has a contrast of 4.5 on all but the rim', (_, scene) => {
  expect(INKS.length).toBeGreaterThan(8);
  const faintest = Math.min(...INKS.map(([, hex]) => luminance(hex)));
  const grounds = HOURS.flatMap((hour) => Object.entries(paletteOf(scene, hour)));
  const tooLight = grounds.filter(([, hex]) => (faintest + 0.05) / (luminance(hex) + 0.05) < 4.5);
  expect(tooLight.filter(([token]) => !token.startsWith('wood'))).toEqual([]);
});

test.each(['stranger', 'constructor'])('the unknown rival "%s" gets the plain table', (id) => {
  expect(tableAttributes(id)).toEqual({});
});
