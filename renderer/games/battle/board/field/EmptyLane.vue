<script setup lang="ts">
import IconCall from '~icons/lucide/log-in';
import { t } from '@renderer/i18n';
import type { Lane } from '@shared/battle/content/card';
import BattleCard from '../../cards/faces/BattleCard.vue';
import type { ShownCard } from '../../cards/faces/card-look';
import type { HintedShare } from '../common/hints';
import HintValue from '../common/HintValue.vue';

/** Lies on a fallen card while a reserve can take its place. `card` is the one that is chosen, as it would stand here. */
defineProps<{ lane: Lane; card: ShownCard | null; hint: HintedShare | null }>();
</script>

<template>
  <span class="empty-lane absolute inset-0 rounded" :class="{ awaiting: card }">
    <BattleCard v-if="card" class="ghost" :card :lane decorative />
    <span class="plate card-label absolute-center sunken text-heading nowrap"
      ><IconCall />{{ t(card ? 'field.reserve.here' : 'field.reserve.empty') }}</span
    >
    <HintValue v-if="hint" class="absolute-center" :hint />
  </span>
</template>

<style scoped>
.empty-lane {
  border: 0.14rem dashed var(--line-strong);
}

.awaiting {
  border: 0;
  background: var(--surface-sunken);
  outline: 0.18rem dashed var(--brass-light);
  outline-offset: 0.2rem;
}

.ghost {
  opacity: 0.7;
}

.plate {
  border: var(--hairline) solid var(--brass);
  font: 600 1.05rem var(--font-number);
}

.awaiting .plate {
  top: 42%;
  background: var(--brass-light);
  color: var(--on-brass);
}

.hint-value {
  top: 28%;
}
</style>
