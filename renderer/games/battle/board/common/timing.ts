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
  return Math.min(120, Math.round(360 / lineCount(clash)));
}

export function clashBeats(clash: Clash): ClashBeats {
  const { dice, working } = clash;
  const meet = 240;
  const tally = working ? meet + 80 + lineCount(clash) * workingStep(clash) : meet;
  const verdict = tally + (dice ? 480 : working ? 180 : 100);
  // The two values stay on the loser, so nothing is held up to be read.
  return { lunge: 100, meet, tally, verdict, end: verdict + 260 };
}

/** For CSS, scaled by the player's speed. */
export function beatStyle(clash: Clash): Record<string, string> {
  return Object.fromEntries(
    Object.entries(clashBeats(clash)).map(([beat, at]) => [`--${beat}`, `calc(${at}ms * var(--motion))`]),
  );
}

/** When an effect's changes land, after its sign has flared. */
export const LANDING = 170;
/** A card that an effect destroys breaks as it lands. */
export const FIRING_STYLE = { '--landing': `calc(${LANDING}ms * var(--motion))`, '--verdict': '0ms' };

const DURATIONS = {
  dealt: 380,
  placed: 200,
  coin: 700,
  revealed: 650,
  called: 420,
  fired: 520,
  passed: 800,
  ended: 350,
  freed: 700,
  offered: 200,
  prize: 450,
  gift: 1500,
  captured: 600,
  'no-exchange': 0,
} as const;

export function durationOf(event: ShownBattleEvent, view: BattleView, before = view): number {
  if (event.type === 'coin' && charmsAtWork(event, event.first, view).length > 0) return DURATIONS.coin + 900;
  if (event.type === 'clash') return clashBeats(event).end;
  if (event.type === 'fired') {
    const onlyTurns = event.changes.every(({ verb }) => verb === 'turn');
    return (onlyTurns ? LANDING + 160 : DURATIONS.fired) * linkOf(event, before, view).pace;
  }
  // Open turns up both sides, one after the other.
  if (event.type === 'revealed' && event.source === 'open') return 480;
  if (event.type === 'scored') return event.opened ? 2400 : starsOf(event.after) > starsOf(event.before) ? 600 : 0;
  return 'card' in event && event.card === null ? 0 : DURATIONS[event.type];
}
