<script setup lang="ts">
import { computed } from 'vue';
import IconCards from '~icons/game-icons/card-random';
import IconRivals from '~icons/game-icons/crossed-swords';
import { t } from '@renderer/i18n';
import UiProgress from '@renderer/ui/UiProgress.vue';
import { isBeaten } from '@shared/battle/campaign/campaign';
import { FULL_DECK } from '@shared/battle/content/catalog';
import { RIVALS } from '@shared/battle/content/rivals';
import { useCollection } from '../collection/use-collection';

const { value: collection } = useCollection();

const counts = computed(() => {
  const campaign = collection.value?.campaign;
  if (!campaign) return [];
  const beaten = RIVALS.filter(({ id }) => isBeaten(campaign, id)).length;
  return [
    { name: 'rivals', icon: IconRivals, value: beaten, max: RIVALS.length },
    { name: 'cards', icon: IconCards, value: campaign.owned.length, max: FULL_DECK.length },
  ];
});
</script>

<template>
  <span class="ladder-progress flex gap-4">
    <span v-for="{ name, icon, value, max } in counts" :key="name" class="count grid items-center fades-in">
      <component :is="icon" class="text-accent" aria-hidden="true" />
      <span class="nowrap">{{ t(`menu.progress.${name}`, { value, max }) }}</span>
      <UiProgress :value :max :label="t(`menu.progress.${name}`, { value, max })" aria-hidden="true" />
    </span>
  </span>
</template>

<style scoped>
.count {
  grid-template-columns: auto minmax(6.4rem, auto);
  gap: 0.15rem var(--space-2);
  font: 600 1rem / 1.1 var(--font-number);
  text-align: start;
}

svg {
  grid-row: span 2;
  font-size: 1.4rem;
}
</style>
