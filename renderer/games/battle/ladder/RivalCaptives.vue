<script setup lang="ts">
import { computed } from 'vue';
import IconChains from '~icons/game-icons/crossed-chains';
import { t } from '@renderer/i18n';
import { standingWith, type Campaign } from '@shared/battle/campaign';
import type { CardId } from '@shared/battle/card';
import { MAX_CAPTIVES } from '@shared/battle/limits';
import type { RivalId } from '@shared/battle/model';
import { rivalDeckOf } from '@shared/battle/setups';
import CardButton from '../collection/CardButton.vue';

const { rivalId, campaign } = defineProps<{ rivalId: RivalId; campaign: Campaign }>();
defineEmits<{ inspect: [card: CardId] }>();

const captives = computed(() => standingWith(campaign, rivalId).captives);
const played = computed(() => rivalDeckOf(campaign, rivalId));
</script>

<template>
  <section class="rival-captives" :aria-label="t('ladder.captives')">
    <h3 class="eyebrow">{{ captives.length > 0 ? t('ladder.captives') : t('ladder.noCaptives') }}</h3>
    <div class="cells">
      <div v-for="id in captives" :key="id">
        <CardButton :card="id" @click="$emit('inspect', id)" />
        <p class="number">{{ played.includes(id) ? t('ladder.captivePlayed') : t('ladder.captiveIdle') }}</p>
      </div>
      <div v-for="cell in MAX_CAPTIVES - captives.length" :key="cell" class="empty">
        <IconChains aria-hidden="true" />
      </div>
    </div>
  </section>
</template>

<style scoped>
.cells {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  align-items: start;
  gap: var(--space-2);
  margin-top: var(--space-1);
}

p {
  margin-top: var(--space-1);
  font-size: var(--text-xs);
  line-height: 1.1;
  text-align: center;
}

.empty {
  display: grid;
  place-content: center;
  aspect-ratio: 5 / 7;
  border: 0.12rem dashed var(--line-strong);
  border-radius: var(--radius-sm);
  font-size: 1.8rem;
  opacity: 0.4;
}
</style>
