<script setup lang="ts">
import { computed, nextTick, useTemplateRef, watch } from 'vue';
import { t } from '@renderer/i18n';
import { useDrag } from '@renderer/table/use-drag';
import { guide } from '@renderer/ui/announce';
import { useHotkey } from '@renderer/ui/hotkeys';
import { playSound } from '@renderer/ui/sound';
import UiBadge from '@renderer/ui/UiBadge.vue';
import { LANES, type Lane } from '@shared/battle/card';
import type { Attack, BattleView, ShownBattleEvent } from '@shared/battle/model';
import { isForced, prospectsOf, wasForced, type Prospect } from '@shared/battle/prospects';
import { directionsOf } from '@shared/battle/reach';
import type { Side } from '@shared/core/terms';
import type { ValueName } from '../cards/card-look';
import { cardAt } from '../parts/frozen-cards';
import { slotSpot, styleAt } from '../parts/geometry';
import { attackShare, type BattleAdvice } from '../parts/hints';
import { CARD_KEYS, LANE_KEYS } from '../parts/keys';
import { beatStyle } from '../parts/timing';
import { useArrowKeys } from '../parts/use-focus';
import { describeSlot, spokenHint } from '../parts/words';
import AttackArrows from './AttackArrows.vue';
import AttackHints from './AttackHints.vue';
import ClashPlate from './ClashPlate.vue';
import CoinToss from './CoinToss.vue';
import CouldBe from './CouldBe.vue';
import FieldCard from './FieldCard.vue';
import FieldLanes from './FieldLanes.vue';
import { describeProspect, describeQuizzed, describeTargets } from './prospect-words';
import TieMarks from './TieMarks.vue';
import { useAim } from './use-aim';

const { view, before, event, advice, playable, active, quiz } = defineProps<{
  view: BattleView;
  before: BattleView;
  event: ShownBattleEvent | null;
  advice: BattleAdvice | null;
  /** False on a board that is only watched. */
  playable: boolean;
  active: boolean;
  /** The player is to work out what an attack comes to, so nothing says which values meet or who wins. */
  quiz?: boolean;
}>();
const attacker = defineModel<Lane | null>('attacker', { required: true });
const emit = defineEmits<{ attack: [attack: Attack]; step: [] }>();

const ROWS = ['them', 'me'] as const;
const NO_ATTACKS = [] as const;

const table = useTemplateRef('table');
const clash = computed(() => (event?.type === 'clash' ? event : null));
const told = computed(() => (clash.value ? before : view));
const attacks = computed(() => (active ? prospectsOf(view) : NO_ATTACKS));
const best = computed(() => {
  const move = advice?.choices[0]?.move;
  return move?.type === 'attack' ? move : null;
});

const { considered, sighted, pointed, from, aimed, canAttack, attackOn } = useAim(
  attacker,
  () => attacks.value,
  () => best.value?.from ?? null,
);
const { drag, press, isPlainClick } = useDrag<Lane>({
  lift: (lane) => (attacker.value = lane),
  drop: (_, place) => LANES.filter((lane) => lane === place).forEach(strike),
});

const beyondReach = computed(() =>
  LANES.find((lane, at) => attacker.value && !view.rows.them?.[at].destroyed && !attackOn(lane)),
);

function refuse(side: Side, lane: Lane, reason: 'noTarget' | 'outOfReach' | 'chooseFirst'): void {
  if (active) guide(t(`battle.guide.${view.rows[side]?.[LANES.indexOf(lane)].destroyed ? 'destroyed' : reason}`));
}

function choose(lane: Lane): void {
  if (!canAttack(lane)) return refuse('me', lane, 'noTarget');
  if (!quiz) guide(describeTargets(view, lane));
  attacker.value = lane;
  playSound('select');
  emit('step');
}

/** A chip only aims: it lies where a late click to skip an animation would land. */
async function aim(prospect: Prospect): Promise<void> {
  attacker.value = prospect.from;
  sighted.value = prospect.to;
  playSound('select');
  await nextTick();
  table.value?.querySelector<HTMLElement>(`[data-drop=${prospect.to}]`)?.focus({ preventScroll: true });
}

function strike(lane: Lane): void {
  const attack = attackOn(lane);
  if (attack) emit('attack', { from: attack.from, to: attack.to });
  else refuse('them', lane, attacker.value ? 'outOfReach' : 'chooseFirst');
}

function isOpen(side: Side, lane: Lane): boolean {
  return side === 'me' ? canAttack(lane) : attackOn(lane) !== null;
}

function isNext(side: Side, lane: Lane): boolean {
  if (!attacker.value) return side === 'me' && attacks.value[0]?.from === lane;
  const first = attackOn(attacker.value) ?? attacks.value.find((attack) => attack.from === attacker.value);
  const target = best.value?.from === attacker.value ? best.value : first;
  return side === 'them' && target?.to === lane;
}

function labelOf(side: Side, lane: Lane): string {
  const attack = side === 'them' && attackOn(lane);
  const slot = describeSlot(told.value, side, lane);
  if (side === 'them' && lane === beyondReach.value) return `${slot} ${t('battle.field.outOfReach')}.`;
  if (attack && quiz) return `${slot} ${describeQuizzed(attack)}`;
  return attack ? `${slot} ${describeProspect(attack)} ${spokenHint(attackShare(advice, attack))}`.trim() : slot;
}

function highlightOf(side: Side, lane: Lane): ValueName | null {
  const meeting = clash.value ?? (!quiz && aimed.value && { ...aimed.value, by: 'me' });
  if (!meeting) return null;
  const [kind, fighting] =
    side === meeting.by ? (['attack', meeting.from] as const) : (['defend', meeting.to] as const);
  return lane === fighting ? { kind, direction: directionsOf(meeting.from, meeting.to)[kind] } : null;
}

function point(side: Side, lane: Lane | null): void {
  if (!drag.value) (side === 'me' ? considered : sighted).value = lane;
}

// A dragged card hides from the pointer what lies under it.
watch(
  () => drag.value?.over,
  (over) => drag.value && (sighted.value = LANES.find((lane) => lane === over) ?? null),
);
useArrowKeys(table);
useHotkey(CARD_KEYS.slice(0, LANES.length), (key) => choose(LANES[CARD_KEYS.indexOf(key)]), {
  label: () => t('battle.keys.attacker'),
  offered: () => playable,
  enabled: () => active,
});
useHotkey(LANE_KEYS, (key) => strike(LANES[LANE_KEYS.indexOf(key)]), {
  label: () => t('battle.keys.target'),
  offered: () => playable,
  enabled: () => active,
});
</script>

<template>
  <div ref="table" class="battle-table" :style="clash && beatStyle(clash)">
    <FieldLanes :named="attacks.length === 0 && !event && !view.outcome" />
    <div v-for="side in ROWS" :key="side" role="group" :aria-label="t(`battle.field.rows.${side}`)">
      <template v-if="view.rows[side]">
        <FieldCard
          v-for="(lane, index) in LANES"
          :key="lane"
          :side="side"
          :lane="lane"
          :card="cardAt(view, side, lane)"
          :placed="view.rows[side][index]"
          :before="told.rows[side]![index]"
          :event="event"
          :ended="view.outcome !== null"
          :highlight="highlightOf(side, lane)"
          :playable="playable"
          :open="isOpen(side, lane)"
          :chosen="side === 'me' && attacker === lane"
          :class="{
            dragged: side === 'me' && drag?.item === lane,
            aiming: side === 'me' && drag?.item === lane && drag.over,
          }"
          :style="side === 'me' && drag?.item === lane ? drag.style : undefined"
          :label="labelOf(side, lane)"
          :data-next="isNext(side, lane) || undefined"
          :data-drop="side === 'them' ? lane : undefined"
          @pointerdown="side === 'me' && canAttack(lane) && press($event, lane)"
          @pointerenter="point(side, lane)"
          @pointerleave="point(side, null)"
          @focus="side === 'them' && point(side, lane)"
          @click="isPlainClick($event) && (side === 'me' ? choose(lane) : strike(lane))"
        >
          <CouldBe v-if="side === 'them' && aimed?.to === lane && aimed.defend === null" :prospect="aimed" :quiz />
        </FieldCard>
      </template>
    </div>
    <UiBadge
      v-if="beyondReach && aimed?.to !== beyondReach"
      class="at-spot"
      :style="styleAt(slotSpot('them', beyondReach))"
      aria-hidden="true"
    >
      {{ t('battle.field.outOfReach') }}
    </UiBadge>
    <AttackArrows
      :prospects="attacks"
      :forced="isForced(view)"
      :from
      :aimed
      :quiz
      @point="pointed = $event"
      @aim="aim"
    />
    <TieMarks v-if="view.outcome === 'tie'" :rows="view.rows" />
    <AttackHints v-if="advice && !event" :attacks="view.attacks" :advice="advice" />
    <ClashPlate v-if="clash" :key="view.clashes.length" :clash="clash" :forced="wasForced(view, clash)" />
    <CoinToss v-if="event?.type === 'coin'" :first="event.first" :rival-id="view.setup.rivalId" />
    <slot />
  </div>
</template>
