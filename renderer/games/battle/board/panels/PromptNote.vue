<script setup lang="ts">
import type { Prompt } from './prompts';

defineProps<{ prompt: Prompt }>();
</script>

<template>
  <div class="prompt-note">
    <h2>{{ prompt.title }}</h2>
    <p>{{ prompt.text }}</p>
  </div>
</template>

<style scoped>
.prompt-note {
  overflow-wrap: anywhere;
  display: grid;
  gap: var(--space-2);
  padding: var(--space-3) var(--space-4);
  border: var(--hairline) solid var(--line-strong);
  border-radius: var(--radius);
  background: linear-gradient(var(--surface-raised), var(--surface)) var(--surface);
  box-shadow: 0 0.4rem 1.1rem rgb(0 0 0 / 0.42);
  font-size: var(--text-sm);
  line-height: 1.4;
  text-align: center;
}
</style>
