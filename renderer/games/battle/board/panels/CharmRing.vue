<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { t } from '@renderer/i18n';
import type { BattleView, ShownBattleEvent } from '@shared/battle/rules/model';
import type { Side } from '@shared/core/terms';
import TermPlate from '../../cards/effects/TermPlate.vue';
import { charmsAtWork } from '../../cards/effects/working';
import { foeName } from '../../cards/faces/card-text';

/** Hangs a side's charms on either side of its portrait, which is the slot. */
const { view, side, event } = defineProps<{ view: BattleView; side: Side; event: ShownBattleEvent | null }>();

const held = computed(() => view.setup.charms?.[side] ?? []);
const atWork = computed(() => charmsAtWork(event, side, view));
/** Counts the events, so that a charm that fires twice running lights twice. */
const beat = ref(0);
watch(
  () => event,
  () => beat.value++,
);
</script>

<template>
  <div
    v-if="held.length > 0"
    class="charm-ring grid items-center"
    role="group"
    :aria-label="t(`rules.charmsOf.${side}`, { rival: foeName(view) })"
    :class="{ crowded: held.length > 4 }"
    :style="{ '--rows': Math.max(2, Math.ceil(held.length / 2)) }"
    :data-event="event?.type"
  >
    <div class="wearer grid"><slot /></div>
    <span v-for="charm in held" :key="charm" class="hook relative grid">
      <i v-if="atWork.includes(charm)" :key="beat" class="halo absolute pointer-events-none" />
      <TermPlate :source="charm" :holder="side" show="picture" :class="{ firing: atWork.includes(charm) }" />
    </span>
  </div>
  <slot v-else />
</template>

<style scoped>
.charm-ring {
  --picture: 2.7rem;
  --widest-portrait: 7.2rem;
  grid-template-columns: var(--picture) auto var(--picture);
  gap: 0 0.35rem;
}

.crowded {
  --picture: 2.25rem;
}

.wearer {
  grid-area: 1 / 2 / span var(--rows);
}

.term-plate {
  position: relative;
}

.halo {
  inset: -60%;
  background: radial-gradient(closest-side, var(--brass-light) 45%, transparent);
  opacity: 0;
  animation: light calc(800ms * var(--motion)) calc(var(--wait, 0ms) * var(--motion)) ease-out;
}

/* Each waits for its moment, or it would give the coin or the clash away. */
.firing {
  animation: fire calc(700ms * var(--motion)) calc(var(--wait, 0ms) * var(--motion)) ease-out;
}

[data-event='coin'] {
  --wait: 850ms;
}

[data-event='clash'] {
  --wait: 620ms;
}

@keyframes light {
  15% {
    opacity: 1;
  }
}

@keyframes fire {
  25% {
    transform: scale(1.55) rotate(-12deg);
  }

  60% {
    transform: scale(1.35) rotate(8deg);
  }
}
</style>
