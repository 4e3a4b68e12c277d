import {
  computed,
  onScopeDispose,
  ref,
  shallowRef,
  toValue,
  watch,
  type ComputedRef,
  type MaybeRefOrGetter,
  type Ref,
  type ShallowRef,
} from 'vue';
import { FramePlayer } from '@renderer/play/frame-player';
import { announce } from '@renderer/ui/announce';
import { motionScale } from '@renderer/ui/motion';
import { revealsAfterCoin } from '@shared/battle/effects/opening';
import { clashOf } from '@shared/battle/rules/field';
import type { Attack, BattleEvent, BattleView, Call, Clash } from '@shared/battle/rules/model';
import { evolve, fieldOf, type BattleTable } from '@shared/battle/rules/table';
import { show, view as viewOf } from '@shared/battle/rules/view';
import { soundEvent } from '../../board/common/sounds';
import { durationOf } from '../../board/common/timing';
import { describeFieldEvent, type FieldEvent } from '../../board/field/event-words';

export interface Sparring {
  readonly before: ComputedRef<BattleView>;
  readonly view: ComputedRef<BattleView>;
  readonly event: ComputedRef<FieldEvent | null>;
  /** The latest clash that has been shown to its end. */
  readonly last: ShallowRef<Clash | null>;
  /** The words for what has been shown of the latest move. */
  readonly told: Ref<string>;
  attack(attack: Attack): void;
  call(call: Call): void;
  /** Tosses the coin on a table that has not had one. */
  toss(): void;
  reset(): void;
}

interface Step {
  readonly event: FieldEvent;
  readonly before: BattleView;
  readonly view: BattleView;
  readonly table: BattleTable;
}

function die(): number {
  return 1 + Math.floor(Math.random() * 6);
}

/** Moves by the real rules against a rival who never strikes back. A new `start` sets the table afresh. */
export function useSparring(start: MaybeRefOrGetter<BattleTable>): Sparring {
  const table = shallowRef(toValue(start));
  const playing = shallowRef<Step | null>(null);
  const last = shallowRef<Clash | null>(null);
  const told = ref('');
  const view = computed(() => viewOf(table.value, 'me', false));
  let player: FramePlayer<Step> | undefined;

  function tell({ event, before, view: after, table: reached }: Step): void {
    const words = describeFieldEvent(event, before, after);
    table.value = reached;
    playing.value = null;
    if (event.type === 'clash') last.value = event;
    told.value = `${told.value} ${words}`.trim();
    announce(words);
  }

  function play(events: readonly BattleEvent[]): void {
    let reached = table.value;
    const steps = events.map((event) => {
      const before = viewOf(reached, 'me', false);
      reached = { ...evolve(reached, event), turn: 'me' };
      return { event: show(event, 'me') as FieldEvent, before, view: viewOf(reached, 'me', false), table: reached };
    });
    told.value = '';
    player = new FramePlayer({
      duration: (step) => durationOf(step.event, step.view) * motionScale.value,
      sound: (step) => soundEvent(step.event, step.view),
      draw(step) {
        playing.value = step;
        table.value = step.table;
      },
      tell,
    });
    void player.play(steps);
  }

  function reset(): void {
    player?.stop();
    table.value = toValue(start);
    playing.value = last.value = null;
    told.value = '';
  }

  watch(() => toValue(start), reset);
  onScopeDispose(() => player?.stop());

  return {
    before: computed(() => playing.value?.before ?? view.value),
    view,
    event: computed(() => playing.value?.event ?? null),
    last,
    told,
    attack: (lanes) => play([{ type: 'clash', ...clashOf(fieldOf(table.value), 'me', lanes, () => [die(), die()]) }]),
    call: (call) => play([{ type: 'called', by: 'me', ...call }]),
    toss() {
      reset();
      const first = die() > 3 ? 'me' : 'them';
      const reveals = revealsAfterCoin(fieldOf(table.value).terms!, first);
      play([{ type: 'coin', first }, ...reveals.map((reveal) => ({ type: 'revealed', ...reveal }) as const)]);
    },
    reset,
  };
}
