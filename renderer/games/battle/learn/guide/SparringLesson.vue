<script setup lang="ts">
import { computed, onScopeDispose, ref, shallowRef, watch } from 'vue';
import { FramePlayer } from '@renderer/play/frame-player';
import { announce } from '@renderer/ui/announce';
import { motionScale } from '@renderer/ui/motion';
import type { Lane } from '@shared/battle/content/card';
import { opening, turnAfter } from '@shared/battle/rules/field';
import type { Attack, BattleEvent, BattleView, Clash, FieldMove } from '@shared/battle/rules/model';
import { evolve, fieldOf, type BattleTable } from '@shared/battle/rules/table';
import { show, view as viewOf } from '@shared/battle/rules/view';
import { soundEvent } from '../../board/common/sounds';
import { durationOf } from '../../board/common/timing';
import { describeFieldEvent, type FieldEvent } from '../../board/field/event-words';
import FieldTable from '../../board/field/FieldTable.vue';
import LessonPage from './LessonPage.vue';
import { useTableAtHand } from './table-at-hand';

interface Step {
  readonly event: FieldEvent;
  readonly before: BattleView;
  readonly view: BattleView;
  readonly table: BattleTable;
}

/** A page whose table moves by the real rules, against a rival who never strikes back. A new `start` sets it afresh. */
const { start } = defineProps<{ start: BattleTable; topic: string; points: readonly string[] }>();
const attacker = defineModel<Lane | null>('attacker', { default: null });

const atHand = useTableAtHand();
const players = atHand && { rivalId: atHand.setup.rivalId, duo: atHand.duo };
const seated = (): BattleTable => ({ ...start, setup: { ...start.setup, ...players } });
const table = shallowRef(seated());
const playing = shallowRef<Step | null>(null);
/** The latest clash that has been shown to its end. */
const last = shallowRef<Clash | null>(null);
/** The words for what has been shown of the latest move. */
const told = ref('');
const view = computed(() => viewOf(table.value, 'me', false));
let player: FramePlayer<Step> | undefined;

const die = (): number => 1 + Math.floor(Math.random() * 6);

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
  table.value = seated();
  playing.value = last.value = null;
  told.value = '';
}

function make(move: FieldMove): void {
  const { events } = turnAfter(fieldOf(table.value), 'me', move, () => [die(), die()]);
  play(events.filter(({ type }) => type !== 'passed'));
}

const attack = (lanes: Attack): void => make({ type: 'attack', ...lanes });

/** For a table that has not had its coin. */
function toss(): void {
  reset();
  const first = die() > 3 ? 'me' : 'them';
  const coin = { type: 'coin', first } as const;
  play([coin, ...opening(fieldOf(evolve(table.value, coin)), first).events]);
}

watch(() => start, reset);
onScopeDispose(() => player?.stop());
</script>

<template>
  <LessonPage :topic :points>
    <template #table>
      <FieldTable
        v-model:attacker="attacker"
        :view
        :before="playing?.before ?? view"
        :event="playing?.event ?? null"
        :advice="null"
        playable
        :active="!playing && view.turn !== null"
        @attack="attack"
        @call="make({ type: 'call', ...$event })"
      />
    </template>
    <template #above><slot name="above" /></template>
    <slot :view :last :told :busy="playing !== null" :attack :toss :reset />
  </LessonPage>
</template>
