import { playSound } from '@renderer/ui/sound';
import type { SoundName } from '@renderer/ui/sound-recipes';
import type { Deal, RunView, ShownRunEvent } from '@shared/battle/gauntlet/model';

// How long each moment between battles takes, in milliseconds at normal speed, and how it sounds.

export type RoadEvent = Exclude<ShownRunEvent, { type: 'battle' }>;
export interface Change {
  readonly before: RunView;
  readonly view: RunView;
}

export const SPOIL_MS = 220;
const ACT_MS = 2400;

const DEALS: Readonly<Record<Deal['type'], readonly [duration: number, sound: SoundName]>> = {
  add: [350, 'place'],
  wear: [450, 'charm'],
  drop: [450, 'break'],
  hone: [1000, 'clash'],
  sacrifice: [1600, 'rise'],
  accept: [900, 'exchange'],
  decline: [0, 'passed'],
};

export const isDeal = (event: ShownRunEvent | null): event is Deal => !!event && event.type in DEALS;
export const dealDuration = ({ type }: Deal): number => DEALS[type][0];

/** A champion's reward has just been settled. */
export function opensAct({ before, view }: Change): boolean {
  return before.phase === 'reward' && view.phase === 'road' && view.road[view.step - 1].kind === 'champion';
}

const meetsChampion = ({ road, step }: RunView): boolean => road[step].kind === 'champion';

export function durationOf(event: RoadEvent, change: Change): number {
  const { view } = change;
  if (isDeal(event)) return dealDuration(event) + (opensAct(change) ? ACT_MS : 0);
  switch (event.type) {
    case 'laid':
      return ACT_MS;
    case 'offered':
      return 300;
    case 'sit':
      return view.battle ? (meetsChampion(view) ? 1200 : 550) : 0;
    case 'settled':
      return 450 + SPOIL_MS * view.spoils.length;
    case 'finished':
      return 1500;
    default:
      return 0;
  }
}

export function soundEvent(event: RoadEvent, change: Change): void {
  const { before, view } = change;
  if (isDeal(event)) {
    playSound(DEALS[event.type][1]);
    if (view.coins !== before.coins) playSound('chips', 100);
    if (event.type === 'sacrifice') playSound('boon', 1000);
    if (opensAct(change)) playSound('herald', dealDuration(event));
  } else if (event.type === 'laid') playSound('herald');
  else if (event.type === 'offered') [0, 110, 220].forEach((delay) => playSound('deal', delay));
  else if (event.type === 'sit' && view.battle) playSound(meetsChampion(view) ? 'clash' : 'lunge', 200);
  else if (event.type === 'finished' && event.record.cleared) playSound('achievement', 250);
  else if (event.type === 'settled') {
    if (view.lives < before.lives) playSound('break', 250);
    view.spoils.forEach(({ grown }, at) => playSound(grown ? 'boon' : 'chips', SPOIL_MS * at));
  }
}
