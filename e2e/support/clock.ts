import type { Trilane } from './fixture';

/** A double for the main process's clock, on which the daily challenge depends. Only Electron has one. */
export function setDate({ electron }: Trilane, date: string): Promise<void> {
  return electron.evaluate((_, time) => void (Date.now = () => time), Date.parse(`${date}T12:00`));
}
