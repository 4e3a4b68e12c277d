<script setup lang="ts">
import type { Signpost } from '@shared/battle/gauntlet/model';
import SpotlightRays from '../../board/exchange/SpotlightRays.vue';
import TermPlate from '../../cards/effects/TermPlate.vue';
import { rivalName } from '../../cards/faces/card-text';
import RivalEmblem from '../../cards/rivals/RivalEmblem.vue';
import { tableAttributes } from '../../cards/scenery/scenes';
import TableScenery from '../../cards/scenery/TableScenery.vue';
import { championSays } from '../road/words';

/** The moment between sitting down and the deal. */
defineProps<{ table: Signpost; isChampion: boolean; arriving: boolean }>();
</script>

<template>
  <div
    class="rival-entrance felt rimmed grid gap-2 place-content-center justify-items-center h-full"
    v-bind="tableAttributes(table.rivalId)"
    :class="{ arriving }"
  >
    <TableScenery :rival-id="table.rivalId" />
    <div class="portrait">
      <SpotlightRays v-if="isChampion" :arriving />
      <RivalEmblem width="13rem" class="relative" :rival-id="table.rivalId" />
    </div>
    <p v-if="isChampion" class="eyebrow relative">{{ championSays(table.rivalId, 'title') }}</p>
    <h2 class="relative">{{ rivalName(table.rivalId) }}</h2>
    <div class="terms flex flex-wrap justify-center gap-2 mt-2">
      <TermPlate v-for="rule in table.added" :key="rule" :source="rule" show="sentence" />
      <TermPlate v-for="charm in table.charms" :key="charm" :source="charm" holder="them" show="sentence" />
    </div>
  </div>
</template>

<style scoped>
.portrait {
  --light-top: 50%;
  --light-size: 24rem;
  --wait: var(--quick);
  margin-bottom: var(--space-4);
  position: relative;
}

.eyebrow {
  font-size: 1.3rem;
}

h2 {
  font-size: var(--text-3xl);
}

.terms {
  --picture: 3.6rem;
  max-width: 70rem;

  > * {
    width: 22rem;
    padding: var(--space-2);
    background: var(--surface-sunken);
  }
}

.arriving {
  .rival-emblem {
    --start: scale(1.9);
    animation: enter calc(450ms * var(--motion)) var(--ease-pop);
  }

  > :is(p, h2, .terms) {
    animation: rise-in var(--smooth) var(--quick) var(--ease) backwards;
  }
}
</style>
