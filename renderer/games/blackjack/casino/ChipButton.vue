<script setup lang="ts">
import ButtonHotkey from '@renderer/ui/ButtonHotkey.vue';
import { CHIP_COLOURS } from '../cards/denominations';

/** One that is `beyond` the bank is dimmed, and can still be pressed to hear why. */
defineProps<{ amount: number; label: string; hotkey: string; chosen: boolean; beyond: boolean; busy: boolean }>();
defineEmits<{ choose: [] }>();
</script>

<template>
  <button
    type="button"
    class="chip-button"
    :class="{ beyond }"
    :aria-label="label"
    :aria-pressed="chosen"
    :aria-disabled="busy || undefined"
    :aria-keyshortcuts="hotkey"
    @click="busy || $emit('choose')"
  >
    <span class="disc" :style="{ '--chip': CHIP_COLOURS[amount] }"
      ><span class="number">{{ amount }}</span></span
    >
    <ButtonHotkey :hotkey :label="() => label" :enabled="!busy" :repeat="false" @press="$emit('choose')" />
  </button>
</template>

<style scoped>
.chip-button {
  display: grid;
  justify-items: center;
  gap: 0.2rem;
  padding: 0;
  border: 0;
  border-radius: var(--radius);
  background: none;
  color: var(--text);
  cursor: pointer;
}

.disc {
  display: grid;
  place-items: center;
  width: 3.5rem;
  height: 3.5rem;
  border-radius: 50%;
  background: repeating-conic-gradient(from -8deg, #f7efd9 0 16deg, var(--chip) 0 45deg);
  box-shadow:
    inset 0 0 0 var(--hairline) rgb(0 0 0 / 0.5),
    var(--shadow-sm);
  transition: transform var(--quick) var(--ease-pop);
  forced-color-adjust: none;
}

.number {
  display: grid;
  place-items: center;
  width: 2.3rem;
  height: 2.3rem;
  border-radius: 50%;
  background: #f7efd9;
  box-shadow: 0 0 0 0.2rem var(--chip);
  color: var(--ink);
  font-size: 1.15rem;
}

.chip-button:hover .disc {
  transform: translateY(-0.12rem);
}

.chip-button[aria-pressed='true'] .disc {
  box-shadow:
    0 0 0 0.2rem var(--brass-light),
    var(--glow);
  transform: translateY(-0.25rem);
}

.beyond .disc {
  background: none;
  outline: 0.1rem dashed var(--text-muted);
  box-shadow: none;
}

.beyond .number {
  background: none;
  box-shadow: none;
  color: var(--text-muted);
}
</style>
