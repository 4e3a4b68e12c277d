import { localDate } from '@shared/core/dates';

/** A timer that is set for midnight would miss it after a sleep, or once the clock has been set. */
const CLOCK_EVERY_MS = 1000;
const ZONE_EVERY_MS = 30_000;

/** Node.js keeps the zone that it first read, until `TZ` is set or deleted. */
function rereadZone(): void {
  if (process.env.TZ === undefined) delete process.env.TZ;
}

export interface Calendar {
  /** As 2026-12-31, in the zone that the computer is in now. */
  today(): string;
  /** Looks at the clock without being asked. Returns a function that stops it. */
  watch(): () => void;
}

/** Whoever first meets a new date sets off `onChange`, so that no window is left with a date that another call read. */
export function openCalendar(now: () => number, onChange: () => void): Calendar {
  let latest: string | undefined;
  function read(): string {
    const date = localDate(now());
    const hasChanged = latest !== undefined && date !== latest;
    latest = date;
    if (hasChanged) onChange();
    return date;
  }
  return {
    today() {
      rereadZone();
      return read();
    },
    watch() {
      read();
      const timers = [setInterval(read, CLOCK_EVERY_MS).unref(), setInterval(rereadZone, ZONE_EVERY_MS).unref()];
      return () => timers.forEach(clearInterval);
    },
  };
}
