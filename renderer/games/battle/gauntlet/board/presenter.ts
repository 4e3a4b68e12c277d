import { t } from '@renderer/i18n';
import type { Presenter } from '@renderer/play/presenter';
import type { RunMove, RunView } from '@shared/battle/gauntlet/model';
import type { BattleMove, BattleView } from '@shared/battle/rules/model';
import type { Advice } from '@shared/core/brain';
import type { Frame } from '@shared/core/game';
import type { Games } from '@shared/games';
import { presenter as battle } from '../../board/presenter';
import { describeRoad, describeRoadTurn, describeRunEvent, describeStanding } from './narration';
import { durationOf, soundEvent } from './pacing';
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

export const presenter: Presenter<'gauntlet'> = {
  Board: RunBoard,
  duration(frame) {
    const { event } = frame;
    return event.type === 'battle' ? battle.duration(inner(event.event, frame)) : durationOf(event, frame);
  },
  sound(frame) {
    const { event } = frame;
    return event.type === 'battle' ? battle.sound(inner(event.event, frame)) : soundEvent(event, frame);
  },
  describeEvent(frame) {
    const { event } = frame;
    if (event.type !== 'battle') return describeRunEvent(event, frame);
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
