<script setup lang="ts">
import IconForced from '~icons/lucide/lock';
import { t } from '@renderer/i18n';

/** It marks an attack, or a `call`. A `doomed` attack is sure to lose. */
defineProps<{ doomed?: boolean; call?: boolean }>();
</script>

<template>
  <span class="forced-tag table-tag grid justify-items-center nowrap">
    <span><IconForced />{{ t(call ? 'field.plights.mustCall.title' : 'field.forced') }}</span>
    <span v-if="doomed">{{ t('field.noPassing') }}</span>
  </span>
</template>

<style scoped>
.forced-tag {
  padding: 0.2rem 0.55rem;
  border: var(--hairline) solid var(--brass-dark);
  border-radius: var(--radius-sm);
  font: 700 1.05rem / 1.15 var(--font-number);
}

span span {
  display: flex;
  gap: 0.25em;
  align-items: center;
}

svg {
  width: 0.9em;
  height: 0.9em;
}
</style>
