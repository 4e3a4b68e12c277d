<script setup lang="ts">
import { computed } from 'vue';
import IconLost from '~icons/game-icons/bird-cage';
import IconFreed from '~icons/game-icons/breaking-chain';
import IconWon from '~icons/game-icons/card-draw';
import IconCards from '~icons/game-icons/card-random';
import { formatNumber, t } from '@renderer/i18n';
import { counts, timeline } from '@renderer/ui/figures/figure';
import FigurePanel from '@renderer/ui/figures/FigurePanel.vue';
import StatTiles from '@renderer/ui/figures/StatTiles.vue';
import { FULL_DECK } from '@shared/battle/content/catalog';
import type { Statistics } from '@shared/contract/records';
import { cardName } from '../../cards/faces/card-text';
import { useCollection } from '../collection/use-collection';

const { statistics } = defineProps<{ statistics: Statistics }>();

const tiles = computed(() => {
  const { prizes = 0, captured = 0, freed = 0 } = statistics.all.tallies.battle;
  const owned = t('battle.statistics.collection.ofAll', {
    owned: statistics.collection.at(-1)?.value,
    all: FULL_DECK.length,
  });
  return [
    { icon: IconCards, label: t('battle.statistics.collection.owned'), value: owned },
    { icon: IconWon, label: t('battle.statistics.collection.won'), value: formatNumber(prizes) },
    { icon: IconLost, label: t('battle.statistics.collection.lost'), value: formatNumber(captured) },
    { icon: IconFreed, label: t('battle.statistics.collection.freed'), value: formatNumber(freed) },
  ];
});

const { value: collection } = useCollection();
/** The card that has won the most clashes and, of those, lost the fewest. */
const best = computed(() =>
  Object.entries(collection.value?.cards ?? {})
    .map(([id, { clashesWon: won, clashesLost: lost }]) => ({ id, won, lost }))
    .sort((a, b) => b.won - a.won || a.lost - b.lost)
    .find(({ won }) => won > 0),
);

const figure = computed(() => {
  const points = statistics.collection;
  const sizes = points.map(({ value }) => value);
  const cards = counts('battle.statistics.collection.cards', sizes, 'steps', '--accent');
  const nextTen = 10 * Math.floor(Math.max(...sizes) / 10) + 10;
  return timeline(t('battle.statistics.collection.title'), points, [cards], Math.min(nextTen, FULL_DECK.length));
});
</script>

<template>
  <StatTiles :tiles />
  <p v-if="best">{{ t('battle.statistics.collection.best', { ...best, card: cardName(best.id) }) }}</p>
  <FigurePanel v-if="statistics.collection.length > 1" class="flex-1" :figure />
</template>
