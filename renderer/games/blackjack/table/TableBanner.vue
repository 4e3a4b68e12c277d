<script setup lang="ts">
import type { Outcome } from '@shared/core/terms';

defineProps<{ title: string; reason: string; outcome?: Outcome }>();
</script>

<template>
  <p class="table-banner absolute grid place-content-center text-center" :class="outcome">
    <strong>{{ title }}</strong>
    <span>{{ reason }}</span>
  </p>
</template>

<style scoped>
.table-banner {
  z-index: 4;
  top: var(--middle-y);
  left: calc(50% - 22rem);
  width: 44rem;
  height: 4.6rem;
  border-block: 0.1rem solid;
  border-image: linear-gradient(90deg, transparent, var(--tone), transparent) 1;
  background: linear-gradient(90deg, transparent, var(--surface-sunken) 22% 78%, transparent);
  --tone: var(--text);
}

.win {
  --tone: var(--brass-light);
}

.loss {
  --tone: var(--bad);
}

strong {
  color: var(--tone);
  font: 700 2rem / 1.1 var(--font-display);
  letter-spacing: 0.06em;
}

.win strong {
  text-shadow: var(--glow);
}

span {
  font: 600 var(--text-md) / 1.2 var(--font-number);
  letter-spacing: 0.03em;
}

.animated .table-banner {
  --start: scale(0.7);
  animation: enter calc(340ms * var(--motion)) var(--ease-pop);
}
</style>
