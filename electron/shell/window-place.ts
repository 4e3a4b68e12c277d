import { readFileSync } from 'node:fs';
import type { Rectangle, Size } from 'electron';
import { z } from 'zod';

// Beyond this no system takes a coordinate.
const coordinate = z.int().min(-1e6).max(1e6);
const placeSchema = z.object({
  /** Those of the plain window, which it returns to from either of the other states. */
  bounds: z.object({ x: coordinate, y: coordinate, width: coordinate.positive(), height: coordinate.positive() }),
  maximized: z.boolean(),
  fullScreen: z.boolean(),
  /** Chromium remembers this too, but among the caches. */
  zoom: z.number().min(-10).max(10).catch(0),
});
export type WindowPlace = z.infer<typeof placeSchema>;

/** Null if there is none, or nothing that makes sense. */
export function readPlace(file: string): WindowPlace | null {
  try {
    return placeSchema.parse(JSON.parse(readFileSync(file, 'utf8')));
  } catch {
    return null;
  }
}

const clamp = (value: number, least: number, most: number): number => Math.min(Math.max(value, least), most);

function overlap(a: Rectangle, b: Rectangle): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(width, 0) * Math.max(height, 0);
}

/**
 * Puts the bounds wholly on the monitor that shows most of them. If theirs has been unplugged, they go to the middle
 * of the first.
 */
export function fitToMonitors(bounds: Rectangle, least: Size, workAreas: readonly Rectangle[]): Rectangle {
  const area = workAreas.reduce((best, each) => (overlap(bounds, each) > overlap(bounds, best) ? each : best));
  const width = clamp(bounds.width, least.width, area.width);
  const height = clamp(bounds.height, least.height, area.height);
  const along = (at: number, start: number, slack: number): number =>
    overlap(bounds, area) > 0 ? clamp(at, start, start + slack) : start + Math.floor(slack / 2);
  return {
    x: along(bounds.x, area.x, area.width - width),
    y: along(bounds.y, area.y, area.height - height),
    width,
    height,
  };
}
