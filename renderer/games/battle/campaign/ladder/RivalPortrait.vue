<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@renderer/i18n';
import UiBadge from '@renderer/ui/UiBadge.vue';
import { isOpen, type Campaign } from '@shared/battle/campaign/campaign';
import { rivalById, RIVALS, type RivalId } from '@shared/battle/content/rivals';
import { rivalName } from '../../cards/faces/card-text';
import RivalEmblem from '../../cards/rivals/RivalEmblem.vue';

const { rivalId, campaign } = defineProps<{ rivalId: RivalId; campaign: Campaign }>();
const rival = computed(() => rivalById(rivalId));
const open = computed(() => isOpen(campaign, rivalId));
</script>

<template>
  <div class="rival-portrait">
    <RivalEmblem class="emblem" :rival-id="rivalId" :locked="!open" />
    <div class="flex-1">
      <p class="flex items-center gap-3">
        <span class="eyebrow">{{ t('ladder.rung', { rung: RIVALS.indexOf(rival) + 1, count: RIVALS.length }) }}</span>
        <UiBadge :title="t(`common.levelHints.${rival.level}`)">{{ t(`common.levels.${rival.level}`) }}</UiBadge>
      </p>
      <h2>{{ rivalName(rivalId) }}</h2>
      <p class="manner">{{ t(`cards.rivals.${rivalId}.manner`) }}</p>
    </div>
    <p v-if="open" class="greeting paper flavour">{{ t(`cards.rivals.${rivalId}.greeting`) }}</p>
  </div>
</template>

<style scoped>
.rival-portrait {
  display: flex;
  align-items: center;
  gap: var(--space-4);
  animation: fade-in var(--smooth);
}

.emblem {
  flex: none;
  width: 7rem;
  filter: drop-shadow(0 0.3rem 0.5rem var(--felt-dark));
}

h2 {
  font-size: 2.1rem;
  line-height: 1.2;
}

.manner {
  font-size: var(--text-sm);
  line-height: 1.3;
}

.greeting {
  flex: none;
  width: 17rem;
  padding: var(--space-3) var(--space-4);
  border-radius: var(--radius-lg) var(--radius-lg) var(--radius-lg) 0;
  box-shadow: var(--shadow);
  font-size: 1.15rem;
  line-height: 1.15;
  text-align: center;
  text-wrap: balance;
  rotate: -1.5deg;
}
</style>
