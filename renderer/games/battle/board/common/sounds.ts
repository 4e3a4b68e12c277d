import { playSound } from '@renderer/ui/sound';
import type { SoundName } from '@renderer/ui/sound-recipes';
import { starsOf } from '@shared/battle/content/rivals';
import { isCharm } from '@shared/battle/effects/kit';
import { isFarCorner } from '@shared/battle/effects/table-rules';
import type { Verb } from '@shared/battle/effects/vocabulary';
import type { BattleView, Clash, Fired, Reveal, Scored, ShownBattleEvent } from '@shared/battle/rules/model';
import { isReversed, linesOf } from '../../cards/effects/working';
import { linkOf, type Link } from './chain';
import { clashBeats, LANDING, workingStep } from './timing';

const FANFARES = { win: 'victory', loss: 'defeat', tie: 'tie' } as const;

const DEEDS: Readonly<Record<Verb, SoundName>> = {
  mark: 'boon',
  turn: 'flip',
  recall: 'ebb',
  destroy: 'break',
  raise: 'rise',
  center: 'showdown',
  again: 'again',
};

/** A major scale, in semitones. What adds up climbs it, and stays at its top. */
const SCALE = [0, 2, 4, 5, 7, 9, 11, 12];
const climb = (step: number): number => 2 ** ((SCALE.at(step) ?? 12) / 12);

function soundClash(clash: Clash, view: BattleView): void {
  const { lunge, meet, tally, verdict } = clashBeats(clash);
  playSound('flip');
  playSound(isFarCorner(clash.from, clash.to) ? 'vault' : 'lunge', lunge);
  playSound('clash', meet);
  for (const lines of Object.values(linesOf(clash))) {
    for (const [at, { source }] of lines.entries()) {
      const name = isCharm(source) ? 'charm' : source === 'elements' ? 'element' : 'hold';
      playSound(name, meet + 60 + at * workingStep(clash), climb(at));
    }
  }
  if (isReversed(view)) playSound('reverse', tally + 60);
  if (clash.dice) playSound('dice', tally + 60);
  playSound(clash.spared ? 'hold' : 'break', verdict);
}

function soundReveal({ source }: Reveal): void {
  if (source !== 'open') playSound(source === 'herald' ? 'herald' : 'charm');
  [80, 160, 240].forEach((delay) => playSound('flip', delay));
}

function soundFired({ source, changes }: Fired, { chain, pace }: Link): void {
  const rate = climb(chain.length - 1);
  playSound(isCharm(source) ? 'charm' : 'flare', 0, rate);
  for (const { verb, amount = 0 } of changes)
    playSound(amount < 0 ? 'bane' : DEEDS[verb], LANDING * pace, verb === 'mark' ? rate : 1);
}

function soundCall(): void {
  playSound('call');
  playSound('place', 240);
}

function soundCoin(isRigged: boolean): void {
  playSound('coin');
  if (isRigged) playSound('charm', 400);
}

function soundStars({ before, after, opened }: Scored): void {
  if (starsOf(after) > starsOf(before)) playSound('score', 450);
  if (opened) playSound('achievement', 1100);
}

export function soundEvent(event: ShownBattleEvent, view: BattleView, before = view): void {
  if (event.type === 'dealt') view.hand.forEach((_, at) => playSound('deal', 40 * at));
  else if (event.type === 'placed') playSound(event.side === 'me' ? 'flip' : 'place');
  else if (event.type === 'coin') soundCoin(event.charm !== undefined);
  else if (event.type === 'revealed') soundReveal(event);
  else if (event.type === 'called') soundCall();
  else if (event.type === 'fired') soundFired(event, linkOf(event, before, view));
  else if (event.type === 'passed') playSound('passed');
  else if (event.type === 'clash') soundClash(event, view);
  else if (event.type === 'ended') playSound(FANFARES[event.outcome]);
  else if (event.type === 'scored') soundStars(event);
  else if (event.type === 'gift' && event.card) playSound('exchange', 750);
  else if (event.type === 'captured') playSound('clash', 400);
  else if (event.type === 'freed' || (event.type === 'prize' && event.card)) playSound('exchange');
}
