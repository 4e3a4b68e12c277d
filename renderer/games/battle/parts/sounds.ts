import { playSound } from '@renderer/ui/sound';
import type { Clash, Scored, ShownBattleEvent } from '@shared/battle/model';
import { starsOf } from '@shared/battle/stars';
import { clashBeats } from './timing';

const FANFARES = { win: 'victory', loss: 'defeat', tie: 'tie' } as const;

function soundClash(clash: Clash): void {
  const { lunge, meet, verdict } = clashBeats(clash);
  playSound('flip');
  playSound('lunge', lunge);
  playSound('clash', meet);
  if (clash.dice) playSound('dice', meet + 150);
  playSound('break', verdict);
}

function soundStars({ before, after, opened }: Scored): void {
  if (starsOf(after) > starsOf(before)) playSound('score', 450);
  if (opened) playSound('achievement', 1100);
}

export function soundEvent(event: ShownBattleEvent): void {
  if (event.type === 'dealt') [0, 100, 200, 300, 400].forEach((delay) => playSound('deal', delay));
  else if (event.type === 'placed') playSound(event.side === 'me' ? 'flip' : 'place');
  else if (event.type === 'coin') playSound('coin');
  else if (event.type === 'clash') soundClash(event);
  else if (event.type === 'ended') playSound(FANFARES[event.outcome]);
  else if (event.type === 'scored') soundStars(event);
  else if (event.type === 'gift' && event.card) playSound('exchange', 750);
  else if (event.type === 'captured') playSound('clash', 850);
  else if (event.type === 'freed' || (event.type === 'prize' && event.card)) playSound('exchange');
}
