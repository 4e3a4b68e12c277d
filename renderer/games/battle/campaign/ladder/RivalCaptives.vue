<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@renderer/i18n';
import { standingWith, type Campaign } from '@shared/battle/campaign/campaign';
import { rivalDeckOf } from '@shared/battle/campaign/setups';
import type { CardId } from '@shared/battle/content/card';
import type { RivalId } from '@shared/battle/content/rivals';
import CardButton from '../collection/CardButton.vue';

const { rivalId, campaign } = defineProps<{ rivalId: RivalId; campaign: Campaign }>();
defineEmits<{ inspect: [card: CardId] }>();

const captives = computed(() => standingWith(campaign, rivalId).captives);
const played = computed(() => rivalDeckOf(campaign, rivalId));
</script>

<template>
  <section class="rival-captives" :aria-label="t('ladder.captives')">
    <h3 class="eyebrow">{{ t('ladder.captives') }}</h3>
    <div class="cells">
      <div v-for="id in captives" :key="id">
        <CardButton :card="id" @click="$emit('inspect', id)" />
        <p class="number">{{ played.includes(id) ? t('ladder.captivePlayed') : t('ladder.captiveIdle') }}</p>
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
</style>
