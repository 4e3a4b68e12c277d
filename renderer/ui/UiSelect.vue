<script setup lang="ts" generic="Value">
import { useId } from 'vue';
import IconOpen from '~icons/lucide/chevron-down';
import type { Option } from './option';

defineProps<{ label: string; options: readonly Option<Value>[]; hideLabel?: boolean }>();
const chosen = defineModel<Value>({ required: true });
const id = useId();
</script>

<template>
  <div class="ui-field ui-select">
    <label :for="id" :class="hideLabel ? 'sr-only' : 'eyebrow'">{{ label }}</label>
    <select :id="id" v-model="chosen" class="well">
      <option v-for="(option, index) in options" :key="index" :value="option.value">{{ option.label }}</option>
    </select>
    <IconOpen aria-hidden="true" />
  </div>
</template>

<style>
@layer base, kit, layout;

@layer kit {
  .ui-select {
    select {
      width: 100%;
      padding-right: 2.2rem;
      font: 600 var(--text-md) var(--font-number);
      letter-spacing: 0.03em;
      appearance: none;
      cursor: pointer;
    }

    svg {
      position: absolute;
      right: 0.6rem;
      bottom: 0.7rem;
      width: 1.1rem;
      height: 1.1rem;
      color: var(--accent);
      pointer-events: none;
    }
  }
}
</style>
