<script setup lang="ts">
import IconShield from '~icons/lucide/shield';
import IconSword from '~icons/lucide/sword';
import { valueText } from '../../cards/effects/words';
import { comparison } from './words';

defineProps<{ attack: number; defend: number }>();
</script>

<template>
  <span class="value-pair number" aria-hidden="true">
    <IconSword />{{ valueText(attack) }}<span class="text-accent">{{ comparison(attack, defend) }}</span
    >{{ valueText(defend) }}<IconShield />
  </span>
</template>

<style scoped>
.value-pair {
  display: inline-flex;
  gap: 0.16em;
  align-items: center;
  padding: 0.14em 0.45em;
  border: 0.1rem solid var(--line-strong);
  border-radius: 1em;
  background: var(--surface-sunken);
  line-height: 1.1;
}

svg {
  width: 0.7em;
  height: 0.7em;
  color: var(--text-muted);
}
</style>
