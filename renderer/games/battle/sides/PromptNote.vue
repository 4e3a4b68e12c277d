<script setup lang="ts">
import IconLesson from '~icons/lucide/graduation-cap';
import { t } from '@renderer/i18n';
import UiButton from '@renderer/ui/UiButton.vue';
import type { Prompt } from './prompts';

defineProps<{ prompt: Prompt; teaching: boolean; skippable: boolean; brief: boolean }>();
defineEmits<{ skip: [] }>();
</script>

<template>
  <section v-if="teaching" class="prompt-note lesson paper" :aria-label="t('battle.tutorial.title')">
    <p class="eyebrow"><IconLesson aria-hidden="true" />{{ t('battle.tutorial.title') }}</p>
    <h2>{{ prompt.title }}</h2>
    <p>{{ brief ? prompt.text : prompt.lesson }}</p>
    <UiButton v-if="skippable" size="sm" @click="$emit('skip')">{{ t('battle.tutorial.skip') }}</UiButton>
  </section>
  <div v-else class="prompt-note">
    <h2>{{ prompt.title }}</h2>
    <p>{{ prompt.text }}</p>
  </div>
</template>

<style scoped>
.prompt-note {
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

.lesson {
  text-align: start;
}

.eyebrow {
  display: flex;
  gap: 0.4em;
  align-items: center;
}
</style>
