<script setup lang="ts">
import type { Component } from 'vue';

defineProps<{ title?: string; icon?: Component }>();
</script>

<template>
  <section class="ui-panel">
    <header v-if="title || $slots.actions" class="ui-panel-head">
      <component :is="icon" v-if="icon" aria-hidden="true" />
      <h2 v-if="title">{{ title }}</h2>
      <div v-if="$slots.actions" class="ui-panel-actions"><slot name="actions" /></div>
    </header>
    <slot />
  </section>
</template>

<style>
@layer base, kit, layout;

@layer kit {
  .ui-panel-head {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    margin-bottom: var(--space-3);

    > svg {
      width: 1.5rem;
      height: 1.5rem;
      color: var(--accent);
    }
  }

  .ui-panel-actions {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    margin-left: auto;
  }
}
</style>
