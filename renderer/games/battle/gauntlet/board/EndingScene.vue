<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@renderer/i18n';
import { strengthOf } from '@shared/battle/content/card';
import { BUILDS, buildsOf, type Build } from '@shared/battle/gauntlet/builds';
import { STEPS } from '@shared/battle/gauntlet/limits';
import type { RunView } from '@shared/battle/gauntlet/model';
import { OUTCOMES } from '@shared/core/terms';
import SpotlightRays from '../../board/exchange/SpotlightRays.vue';
import { rivalName } from '../../cards/faces/card-text';
import RankCrest from '../../cards/RankCrest.vue';
import RivalEmblem from '../../cards/rivals/RivalEmblem.vue';
import BuildList from '../road/BuildList.vue';
import NoteSlate from '../road/NoteSlate.vue';
import { championSays } from '../road/words';
import { endingOf } from './narration';

const { view } = defineProps<{ view: RunView; arriving: boolean }>();

const isCleared = computed(() => view.step === STEPS);
const champion = computed(() => {
  const last = view.bouts.at(-1);
  return last?.step === STEPS - 1 && !view.abandoned ? view.road[last.step][last.way].rivalId : null;
});
/** One that this run had no charm of. The deck chooses among them, so that a run always ends with the same. */
const idea = computed(() => {
  const tried = view.charms.flatMap(buildsOf);
  const all = Object.keys(BUILDS) as Build[];
  const untried = all.filter((build) => !tried.includes(build));
  const builds = untried.length > 0 ? untried : all;
  return builds[view.deck.reduce((sum, card) => sum + strengthOf(card) + card.attack[0], 0) % builds.length];
});
</script>

<template>
  <div class="ending-scene grid items-center gap-4" :class="{ arriving }" data-testid="run-ending">
    <NoteSlate>
      <p class="eyebrow">{{ t('gauntlet.ending.idea') }}</p>
      <BuildList :build="idea" />
    </NoteSlate>
    <div class="verdict relative grid justify-items-center gap-2 text-center">
      <SpotlightRays v-if="isCleared" :arriving />
      <RankCrest width="11rem" :rank="view.rank" :locked="!isCleared" :gilded="isCleared" />
      <h2>{{ endingOf(view) }}</h2>
      <dl class="flex items-center gap-5">
        <div v-for="outcome in OUTCOMES" :key="outcome" class="flex items-center gap-2">
          <dt>{{ t(`gauntlet.ending.battles.${outcome}`) }}</dt>
          <dd class="number text-heading">{{ view.bouts.filter((bout) => bout.outcome === outcome).length }}</dd>
        </div>
      </dl>
      <p v-if="champion" class="parting flex items-center gap-2">
        <RivalEmblem width="3.4rem" :rival-id="champion" />
        <span class="sr-only">{{ rivalName(champion) }}:</span>
        <span class="flavour paper">{{ championSays(champion, isCleared ? 'beaten' : 'victorious') }}</span>
      </p>
    </div>
    <div class="after-game"><slot /></div>
  </div>
</template>

<style scoped>
.ending-scene {
  grid-template-columns: 19rem minmax(0, 1fr) 19rem;
}

.verdict {
  --light-top: 5.5rem;
  --light-size: 21rem;
  --wait: var(--smooth);
  isolation: isolate;
}

.verdict :deep(.light) {
  z-index: -1;
}

h2 {
  font-size: 2.1rem;
  text-shadow: 0 0.15rem 0 rgb(0 0 0 / 0.45);
}

dl {
  font-size: 1.1rem;
}

dd {
  font-size: 1.5rem;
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

  :is(h2, dl, .parting) {
    animation: rise-in var(--slow) var(--smooth) var(--ease) backwards;
  }
}
</style>
