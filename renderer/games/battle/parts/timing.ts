import type { Clash, ShownBattleEvent } from '@shared/battle/model';
import { starsOf } from '@shared/battle/stars';

/** When each beat of a clash begins, in milliseconds at normal speed. Pictures and sounds both follow it. */
export interface ClashBeats {
  readonly lunge: number;
  readonly meet: number;
  readonly verdict: number;
  readonly end: number;
}

export function clashBeats({ dice }: Clash): ClashBeats {
  const verdict = dice ? 1500 : 800;
  return { lunge: 280, meet: 540, verdict, end: verdict + 550 };
}

/** For CSS, scaled by the player's speed. */
export function beatStyle(clash: Clash): Record<string, string> {
  return Object.fromEntries(
    Object.entries(clashBeats(clash)).map(([beat, at]) => [`--${beat}`, `calc(${at}ms * var(--motion))`]),
  );
}

const DURATIONS = {
  dealt: 850,
  placed: 550,
  coin: 1600,
  revealed: 900,
  called: 700,
  passed: 900,
  ended: 1400,
  freed: 1300,
  offered: 400,
  prize: 1200,
  gift: 2200,
  captured: 1200,
  'no-exchange': 0,
} as const;

export function durationOf(event: ShownBattleEvent): number {
  if (event.type === 'clash') return clashBeats(event).end;
  if (event.type === 'scored') return event.opened ? 3400 : starsOf(event.after) > starsOf(event.before) ? 1100 : 0;
  return 'card' in event && event.card === null ? 0 : DURATIONS[event.type];
}
