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

const { value: collection } = useCollection();

const shown = computed(() => {
  if (!collection.value) return null;
  const { campaign, cards } = collection.value;
  const rivalId = nextRival(campaign);
  // The card that has won the most clashes and, of those, lost the fewest.
  const best = Object.entries(cards)
    .map(([id, { clashesWon: won, clashesLost }]) => ({ id, won, count: won + clashesLost }))
    .filter(({ won }) => won > 0)
    .sort((a, b) => b.won - a.won || a.count - b.count)
    .at(0);
  return {
    rivalId,
    stars: starsOf(standingWith(campaign, rivalId)),
    counts: [
      { name: 'beaten', value: RIVALS.filter(({ id }) => isBeaten(campaign, id)).length, max: RIVALS.length },
      { name: 'owned', value: campaign.owned.length, max: FULL_DECK.length },
    ],
    best,
  };
});
</script>

<template>
  <UiPanel class="campaign-highlights text-sm" :title="t('statistics.climb')" :icon="IconLadder">
    <template v-if="shown">
      <RouterLink class="pair flex items-center gap-3" :to="ladderPath(shown.rivalId)">
        <RivalEmblem width="4rem" :rival-id="shown.rivalId" />
        <span>
          <span class="eyebrow block">{{ t('statistics.next') }}</span>
          <strong class="block">{{ rivalName(shown.rivalId) }}</strong>
        </span>
        <StarRow :stars="shown.stars" />
      </RouterLink>
      <p v-for="{ name, value, max } in shown.counts" :key="name">
        {{ t(`statistics.${name}`, { value, max }) }}
        <UiProgress :value :max :label="t(`statistics.${name}`, { value, max })" />
      </p>
      <div v-if="shown.best" class="pair flex items-center gap-3">
        <BattleCard class="card flex-none" :card="shown.best.id" decorative />
        <p>
          <span class="eyebrow block">{{ t('statistics.best') }}</span>
          <strong class="block">{{ cardName(shown.best.id) }}</strong>
          {{ t('statistics.clashes', shown.best, shown.best.count) }}
        </p>
      </div>
    </template>
  </UiPanel>
</template>

<style scoped>
.campaign-highlights > :not(header, :last-child) {
  margin-bottom: var(--space-3);
}

.pair {
  color: var(--text);
  text-decoration: none;
}

.star-row {
  margin-left: auto;
  font-size: 1.5rem;
}

.card {
  width: 10rem;
}

strong {
  color: var(--heading);
  font: 700 var(--text-lg) / 1.2 var(--font-display);
}
</style>
