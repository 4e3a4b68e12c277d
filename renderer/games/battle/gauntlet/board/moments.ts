import { playSound } from '@renderer/ui/sound';
import { STEPS } from '@shared/battle/gauntlet/limits';
import type { RunView, ShownRunEvent } from '@shared/battle/gauntlet/model';

type RoadEvent = Exclude<ShownRunEvent, { type: 'battle' }>;

/** In milliseconds at normal speed. `before` is the view that the event starts from. */
export function durationOf(event: RoadEvent, before: RunView): number {
  switch (event.type) {
    case 'laid':
      return 2000;
    case 'offered':
      return 600;
    case 'add':
    case 'hone':
    case 'wear':
      return before.phase === 'draft' ? 520 : 1200;
    case 'sit':
      return before.step === STEPS - 1 ? 3400 : 1100;
    case 'settled':
      return 900;
    case 'finished':
      return 1500;
    default:
      return 0;
  }
}

export function soundEvent(event: RoadEvent, before: RunView): void {
  if (event.type === 'laid') playSound('reshuffle');
  else if (event.type === 'offered') [0, 110, 220].forEach((delay) => playSound('deal', delay));
  else if (event.type === 'add') playSound(before.phase === 'draft' ? 'place' : 'exchange');
  else if (event.type === 'hone') [0, 260].forEach((delay) => playSound('clash', delay));
  else if (event.type === 'wear') playSound('exchange');
  else if (event.type === 'sit') playSound(before.step === STEPS - 1 ? 'clash' : 'lunge', 200);
  else if (event.type === 'settled' && before.battle?.outcome === 'loss') playSound('break', 250);
  else if (event.type === 'finished' && event.record.cleared) playSound('achievement', 250);
}
