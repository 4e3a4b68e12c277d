<script setup lang="ts">
import IconShield from '~icons/lucide/shield';
import IconSword from '~icons/lucide/sword';
import DieFace from '@renderer/ui/dice/DieFace.vue';
import type { Clash } from '@shared/battle/rules/model';
import { valueText } from '../../cards/effects/words';
import { comparison } from '../common/words';

/** The values that met stay on the card that lost, so that a clash need not be read while it plays. */
defineProps<{ clash: Clash }>();
</script>

<template>
  <span class="clash-mark table-plate absolute-center flex flex-wrap items-center justify-center rounded-lg number">
    <span class="flex items-center gap-1 nowrap">
      <IconSword />{{ valueText(clash.attack) }}
      <span class="text-accent">{{ comparison(clash.attack, clash.defend) }}</span>
      {{ valueText(clash.defend) }}<IconShield />
    </span>
    <DieFace v-for="(face, at) in clash.dice ?? []" :key="at" :face />
  </span>
</template>

<style scoped>
.clash-mark {
  gap: 0.2rem 0.8rem;
  width: 8.4rem;
  margin-top: -3.2rem;
  padding: 0.25rem;
  color: var(--text);
  font-size: 1.6rem;
  line-height: 1.1;
}

span > span > svg {
  width: 1.05rem;
  color: var(--text-muted);
}
</style>
