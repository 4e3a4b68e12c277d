<script setup lang="ts">
import { computed } from 'vue';
import TalentSign from './TalentSign.vue';
import { talentsOf, type ShownCard } from './card-look';

const { card } = defineProps<{ card: ShownCard }>();

const signs = computed(() => talentsOf(card));
</script>

<template>
  <span v-if="signs.length > 0" class="card-signs absolute flex" :style="{ '--count': signs.length }">
    <span v-for="({ talent, spent, count }, at) in signs" :key="at" class="held relative">
      <TalentSign :talent :spent />
      <span v-if="count > 1" class="times absolute" aria-hidden="true">×{{ count }}</span>
    </span>
  </span>
</template>

<style scoped>
/* They climb the right edge from the name, two to a column. */
.card-signs {
  --size: 27cqw;
  --smallest: 19cqw;
  inset: 26cqw 3cqw 53cqw;
  flex-flow: column-reverse wrap-reverse;
  align-content: flex-start;
  pointer-events: none;
}

.held {
  width: clamp(var(--smallest), 44cqw - 5cqw * var(--count), var(--size));
}

.times {
  z-index: 1;
  right: 62%;
  bottom: 0;
  padding: 0 0.15em;
  border-radius: 0.35em;
  background: #0b0a10;
  color: #ffe9a8;
  font: 700 max(9cqw, var(--least, var(--smallest-text))) / 1 var(--font-number);
}

@container card (width < max(9.6rem, 150px)) {
  .card-signs {
    --size: 33cqw;
    --smallest: 23cqw;
    top: 24cqw;
    bottom: 47cqw;
  }
}

/* The name may take a second line. */
@container card (width < 88px) {
  .card-signs {
    z-index: 1;
    bottom: 56cqw;
  }

  .held:not(:only-child) {
    --size: 29cqw;
  }
}
</style>
