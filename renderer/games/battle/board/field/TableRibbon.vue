<script setup lang="ts">
import SourcePicture from '../../cards/effects/SourcePicture.vue';
import type { Source } from '../../cards/effects/working';

/** Names what a rule or a charm is doing, between the rows. The log and the screen reader have it in words. */
defineProps<{ source: Source; title: string; text: string }>();
</script>

<template>
  <div class="table-ribbon" aria-hidden="true">
    <SourcePicture class="source" :source />
    <p>
      <span class="title">{{ title }}</span>
      {{ text }}
    </p>
  </div>
</template>

<style scoped>
.table-ribbon {
  position: absolute;
  z-index: 6;
  top: 50%;
  display: flex;
  gap: var(--space-4);
  align-items: center;
  justify-content: center;
  width: 100%;
  height: 5.4rem;
  border-block: 0.14rem solid;
  border-image: linear-gradient(90deg, transparent, var(--brass) 20% 80%, transparent) 1;
  background: linear-gradient(90deg, transparent, var(--surface-sunken) 14% 86%, transparent);
  font: 600 1.2rem / 1.2 var(--font-number);
  pointer-events: none;
  translate: 0 -50%;
  animation: unroll var(--smooth) var(--ease);
}

.source {
  width: 4.2rem;
  animation: flourish calc(550ms * var(--motion)) var(--ease-pop);
}

.title {
  display: block;
  color: var(--heading);
  font: 700 1.8rem / 1.15 var(--font-display);
  letter-spacing: 0.06em;
}

@keyframes unroll {
  from {
    opacity: 0;
    transform: scaleX(0.3);
  }
}

@keyframes flourish {
  from {
    transform: scale(0.2) rotate(-40deg);
  }
}
</style>
