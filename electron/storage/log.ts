import { appendFileSync, existsSync, mkdirSync, renameSync, statSync } from 'node:fs';
import { dirname } from 'node:path';

const MAX_LOG_BYTES = 512 * 1024;
const OLD_LOGS_KEPT = 2;

function rotate(path: string): void {
  try {
    for (let age = OLD_LOGS_KEPT; age > 0; age--) {
      const newer = age === 1 ? path : `${path}.${age - 1}`;
      if (existsSync(newer)) renameSync(newer, `${path}.${age}`);
    }
  } catch {
    // Another program holds it. The entry is still written, and the next one tries again.
  }
}

/** Never throws: a log that cannot be written must not hide the fault that it was to record. */
export function appendToLog(path: string, time: number, context: string, error: unknown): void {
  try {
    const text = error instanceof Error ? (error.stack ?? error.message) : String(error);
    mkdirSync(dirname(path), { recursive: true });
    if ((statSync(path, { throwIfNoEntry: false })?.size ?? 0) >= MAX_LOG_BYTES) rotate(path);
    // Further lines are indented, so that no message can pass for an entry of its own.
    appendFileSync(path, `${new Date(time).toISOString()} ${`${context}: ${text}`.replace(/[\r\n]+/g, '\n  ')}\n`);
  } catch {
    // There is nowhere left to report to.
  }
}
