import { starsOf } from '@shared/battle/content/rivals';
import type { BattleView, Clash, ShownBattleEvent } from '@shared/battle/rules/model';
import { charmsAtWork, linesOf } from '../../cards/effects/working';
import { linkOf } from './chain';

/** When each beat of a clash begins, in milliseconds at normal speed. Pictures and sounds both follow it. */
export interface ClashBeats {
  readonly lunge: number;
  readonly meet: number;
  /** Bonuses and penalties have been counted. With none, it is as the values meet. */
  readonly tally: number;
  readonly verdict: number;
  readonly end: number;
}

function lineCount(clash: Clash): number {
  const { me, them } = linesOf(clash);
  return Math.max(me.length, them.length);
}

/** Between one line of a clash's working and the next. A long one is counted faster. */
export function workingStep(clash: Clash): number {
  return Math.min(220, Math.round(800 / lineCount(clash)));
}

export function clashBeats(clash: Clash): ClashBeats {
  const { dice, working } = clash;
  const meet = 540;
  const tally = working ? meet + 250 + lineCount(clash) * workingStep(clash) : meet;
  const verdict = tally + (dice ? 960 : working ? 450 : 260);
  return { lunge: 280, meet, tally, verdict, end: verdict + 550 };
}

/** For CSS, scaled by the player's speed. */
export function beatStyle(clash: Clash): Record<string, string> {
  return Object.fromEntries(
    Object.entries(clashBeats(clash)).map(([beat, at]) => [`--${beat}`, `calc(${at}ms * var(--motion))`]),
  );
}

/** When an effect's changes land, after its sign has flared. */
export const LANDING = 340;
/** A card that an effect destroys breaks as it lands. */
export const FIRING_STYLE = { '--landing': `calc(${LANDING}ms * var(--motion))`, '--verdict': '0ms' };

const DURATIONS = {
  dealt: 850,
  placed: 550,
  coin: 1600,
  revealed: 1500,
  called: 900,
  fired: 900,
  passed: 1400,
  ended: 1400,
  freed: 1300,
  offered: 400,
  prize: 1200,
  gift: 2200,
  captured: 1200,
  'no-exchange': 0,
} as const;

export function durationOf(event: ShownBattleEvent, view: BattleView, before = view): number {
  if (event.type === 'coin' && charmsAtWork(event, event.first, view).length > 0) return DURATIONS.coin + 900;
  if (event.type === 'clash') return clashBeats(event).end;
  if (event.type === 'fired') {
    const onlyTurns = event.changes.every(({ verb }) => verb === 'turn');
    return (onlyTurns ? LANDING + 280 : DURATIONS.fired) * linkOf(event, before, view).pace;
  }
  // Open turns up both sides, one after the other.
  if (event.type === 'revealed' && event.source === 'open') return 900;
  if (event.type === 'scored') return event.opened ? 3400 : starsOf(event.after) > starsOf(event.before) ? 1100 : 0;
  return 'card' in event && event.card === null ? 0 : DURATIONS[event.type];
}
