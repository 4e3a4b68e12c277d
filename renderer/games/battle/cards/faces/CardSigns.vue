<script setup lang="ts">
import TalentSign from './TalentSign.vue';
import { talentsOf, type ShownCard } from './card-look';

defineProps<{ card: ShownCard }>();
</script>

<template>
  <span v-if="card.talents?.length" class="card-signs absolute flex" :style="{ '--count': card.talents.length }">
    <TalentSign v-for="(sign, at) in talentsOf(card)" :key="at" v-bind="sign" />
  </span>
</template>

<style scoped>
/* They climb the right edge from the name, two to a column. */
.card-signs {
  --size: 27cqw;
  inset: 26cqw 3cqw 53cqw;
  flex-flow: column-reverse wrap-reverse;
  align-content: flex-start;
  pointer-events: none;
}

.talent-sign {
  width: min(var(--size), 44cqw - 5cqw * min(var(--count), 5));
}

@container card (width < max(9.6rem, 150px)) {
  .card-signs {
    --size: 33cqw;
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
}
</style>
