<script setup lang="ts">
import { t } from '@renderer/i18n';

const PARTS = ['start', 'skill', 'luck'];
</script>

<template>
  <dl class="split-key">
    <div v-for="part in PARTS" :key="part">
      <dt class="eyebrow">{{ t(`review.split.${part}`) }}</dt>
      <dd class="muted">{{ t(`review.split.about.${part}`) }}</dd>
    </div>
  </dl>
</template>

<style scoped>
.split-key {
  display: grid;
  gap: var(--space-1);
  margin-top: auto;
  padding-top: var(--space-2);
  border-top: var(--hairline) solid var(--line);
  font-size: var(--text-xs);
  line-height: 1.25;
}

dt,
dd {
  display: inline;
}

dt {
  margin-right: var(--space-2);
}
</style>
