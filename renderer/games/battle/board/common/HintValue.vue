<script setup lang="ts">
import IconBest from '~icons/lucide/star';
import { formatPercent } from '@renderer/i18n';
import type { HintedShare } from './hints';

defineProps<{ hint: HintedShare }>();
</script>

<template>
  <span class="hint-value" :class="{ best: hint.best }">
    <slot />
    {{ formatPercent(hint.share) }}
    <IconBest v-if="hint.best" aria-hidden="true" />
  </span>
</template>
