<script setup lang="ts">
import { ref, useId, watch } from 'vue';
import { t } from '@renderer/i18n';
import { formatPercent } from '@renderer/i18n/format';
import { useAppStore } from '@renderer/state/app';
import { playSound } from '@renderer/ui/sound';

const app = useAppStore();
const id = useId();
/** Follows the thumb. It is saved when the thumb is let go. */
const level = ref(app.settings.volume);

watch(
  () => app.settings.volume,
  (volume) => (level.value = volume),
);

async function save(): Promise<void> {
  await app.updateSettings({ volume: level.value, muted: false });
  playSound('score');
}
</script>

<template>
  <div class="ui-field">
    <label :for="id" class="eyebrow">{{ t('settings.volume') }}</label>
    <div class="flex items-center gap-2">
      <input
        :id="id"
        v-model.number="level"
        type="range"
        min="0"
        max="1"
        step="0.05"
        :aria-valuetext="formatPercent(level)"
        :style="{ '--level': level }"
        @change="save"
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
  flex: 1;
  min-width: 0;
  height: 2.5rem;
  margin: 0;
  background: none;
  appearance: none;
  cursor: pointer;
}

input::-webkit-slider-runnable-track {
  height: 0.6rem;
  border: var(--hairline) solid var(--line-strong);
  border-radius: 0.3rem;
  background: linear-gradient(90deg, var(--brass) calc(var(--level) * 100%), var(--surface-sunken) 0);
}

input::-webkit-slider-thumb {
  width: 1.5rem;
  height: 1.5rem;
  margin-top: -0.5rem;
  border: var(--hairline) solid var(--brass-dark);
  border-radius: 50%;
  background: var(--brass-fill);
  box-shadow: var(--shadow-sm);
  appearance: none;
}
</style>
