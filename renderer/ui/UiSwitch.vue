<script setup lang="ts">
import { playSound } from './sound';

defineProps<{ label: string }>();
const on = defineModel<boolean>({ required: true });
</script>

<template>
  <label class="ui-switch">
    <input v-model="on" type="checkbox" role="switch" class="well" @change="playSound('click')" />
    {{ label }}
  </label>
</template>

<style>
@layer base, kit, layout;

@layer kit {
  .ui-switch {
    display: inline-flex;
    align-items: center;
    gap: var(--space-2);
    min-height: 2rem;
    font: 600 var(--text-md) var(--font-number);
    letter-spacing: 0.03em;
    cursor: pointer;

    input {
      display: flex;
      flex: none;
      align-items: center;
      width: 3.1rem;
      min-height: max(1.7rem, 24px);
      margin: 0;
      padding: 0 0.25rem;
      border-radius: 1rem;
      appearance: none;
      cursor: inherit;
    }

    input::before {
      content: '';
      border: 0.58rem solid var(--text-muted);
      border-radius: 50%;
      transition: transform var(--quick) var(--ease);
    }

    input:checked {
      background: var(--brass-fill);
    }

    input:checked::before {
      border-color: var(--on-brass);
      transform: translateX(1.3rem);
    }
  }
}
</style>
