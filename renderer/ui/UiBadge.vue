<script setup lang="ts">
import type { Component } from 'vue';

const { tone = 'neutral' } = defineProps<{
  tone?: 'neutral' | 'brass' | 'good' | 'bad' | 'warn' | 'info';
  icon?: Component;
}>();
</script>

<template>
  <span class="ui-badge" :data-tone="tone" :style="{ '--tone': `var(--${tone})` }">
    <component :is="icon" v-if="icon" aria-hidden="true" />
    <slot />
  </span>
</template>

<style>
@layer base, kit, layout;

@layer kit {
  .ui-badge {
    display: inline-flex;
    align-items: center;
    gap: 0.3em;
    padding: 0.1em 0.6em;
    border: var(--hairline) solid color-mix(in srgb, currentColor 55%, transparent);
    border-radius: 1em;
    background: var(--surface-sunken);
    color: var(--tone, var(--text-muted));
    font: 600 var(--text-xs) / 1.35 var(--font-number);
    letter-spacing: 0.06em;
    text-transform: uppercase;
    white-space: nowrap;

    &[data-tone='brass'] {
      border-color: var(--brass-dark);
      background: var(--brass-fill) var(--brass);
      color: var(--on-brass);
      font-weight: 700;
    }
  }
}
</style>
