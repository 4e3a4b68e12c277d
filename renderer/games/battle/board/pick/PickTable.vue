<script setup lang="ts">
import { computed, useTemplateRef } from 'vue';
import { t } from '@renderer/i18n';
import { useDrag } from '@renderer/play/use-drag';
import { tAt } from '@renderer/play/words';
import { guide } from '@renderer/ui/announce';
import { useHotkey } from '@renderer/ui/hotkeys';
import { LANES, type CardId, type Lane, type TypedCard } from '@shared/battle/content/card';
import type { Duo } from '@shared/core/duo';
import { spokenCard } from '../../cards/faces/card-text';
import { bestLaneOf, lineupShare, type BattleAdvice, type HintedShare } from '../common/hints';
import { CARD_KEYS, LANE_KEYS } from '../common/keys';
import { useArrowKeys } from '../common/use-focus';
import HandCard from './HandCard.vue';
import PickLane from './PickLane.vue';
import { laneOf, lineupOf, moved, type Placing } from './placing';
import SwapButton from './SwapButton.vue';
import { usePicking } from './use-picking';

const {
  hand,
  advice,
  playable,
  active,
  duo = undefined,
} = defineProps<{
  hand: readonly TypedCard[];
  advice: BattleAdvice | null;
  /** False on a board that is only watched. */
  playable: boolean;
  active: boolean;
  dealing: boolean;
  withReserves?: boolean;
  duo?: Duo;
}>();
const placing = defineModel<Placing>('placing', { required: true });
const emit = defineEmits<{ step: [] }>();

const { chosen, nextLane, choose, put, pressCard, pressLane, swap } = usePicking(
  placing,
  () => duo,
  () => emit('step'),
);
const { drag, press, isPlainClick } = useDrag<CardId>({
  lift: choose,
  drop: (id, place) => put(id, LANES.find((lane) => lane === place) ?? null),
});

const swaps = computed(() =>
  LANES.slice(1)
    .map((other, at) => ({ one: LANES[at], other }))
    .filter((_, at) => active && (placing.value[at] ?? placing.value[at + 1])),
);
const nextCard = computed(() => {
  if (!nextLane.value) return chosen.value && placing.value[0];
  return chosen.value ? null : hand.find(({ id }) => !placing.value.includes(id))?.id;
});

function hintIn(lane: Lane): HintedShare | null {
  return chosen.value ? lineupShare(advice, moved(placing.value, chosen.value, lane)) : null;
}

/** A key chooses a card that the focus is not on, so nothing else would say which. */
function chooseByKey(key: string): void {
  const card = hand[CARD_KEYS.indexOf(key)];
  choose(card.id);
  guide(t('battle.guide.chosen', { card: spokenCard(card) }));
}

useArrowKeys(useTemplateRef('table'));
useHotkey(CARD_KEYS, chooseByKey, {
  label: () => t('battle.keys.card'),
  offered: () => playable,
  enabled: () => active,
});
useHotkey(LANE_KEYS, (key) => pressLane(LANES[LANE_KEYS.indexOf(key)]), {
  label: () => t('battle.keys.lane'),
  offered: () => playable,
  enabled: () => active,
});
</script>

<template>
  <div ref="table" class="battle-table">
    <slot />
    <div role="group" :aria-label="tAt({ duo }, 'battle.pick.hand')">
      <HandCard
        v-for="(card, index) in hand"
        :key="card.id"
        :card="card"
        :index="index"
        :duo
        :lane="laneOf(placing, card.id)"
        :hinted-lane="bestLaneOf(advice, card.id)"
        :will-wait="withReserves && lineupOf(placing)?.includes(card.id) === false"
        :chosen="chosen === card.id"
        :playable="playable"
        :active="active"
        :class="{ dealing, dragged: drag?.item === card.id }"
        :style="drag?.item === card.id ? drag.style : undefined"
        :data-next="nextCard === card.id || undefined"
        @pointerdown="active && press($event, card.id)"
        @click="active && isPlainClick($event) && pressCard(card.id)"
      />
    </div>
    <div role="group" :aria-label="tAt({ duo }, 'battle.pick.lanes')">
      <PickLane
        v-for="(lane, index) in LANES"
        :key="lane"
        :lane="lane"
        :filled="placing[index] !== null"
        :inviting="chosen !== null"
        :hovered="drag?.over === lane"
        :awaiting="playable && lane === nextLane"
        :next="chosen !== null && lane === nextLane"
        :hint="hintIn(lane)"
        :playable="playable"
        @press="active && isPlainClick($event) && pressLane(lane)"
      />
      <SwapButton
        v-for="{ one, other } in swaps"
        :key="one"
        :one
        :other
        @click="isPlainClick($event) && swap(one, other)"
      />
    </div>
  </div>
</template>
