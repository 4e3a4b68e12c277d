import { expect, test } from 'vitest';
import { zoomOf } from '@renderer/shell/appearance';

test.each([
  ['a plain window', 1264, 761, 1, 1],
  ['a dense screen', 1264, 761, 2, 1],
  ['a docked panel', 700, 690, 1, 1],
  ['a panel docked below, on a dense screen', 1280, 400, 2, 1],
  ['zooming out', 2560, 1600, 0.5, 1],
  ['200%', 640, 380, 2, 2],
  ['200% on a dense screen', 640, 380, 4, 2],
])('the zoom in %s', (_, innerWidth, innerHeight, devicePixelRatio, zoom) => {
  expect(zoomOf({ outerWidth: 1280, outerHeight: 800, innerWidth, innerHeight, devicePixelRatio })).toBe(zoom);
});
