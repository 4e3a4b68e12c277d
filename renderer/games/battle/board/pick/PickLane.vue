<script setup lang="ts">
import { computed } from 'vue';
import IconNext from '~icons/game-icons/card-play';
import IconSwords from '~icons/game-icons/crossed-swords';
import { t } from '@renderer/i18n';
import { keyCap } from '@renderer/ui/hotkeys';
import { LANES, type Lane } from '@shared/battle/content/card';
import { pickSpot, styleAt } from '../common/geometry';
import type { HintedShare } from '../common/hints';
import HintValue from '../common/HintValue.vue';
import { LANE_KEYS } from '../common/keys';
import TableCard from '../common/TableCard.vue';
import { laneName, spokenHint } from '../common/words';

const { lane, hint } = defineProps<{
  lane: Lane;
  filled: boolean;
  /** A card is waiting to be put somewhere. */
  inviting: boolean;
  /** A pressed card comes here. */
  awaiting: boolean;
  hovered: boolean;
  next: boolean;
  hint: HintedShare | null;
  playable: boolean;
}>();
defineEmits<{ press: [event: MouseEvent] }>();

const key = computed(() => LANE_KEYS[LANES.indexOf(lane)]);
const label = computed(() => `${t('battle.pick.emptyLane', { lane: laneName(lane) })} ${spokenHint(hint)}`.trim());
</script>

<template>
  <div
    class="pick-lane at-spot"
    :class="{ inviting, awaiting, hovered }"
    :style="styleAt(pickSpot(lane))"
    :data-drop="lane"
  >
    <TableCard
      v-if="!filled"
      class="place"
      :label="label"
      :playable="playable"
      :chosen="null"
      :hotkey="key"
      :data-next="next || undefined"
      @click="$emit('press', $event)"
    >
      <component :is="awaiting ? IconNext : IconSwords" class="mark" />
      <span>{{ t(`cards.lanes.${lane}`) }}</span>
      <kbd v-if="playable">{{ keyCap(key) }}</kbd>
    </TableCard>
  </div>
  <HintValue v-if="hint" class="at-spot worth" :style="styleAt(pickSpot(lane))" :hint="hint" aria-hidden="true" />
</template>

<style scoped>
.pick-lane {
  display: grid;
  place-items: center;
  width: 11rem;
  height: 15rem;
  border: 0.12rem solid var(--line-strong);
  border-radius: 1rem;
  background: rgb(0 0 0 / 0.22);
  box-shadow: inset 0 0.2rem 0.9rem rgb(0 0 0 / 0.4);
  transition: scale var(--quick);
}

.inviting,
.awaiting {
  border: 0.16rem dashed var(--brass-light);
  background: rgb(240 200 110 / 0.08);
}

.hovered {
  border-style: solid;
  scale: 1.05;
}

.place {
  display: grid;
  gap: var(--space-2);
  place-content: center;
  place-items: center;
  width: 10rem;
  color: var(--heading);
  font: 700 var(--text-lg) var(--font-display);
}

.mark {
  width: 4rem;
  height: 4rem;
  opacity: 0.3;
}

.awaiting .mark {
  opacity: 0.85;
}

.worth {
  z-index: 4;
  margin-top: -7.5rem;
  font-size: 1.15rem;
  pointer-events: none;
}
</style>
