<script setup lang="ts">
import { computed } from 'vue';
import type { Fired } from '@shared/battle/rules/model';
import SourcePicture from '../../cards/effects/SourcePicture.vue';
import { timesIn } from '../common/chain';

/** All that has fired in a chain so far, each with how often. */
const { chain } = defineProps<{ chain: readonly Fired[] }>();

const MOST_SHOWN = 5;

const sources = computed(() => [...new Set(chain.map(({ source }) => source))].slice(-MOST_SHOWN));
</script>

<template>
  <div class="chain-trail table-plate absolute flex gap-2 items-center rounded-lg">
    <span v-for="source in sources" :key="`${source} ${timesIn(chain, source)}`" class="flex items-center number">
      <SourcePicture :source /><template v-if="timesIn(chain, source) > 1">×{{ timesIn(chain, source) }}</template>
    </span>
  </div>
</template>

<style scoped>
/* It straddles the ribbon's edge, clear of the values above. */
.chain-trail {
  top: -1.1rem;
  padding: 0.1rem 0.5rem;
  color: var(--brass-light);
}

span {
  --start: scale(2.2);
  animation: move-in var(--slow) var(--ease-pop);
}

svg {
  width: 1.7rem;
}
</style>
