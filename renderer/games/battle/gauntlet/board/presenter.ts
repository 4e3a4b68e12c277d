import { t } from '@renderer/i18n';
import type { Presenter } from '@renderer/play/presenter';
import { playSound } from '@renderer/ui/sound';
import { STEPS } from '@shared/battle/gauntlet/limits';
import type { RunMove, RunView, ShownRunEvent } from '@shared/battle/gauntlet/model';
import type { BattleMove, BattleView } from '@shared/battle/rules/model';
import type { Advice } from '@shared/core/brain';
import type { Frame } from '@shared/core/game';
import type { Games } from '@shared/games';
import { presenter as battle } from '../../board/presenter';
import { describeRoad, describeRoadTurn, describeRunEvent, describeStanding } from './narration';
import RunBoard from './RunBoard.vue';

type RunFrame = Frame<Games['gauntlet']>;
type BattleFrame = Frame<Games['battle']>;

/** For what is only ever asked about a battle: its events, and the coach's words. */
function battleIn(view: RunView): BattleView {
  if (!view.battle) throw new RangeError('The run is between battles');
  return view.battle;
}

/** It is the battle's own, which the run's brain has only passed on. */
const battleAdvice = (advice: unknown): Advice<Games['battle']> => advice as Advice<Games['battle']>;

function inner(event: BattleFrame['event'], { before, view }: RunFrame): BattleFrame {
  return { event, before: battleIn(before), view: battleIn(view) };
}

function outer({ event, before, view }: BattleFrame, run: RunView): RunFrame {
  return { event: { type: 'battle', event }, before: { ...run, battle: before }, view: { ...run, battle: view } };
}

const isFighting = ({ phase, battle: table }: RunView): boolean => phase === 'battle' && Boolean(table?.hand.length);

type RoadEvent = Exclude<ShownRunEvent, { type: 'battle' }>;

/** In milliseconds at normal speed. `before` is the view that the event starts from. */
function durationOf(event: RoadEvent, before: RunView): number {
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

function soundEvent(event: RoadEvent, before: RunView): void {
  if (event.type === 'laid') playSound('reshuffle');
  else if (event.type === 'offered') [0, 110, 220].forEach((delay) => playSound('deal', delay));
  else if (event.type === 'add') playSound(before.phase === 'draft' ? 'place' : 'exchange');
  else if (event.type === 'hone') [0, 260].forEach((delay) => playSound('clash', delay));
  else if (event.type === 'wear') playSound('exchange');
  else if (event.type === 'sit') playSound(before.step === STEPS - 1 ? 'clash' : 'lunge', 200);
  else if (event.type === 'settled' && before.battle?.outcome === 'loss') playSound('break', 250);
  else if (event.type === 'finished' && event.record.cleared) playSound('achievement', 250);
}

export const presenter: Presenter<'gauntlet'> = {
  Board: RunBoard,
  duration(frame) {
    const { event, before } = frame;
    return event.type === 'battle' ? battle.duration(inner(event.event, frame)) : durationOf(event, before);
  },
  sound(frame) {
    const { event, before } = frame;
    return event.type === 'battle' ? battle.sound(inner(event.event, frame)) : soundEvent(event, before);
  },
  describeEvent(frame) {
    const { event, view } = frame;
    if (event.type !== 'battle') return describeRunEvent(event, view);
    // What the result means is told when it is settled.
    return event.event.type === 'no-exchange' ? null : battle.describeEvent(inner(event.event, frame));
  },
  describeTable: (view) =>
    isFighting(view) ? `${battle.describeTable(battleIn(view))} ${describeStanding(view)}` : describeRoad(view),
  describeTurn: (view) => (isFighting(view) ? battle.describeTurn(battleIn(view)) : describeRoadTurn(view)),
  hasChoice: (view) => isFighting(view) && battle.hasChoice(battleIn(view)),
  describeMove: (move, view) =>
    move.type === 'abandon' ? t('gauntlet.abandon.action') : battle.describeMove(move as BattleMove, battleIn(view)),
  describeShare: (share, view) => battle.describeShare(share, battleIn(view)),
  describeAdvice: (advice, view) => battle.describeAdvice(battleAdvice(advice), battleIn(view)),
  describeAssumption: (view, exact) => battle.describeAssumption(battleIn(view), exact),
  demonstrate: (advice, view) =>
    (battle.demonstrate?.(battleAdvice(advice), battleIn(view)) ?? []).map(({ move, frames, ending }) => ({
      move: move as RunMove,
      frames: frames.map((frame) => outer(frame, view)),
      ending,
    })),
};
