import { chownSync, existsSync, mkdtempSync, statfsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import type { RefusalCode, Result } from '@shared/core/result';
import type { World } from '../services/context';
import { remove } from '../storage/files';
import { withDatabase } from './arrange';
import { contentsOf } from './audit';
import { Session } from './session';

const NOBODY = 65534;

const IN_MEMORY = '/dev/shm';
const memory = process.platform === 'linux' && existsSync(IN_MEMORY) && statfsSync(IN_MEMORY);
/** In memory, where a commit waits for no disk, unless there is as little room as Docker gives. The specs and the soak use the disk. */
const SCRATCH = memory && memory.bavail * memory.bsize > 2 ** 30 ? IN_MEMORY : tmpdir();

export const BATTLE = { kind: 'battle', mode: 'regular', rivalId: 'pip' } as const;
export const BLACKJACK = { kind: 'blackjack', mode: 'regular' } as const;
export const YAHTZEE = { kind: 'yahtzee', mode: 'regular', level: 'normal' } as const;
export const EACH_GAME = [BATTLE, BLACKJACK, YAHTZEE];

export { BATTLE_FOR_TWO, YAHTZEE_FOR_TWO } from './autoplay';

export function temporaryFolder(): string {
  const folder = mkdtempSync(join(SCRATCH, 'trilane-test-'));
  onTestFinished(() => remove(folder));
  return folder;
}

export function openSession(dataDir = temporaryFolder(), world: Partial<World> = {}): Session {
  const session = new Session(dataDir, world);
  onTestFinished(() => session.close());
  return session;
}

export async function restart(session: Session): Promise<Session> {
  await session.close();
  return openSession(session.dataDir);
}

export function everyRow({ dataDir }: Session): Record<string, unknown[]> {
  return withDatabase(dataDir, contentsOf);
}

export async function refusalOf(reply: Promise<Result<unknown>>): Promise<RefusalCode | 'accepted'> {
  const result = await reply;
  return result.ok ? 'accepted' : result.refusal.code;
}

/** A clock that moves on a second each time that it is read. */
export function tickingClock(start: string): { now: () => number; set: (time: string) => void } {
  let time = Date.parse(start);
  return { now: () => (time += 1000), set: (text) => (time = Date.parse(text)) };
}

/** Root ignores permissions, so it steps down until the test is over, and hands this folder over. */
export async function actAsOrdinaryUser(folder: string): Promise<string> {
  if (process.geteuid?.() !== 0) return folder;
  // Loads the native module while this process may still read it.
  await openSession().close();
  chownSync(folder, NOBODY, NOBODY);
  process.seteuid?.(NOBODY);
  onTestFinished(() => process.seteuid?.(0));
  return folder;
}
