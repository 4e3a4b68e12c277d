import { playSound } from '@renderer/ui/sound';
import type { Clash, ShownBattleEvent } from '@shared/battle/model';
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

export function soundEvent(event: ShownBattleEvent): void {
  if (event.type === 'dealt') [0, 100, 200, 300, 400].forEach((delay) => playSound('deal', delay));
  else if (event.type === 'placed') playSound(event.side === 'me' ? 'flip' : 'place');
  else if (event.type === 'coin') playSound('coin');
  else if (event.type === 'clash') soundClash(event);
  else if (event.type === 'ended') playSound(FANFARES[event.outcome]);
  else if (event.type === 'captured') playSound('clash', 850);
  else if (event.type === 'freed' || (event.type === 'prize' && event.card)) playSound('exchange');
}
