import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { FULL_DECK, STARTER_CARDS } from '@shared/battle/catalog';
import type { RefusalCode, Result } from '@shared/core/result';
import type { World } from '../services/context';
import { remove } from '../storage/files';
import { withDatabase } from './arrange';
import { contentsOf } from './audit';
import { Session } from './session';

export const BATTLE = { kind: 'battle', mode: 'regular', rivalId: 'pip' } as const;
export const BLACKJACK = { kind: 'blackjack', mode: 'regular' } as const;
export const YAHTZEE = { kind: 'yahtzee', mode: 'regular', level: 'normal' } as const;
export const EACH_GAME = [BATTLE, BLACKJACK, YAHTZEE];

const PAIR = { mode: 'duo', names: { me: 'Ana', them: 'Ben' } } as const;
/** The decks have no card in common, so a card's id tells whose it is. */
const DECKS = { me: STARTER_CARDS, them: FULL_DECK.filter(({ tier }) => tier === 2).map(({ id }) => id) };
export const BATTLE_FOR_TWO = { kind: 'battle', ...PAIR, decks: DECKS } as const;
export const YAHTZEE_FOR_TWO = { kind: 'yahtzee', ...PAIR } as const;

export function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'trilane-test-'));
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
