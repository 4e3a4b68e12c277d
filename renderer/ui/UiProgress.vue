<script setup lang="ts">
import { computed } from 'vue';

const { value, max = 1 } = defineProps<{ value: number; max?: number; label: string }>();

const fraction = computed(() => (max > 0 ? Math.min(Math.max(value / max, 0), 1) : 0));
</script>

<template>
  <span
    class="ui-progress"
    role="progressbar"
    :aria-label="label"
    aria-valuemin="0"
    :aria-valuemax="max"
    :aria-valuenow="value"
  >
    <span :style="{ transform: `scaleX(${fraction})` }" />
  </span>
</template>

<style>
@layer base, kit, layout;

@layer kit {
  .ui-progress {
    display: block;
    height: 0.55rem;
    overflow: hidden;
    border: var(--hairline) solid var(--line);
    border-radius: 0.3rem;
    background: var(--surface-sunken);

    > span {
      display: block;
      height: 100%;
      background: var(--bar, var(--accent));
      box-shadow: inset 0 0.12rem rgb(255 255 255 / 0.3);
      transform-origin: left;
      transition: transform var(--smooth) var(--ease);
      forced-color-adjust: none;
    }
  }
}
</style>
