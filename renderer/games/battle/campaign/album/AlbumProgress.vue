<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@renderer/i18n';
import UiPanel from '@renderer/ui/UiPanel.vue';
import UiProgress from '@renderer/ui/UiProgress.vue';
import { CARD_TYPES, TIERS, type CardId, type CatalogCard } from '@shared/battle/content/card';
import { FULL_DECK } from '@shared/battle/content/catalog';
import TypeIcon from '../../cards/faces/TypeIcon.vue';

const { owned } = defineProps<{ owned: readonly CardId[] }>();

function tally(belongs: (card: CatalogCard) => boolean): { value: number; max: number } {
  const cards = FULL_DECK.filter(belongs);
  return { value: cards.filter(({ id }) => owned.includes(id)).length, max: cards.length };
}

const groups = computed(() => ({
  byType: CARD_TYPES.map((type) => ({ type, label: t(`cards.types.${type}`), ...tally((card) => card.type === type) })),
  byTier: TIERS.map((tier) => ({
    type: null,
    label: t(`cards.tiers.${tier}`),
    ...tally((card) => card.tier === tier),
  })),
}));
</script>

<template>
  <UiPanel class="album-progress grid content-between" :aria-label="t('album.progress')">
    <p
      class="total relative grid place-content-center text-center"
      :style="{ '--share': owned.length / FULL_DECK.length }"
    >
      <span class="owned number text-heading">{{ owned.length }}</span>
      <span class="number muted">{{ t('album.outOf', { count: FULL_DECK.length }) }}</span>
    </p>
    <div v-for="(rows, group) in groups" :key="group">
      <h2 class="eyebrow">{{ t(`album.${group}`) }}</h2>
      <div
        v-for="({ type, label, value, max }, at) in rows"
        :key="at"
        class="row number grid items-center gap-2"
        :class="type && `type-${type}`"
      >
        <span class="mark grid place-content-center" aria-hidden="true">
          <TypeIcon v-if="type" :type />
          <template v-else>{{ TIERS[at] }}</template>
        </span>
        <span>{{ label }}</span>
        <UiProgress :value :max :label />
        <span class="count">{{ value }}/{{ max }}</span>
      </div>
    </div>
  </UiPanel>
</template>

<style scoped>
.album-progress {
  padding: var(--space-5) var(--space-4) var(--space-4);
}

.total {
  width: 9.5rem;
  height: 9.5rem;
  margin: 0 auto;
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
  font-size: 3.4rem;
  line-height: 0.95;
}

.row {
  --bar: var(--type-text, var(--accent));
  grid-template-columns: 1em 3.6em 1fr 2.4em;
  height: 1.95rem;
}

.mark {
  color: var(--bar);
}

.count {
  text-align: end;
}
</style>
