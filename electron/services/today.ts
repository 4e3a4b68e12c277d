import { localDate } from '@shared/core/dates';
import type { Context } from './context';

/** A timer that is set for midnight would miss it after a sleep, or once the clock has been set. */
const CLOCK_EVERY_MS = 1000;
const ZONE_EVERY_MS = 30_000;

/** Node.js keeps the zone that it first read, until `TZ` is set or deleted. */
function rereadZone(): void {
  if (process.env.TZ === undefined) delete process.env.TZ;
}

/** As 2026-12-31, in the zone that the computer is in now. */
export function today({ now }: Context): string {
  rereadZone();
  return localDate(now());
}

/** Tells the windows whenever the date changes. Returns a function that stops it. */
export function watchDate(context: Context): () => void {
  let told = today(context);
  function check(): void {
    const date = localDate(context.now());
    if (date !== told) context.emit({ type: 'changed' });
    told = date;
  }
  const timers = [setInterval(check, CLOCK_EVERY_MS).unref(), setInterval(rereadZone, ZONE_EVERY_MS).unref()];
  return () => timers.forEach(clearInterval);
}
