<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@renderer/i18n';
import { honed } from '@shared/battle/gauntlet/deck';
import type { ValuePlace } from '@shared/battle/gauntlet/limits';
import { MARKS } from '../road/pictures';
import CardSeat from './CardSeat.vue';
import HoningGrid from './HoningGrid.vue';
import type { Dealing } from './use-dealing';

const { dealing } = defineProps<{ dealing: Dealing; active: boolean }>();
defineEmits<{ toggle: [value: ValuePlace] }>();

const amount = computed(() => dealing.view.offer.amount ?? 0);
const honing = computed(() => {
  const [, picked, , ...values] = dealing.picking;
  const card = dealing.view.deck.find(({ id }) => id === picked);
  return card && { card, values };
});
</script>

<template>
  <div class="forge-scene flex items-center justify-center gap-6" :class="{ made: dealing.isMade }">
    <CardSeat :card="honing?.card" :caption="t('gauntlet.forge.before')" />
    <div class="anvil grid justify-items-center gap-2">
      <component :is="MARKS.forge.icon" class="picture" aria-hidden="true" />
      <HoningGrid
        v-if="honing"
        v-bind="honing"
        :amount
        :highest="dealing.view.limits.value"
        :active
        @toggle="$emit('toggle', $event)"
      />
      <p v-else class="number text-xl text-heading">{{ t('gauntlet.forge.amount', { amount }) }}</p>
    </div>
    <CardSeat
      class="after"
      :card="honing && honed(honing.card, honing.values, amount)"
      :caption="t('gauntlet.forge.after')"
    />
  </div>
</template>

<style scoped>
.anvil {
  width: 22rem;
}

.picture {
  color: oklch(0.85 0.11 60);
  font-size: 7.5rem;
}

.made :is(.picture, .after) {
  --start: scale(1.25) rotate(-5deg);
  animation: move-in calc(380ms * var(--motion)) var(--ease-pop) 2;
}
</style>
