<script setup lang="ts">
import { t } from '@renderer/i18n';
import { playSound } from '@renderer/ui/sound';
import UiButton from '@renderer/ui/UiButton.vue';
import UiDialog from '@renderer/ui/UiDialog.vue';
import BattleCard from '../../cards/faces/BattleCard.vue';
import { describeReward, type Arrival } from './rewards';

defineProps<{ arrivals: readonly Arrival[] }>();
defineEmits<{ close: [] }>();

playSound('exchange');
</script>

<template>
  <UiDialog
    open
    size="lg"
    :title="t('collection.arrivals.title', {}, arrivals.length)"
    :description="t('collection.arrivals.text', {}, arrivals.length)"
    @update:open="$emit('close')"
  >
    <ul class="arrivals felt rimmed" :class="{ many: arrivals.length > 3 }">
      <li v-for="({ reward, card }, order) in arrivals" :key="reward" :style="{ '--order': order }">
        <BattleCard :card />
        <p>{{ describeReward(reward) }}</p>
      </li>
    </ul>
    <template #actions>
      <UiButton variant="primary" data-autofocus @click="$emit('close')">{{ t('common.continue') }}</UiButton>
    </template>
  </UiDialog>
</template>

<style scoped>
.arrivals {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-3);
  justify-content: center;
  margin: 0;
  padding: var(--space-4) var(--space-2);
  list-style: none;
}

li {
  width: 13rem;
  animation: rise-in var(--slow) var(--ease-pop) calc(var(--order) * 120ms * var(--motion)) backwards;
}

.many li {
  width: 8.2rem;
}

p {
  margin-top: var(--space-2);
  font: 600 min(var(--text-sm), 0.95rem) / 1.1 var(--font-number);
  text-align: center;
  text-wrap: balance;
}
</style>
