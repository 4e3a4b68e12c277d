<script setup lang="ts">
import { computed } from 'vue';
import IconLadder from '~icons/game-icons/ladder';
import { t } from '@renderer/i18n';
import UiPanel from '@renderer/ui/UiPanel.vue';
import UiProgress from '@renderer/ui/UiProgress.vue';
import { isBeaten, standingWith } from '@shared/battle/campaign/campaign';
import { FULL_DECK } from '@shared/battle/content/catalog';
import { RIVALS, starsOf } from '@shared/battle/content/rivals';
import BattleCard from '../../cards/faces/BattleCard.vue';
import { cardName, rivalName } from '../../cards/faces/card-text';
import RivalEmblem from '../../cards/rivals/RivalEmblem.vue';
import StarRow from '../../cards/rivals/StarRow.vue';
import { ladderPath, nextRival } from '../collection/progress';
import { useCollection } from '../collection/use-collection';
import { bestCard } from './progress';

const { value: collection } = useCollection();

const shown = computed(() => {
  if (!collection.value) return null;
  const { campaign, cards } = collection.value;
  const rivalId = nextRival(campaign);
  const best = bestCard(cards);
  return {
    rivalId,
    stars: starsOf(standingWith(campaign, rivalId)),
    counts: [
      { name: 'beaten', value: RIVALS.filter(({ id }) => isBeaten(campaign, id)).length, max: RIVALS.length },
      { name: 'owned', value: campaign.owned.length, max: FULL_DECK.length },
    ],
    best: best && { id: best, won: cards[best].clashesWon, count: cards[best].clashesWon + cards[best].clashesLost },
  };
});
</script>

<template>
  <UiPanel class="campaign-highlights" :title="t('statistics.climb')" :icon="IconLadder">
    <template v-if="shown">
      <RouterLink class="pair" :to="ladderPath(shown.rivalId)">
        <RivalEmblem class="emblem" :rival-id="shown.rivalId" />
        <span>
          <span class="eyebrow">{{ t('statistics.next') }}</span>
          <strong>{{ rivalName(shown.rivalId) }}</strong>
        </span>
        <StarRow :stars="shown.stars" />
      </RouterLink>
      <p v-for="{ name, value, max } in shown.counts" :key="name">
        {{ t(`statistics.${name}`, { value, max }) }}
        <UiProgress :value :max :label="t(`statistics.${name}`, { value, max })" />
      </p>
      <div v-if="shown.best" class="pair">
        <BattleCard class="card" :card="shown.best.id" decorative />
        <p>
          <span class="eyebrow">{{ t('statistics.best') }}</span>
          <strong>{{ cardName(shown.best.id) }}</strong>
          {{ t('statistics.clashes', shown.best, shown.best.count) }}
        </p>
      </div>
    </template>
  </UiPanel>
</template>

<style scoped>
.campaign-highlights {
  font-size: var(--text-sm);
}

.campaign-highlights > :not(header, :last-child) {
  margin-bottom: var(--space-3);
}

.pair {
  display: flex;
  gap: var(--space-3);
  align-items: center;
  color: var(--text);
  text-decoration: none;
}

.emblem {
  flex: none;
  width: 4rem;
}

.star-row {
  margin-left: auto;
  font-size: 1.5rem;
}

.card {
  flex: none;
  width: 10rem;
}

.eyebrow,
strong {
  display: block;
}

strong {
  color: var(--heading);
  font: 700 var(--text-lg) / 1.2 var(--font-display);
}
</style>
