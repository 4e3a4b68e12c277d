<script setup lang="ts">
import { ref, useId, watchEffect } from 'vue';
import { formatPercent } from '@renderer/i18n';

const { saved } = defineProps<{ label: string; saved: number }>();
defineEmits<{ save: [level: number] }>();

const id = useId();
/** Follows the thumb. It is saved when the thumb is let go. */
const level = ref(saved);

watchEffect(() => (level.value = saved));
</script>

<template>
  <div class="ui-field">
    <label :for="id" class="eyebrow">{{ label }}</label>
    <div class="flex items-center gap-2">
      <input
        :id="id"
        v-model.number="level"
        class="slider flex-1 min-w-0"
        type="range"
        min="0"
        max="1"
        step="0.05"
        :aria-valuetext="formatPercent(level)"
        :style="{ '--level': level }"
        @change="$emit('save', level)"
      />
      <span class="number" aria-hidden="true">{{ formatPercent(level) }}</span>
    </div>
  </div>
</template>

<style scoped>
.number {
  min-width: 2.8em;
  text-align: end;
}

input {
  --knob: 1.5rem;
  --track: 0.6rem;
  --filled: calc(var(--level) * 100%);
  height: 2rem;
}
</style>
