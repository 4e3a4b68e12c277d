<script setup lang="ts">
import { computed } from 'vue';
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
</script>

<template>
  <div
    v-if="held.length > 0"
    class="charm-ring grid items-center"
    role="group"
    :aria-label="t(`rules.charmsOf.${side}`, { rival: foeName(view) })"
    :data-event="event?.type"
  >
    <div class="wearer grid"><slot /></div>
    <TermPlate
      v-for="charm in held"
      :key="charm"
      :source="charm"
      :holder="side"
      show="picture"
      :class="{ firing: atWork.includes(charm) }"
    />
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

.wearer {
  grid-area: 1 / 2 / span 2;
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

@keyframes fire {
  25% {
    transform: scale(1.55) rotate(-12deg);
  }

  60% {
    transform: scale(1.35) rotate(8deg);
  }
}
</style>
