<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@renderer/i18n';
import { isStop, type RunView } from '@shared/battle/gauntlet/model';
import SpotlightRays from '../../board/exchange/SpotlightRays.vue';
import { rivalName } from '../../cards/faces/card-text';
import RankCrest from '../../cards/RankCrest.vue';
import RivalEmblem from '../../cards/rivals/RivalEmblem.vue';
import FinalDeck from '../lobby/FinalDeck.vue';
import ScoreTally from '../lobby/ScoreTally.vue';
import { championSays } from '../road/words';

const { view } = defineProps<{ view: RunView; arriving: boolean }>();

const isCleared = computed(() => view.record.cleared);
const ending = computed(() => (isCleared.value ? 'cleared' : view.abandoned ? 'abandoned' : 'fallen'));
/** The one against whom the run was decided has the last word. */
const champion = computed(() => {
  const last = view.bouts.at(-1);
  if (!last || view.abandoned || view.road[last.step].kind !== 'champion') return null;
  const place = view.road[last.step].places[last.way];
  return isStop(place) ? null : place.rivalId;
});
</script>

<template>
  <div class="ending-scene grid items-center gap-2" :class="{ arriving }" data-testid="run-ending">
    <ScoreTally :run="view.record" :rank="view.rank" :arriving />
    <div class="verdict relative grid justify-items-center gap-2 text-center">
      <SpotlightRays v-if="isCleared" :arriving />
      <RankCrest width="8.4rem" :rank="view.rank" :locked="!isCleared" :gilded="isCleared" />
      <h2>{{ t(`gauntlet.ending.${ending}`, { rank: view.rank, step: view.step + 1 }) }}</h2>
      <p v-if="champion" class="parting flex items-center gap-2">
        <RivalEmblem width="4.6rem" class="face" :rival-id="champion" :mood="isCleared ? 'beaten' : 'triumphant'" />
        <span class="sr-only">{{ rivalName(champion) }}:</span>
        <span class="flavour paper">{{ championSays(champion, isCleared ? 'beaten' : 'victorious') }}</span>
      </p>
    </div>
    <div class="after-game"><slot /></div>
    <FinalDeck class="col-span-full" :run="view.record" :arriving />
  </div>
</template>

<style scoped>
.ending-scene {
  grid-area: 2 / 1 / -1;
  grid-template: minmax(0, 1fr) auto / 24rem minmax(0, 1fr) 24rem;
}

.verdict {
  --light-top: 4.2rem;
  --light-size: 17rem;
  --wait: var(--smooth);
  isolation: isolate;
}

.verdict :deep(.light) {
  z-index: -1;
}

h2 {
  font-size: 1.9rem;
  text-shadow: 0 0.15rem 0 rgb(0 0 0 / 0.45);
}

.face {
  flex: none;
}

.score-tally {
  margin-inline: var(--space-5);
}

.flavour {
  padding: 0.3rem var(--space-3);
  border-radius: var(--radius) var(--radius) var(--radius) 0;
  font-size: 1.2rem;
  line-height: 1.1;
}

.arriving {
  .rank-crest {
    --start: scale(2.4) rotate(-12deg);
    animation: enter calc(700ms * var(--motion)) var(--ease-pop);
  }

  :is(h2, .parting) {
    animation: rise-in var(--slow) var(--smooth) var(--ease) backwards;
  }
}
</style>
