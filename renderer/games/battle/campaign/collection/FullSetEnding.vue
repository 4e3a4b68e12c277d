<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@renderer/i18n';
import { playSound } from '@renderer/ui/sound';
import UiButton from '@renderer/ui/UiButton.vue';
import UiDialog from '@renderer/ui/UiDialog.vue';
import type { Campaign } from '@shared/battle/campaign/campaign';
import { FULL_DECK } from '@shared/battle/content/catalog';
import BattleCard from '../../cards/faces/BattleCard.vue';
import { ENDING_EMBLEMS } from './ending-emblems';

const FINEST_CARDS = FULL_DECK.filter(({ tier }) => tier === 5);

const { campaign } = defineProps<{ campaign: Campaign }>();
defineEmits<{ close: [] }>();

const missing = computed(() => FULL_DECK.length - campaign.owned.length);

function placeOnArc(index: number, count: number): Record<string, string | number> {
  return { '--angle': `${(index / (count - 1) - 0.5) * 164}deg`, '--order': index };
}

playSound('victory');
</script>

<template>
  <UiDialog open size="lg" :title="t('collection.endings.full-set.title')" @update:open="$emit('close')">
    <div class="ending-scene felt rimmed" aria-hidden="true">
      <span class="rays absolute inset-0" />

      <BattleCard
        v-for="({ id }, index) in FINEST_CARDS"
        :key="id"
        class="guest card"
        :card="id"
        decorative
        :style="placeOnArc(index, FINEST_CARDS.length)"
      />

      <component :is="ENDING_EMBLEMS['full-set']" class="trophy" />
    </div>
    <p class="flavour story text-heading text-xl text-center text-balance">
      {{ t('collection.endings.full-set.story') }}
    </p>
    <template #actions>
      <p class="muted flex-1 self-center">{{ t('collection.endings.left', { count: missing }, missing) }}</p>
      <UiButton variant="primary" data-autofocus @click="$emit('close')">{{ t('common.continue') }}</UiButton>
    </template>
  </UiDialog>
</template>

<style scoped>
.story {
  line-height: 1.2;
}

.ending-scene {
  height: 27rem;
  overflow: hidden;
}

.rays {
  background: repeating-conic-gradient(at 50% 76%, var(--brass-light) 0 5deg, transparent 5deg 15deg);
  opacity: 0.28;
  mask: radial-gradient(circle at 50% 76%, #000, transparent 24rem);
}

.ending-scene .guest {
  position: absolute;
  top: 22rem;
  left: 50%;
  translate: -50% -50%;
  --start: scale(0.3);
  animation: enter calc(900ms * var(--motion)) var(--ease) calc(var(--order) * 70ms * var(--motion)) backwards;
}

.card {
  width: 6.6rem;
  box-shadow: var(--shadow);
  transform: rotate(calc(0.9 * var(--angle))) translateY(-15.6rem);
}

.trophy {
  position: absolute;
  bottom: 1.2rem;
  left: calc(50% - 6rem);
  width: 12rem;
  height: 12rem;
  color: var(--brass-light);
  filter: drop-shadow(0 0.3rem 0 var(--brass-dark)) drop-shadow(0 0 1.5rem var(--brass));
  animation: rise-in var(--slow) var(--ease-pop);
}
</style>
