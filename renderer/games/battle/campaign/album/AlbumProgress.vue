<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@renderer/i18n';
import UiPanel from '@renderer/ui/UiPanel.vue';
import { CARD_TYPES, TIERS, type CardId } from '@shared/battle/content/card';
import { FULL_DECK } from '@shared/battle/content/catalog';
import TypeIcon from '../../cards/faces/TypeIcon.vue';
import ProgressRow from './ProgressRow.vue';

const { owned } = defineProps<{ owned: readonly CardId[] }>();
const share = computed(() => owned.length / FULL_DECK.length);
</script>

<template>
  <UiPanel class="album-progress" :aria-label="t('album.progress')">
    <p class="total" :style="{ '--share': share }">
      <span class="number owned">{{ owned.length }}</span>
      <span class="number muted">{{ t('album.outOf', { count: FULL_DECK.length }) }}</span>
    </p>
    <div>
      <h2 class="eyebrow">{{ t('album.byType') }}</h2>
      <ProgressRow
        v-for="type in CARD_TYPES"
        :key="type"
        :class="`type-${type}`"
        :label="t(`cards.types.${type}`)"
        :cards="FULL_DECK.filter((card) => card.type === type)"
        :owned="owned"
      >
        <TypeIcon :type="type" />
      </ProgressRow>
    </div>
    <div>
      <h2 class="eyebrow">{{ t('album.byTier') }}</h2>
      <ProgressRow
        v-for="tier in TIERS"
        :key="tier"
        :label="t(`cards.tiers.${tier}`)"
        :cards="FULL_DECK.filter((card) => card.tier === tier)"
        :owned="owned"
      >
        {{ tier }}
      </ProgressRow>
    </div>
  </UiPanel>
</template>

<style scoped>
.album-progress {
  display: grid;
  align-content: space-between;
  padding: var(--space-5) var(--space-4) var(--space-4);
}

.total {
  position: relative;
  display: grid;
  place-content: center;
  width: 9.5rem;
  height: 9.5rem;
  margin: 0 auto;
  text-align: center;
}

.total::before {
  content: '';
  position: absolute;
  inset: 0;
  border-radius: 50%;
  background: conic-gradient(var(--accent) calc(var(--share) * 1turn), var(--line) 0);
  mask: radial-gradient(closest-side, transparent 85%, #000 86%);
}

.owned {
  color: var(--heading);
  font-size: 3.4rem;
  line-height: 0.95;
}
</style>
