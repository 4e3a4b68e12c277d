<script setup lang="ts">
import { computed } from 'vue';
import IconBack from '~icons/lucide/chevron-left';
import IconForward from '~icons/lucide/chevron-right';
import IconRoundBack from '~icons/lucide/chevrons-left';
import IconRoundForward from '~icons/lucide/chevrons-right';
import IconPause from '~icons/lucide/pause';
import IconPlay from '~icons/lucide/play';
import IconStart from '~icons/lucide/skip-back';
import IconEnd from '~icons/lucide/skip-forward';
import { formatNumber, t, tFor } from '@renderer/i18n';
import type { Reel } from '@renderer/play/reel';
import { useHotkey } from '@renderer/ui/hotkeys';
import UiButton from '@renderer/ui/UiButton.vue';
import type { Replay } from '@shared/contract/records';

const props = defineProps<{ reel: Reel<Replay['frames'][number]>; caption: string; replay: Replay }>();
const { cursor, playing, atEnd, count } = props.reel;
const place = computed(() => ({ at: formatNumber(cursor.value + 1), count: formatNumber(count) }));

const { kind, chapters } = props.replay;
const earlier = computed(() => chapters.findLast(({ frame }) => frame < cursor.value));
const later = computed(() => chapters.find(({ frame }) => frame > cursor.value));

const goTo = (index: number): void => void props.reel.goTo(index);

useHotkey('Home', () => goTo(0), { label: () => t('replay.start') });
useHotkey('End', () => goTo(count - 1), { label: () => t('replay.end') });
</script>

<template>
  <div class="controls grid items-center">
    <div class="transport flex gap-1" role="group" :aria-label="t('replay.controls')">
      <UiButton :icon="IconStart" :label="t('replay.start')" :busy="cursor === 0" @click="goTo(0)" />
      <UiButton
        v-if="chapters.length > 0"
        :icon="IconRoundBack"
        :label="tFor(kind, 'replay.previousRound')"
        hotkey="PageUp"
        :busy="!earlier"
        @click="earlier && goTo(earlier.frame)"
      />
      <UiButton
        :icon="IconBack"
        :label="t('replay.back')"
        hotkey="ArrowLeft"
        repeatable
        silent
        :busy="cursor === 0"
        @click="goTo(cursor - 1)"
      />
      <UiButton class="play" variant="primary" :icon="playing ? IconPause : IconPlay" hotkey=" " @click="reel.toggle()">
        {{ t(playing ? 'replay.pause' : 'replay.play') }}
      </UiButton>
      <UiButton
        :icon="IconForward"
        :label="t('replay.forward')"
        hotkey="ArrowRight"
        repeatable
        silent
        :busy="atEnd"
        @click="goTo(cursor + 1)"
      />
      <UiButton
        v-if="chapters.length > 0"
        :icon="IconRoundForward"
        :label="tFor(kind, 'replay.nextRound')"
        hotkey="PageDown"
        :busy="!later"
        @click="later && goTo(later.frame)"
      />
      <UiButton :icon="IconEnd" :label="t('replay.end')" :busy="atEnd" @click="goTo(count - 1)" />
    </div>
    <p class="caption" data-testid="caption">{{ caption }}</p>
    <input
      class="slider rounded"
      type="range"
      min="0"
      :max="count - 1"
      :value="cursor"
      :style="{ '--done': cursor / Math.max(count - 1, 1) }"
      :aria-label="t('replay.slider')"
      :aria-valuetext="t('replay.place', place)"
      @input="goTo(($event.target as HTMLInputElement).valueAsNumber)"
    />
    <span class="number muted text-lg" aria-hidden="true">{{ place.at }} / {{ place.count }}</span>
  </div>
</template>

<style scoped>
.controls {
  grid-template: 'transport caption place' minmax(0, 1fr) 'transport slider place' auto / auto minmax(0, 1fr) auto;
  column-gap: var(--space-4);
  padding: 0 var(--space-4) 0.3rem;
}

.transport {
  grid-area: transport;
}

.play {
  min-width: 10.5em;
}

.caption {
  grid-area: caption;
  align-self: end;
  font: 600 min(var(--text-md), 1rem) / 1 var(--font-number);
  letter-spacing: 0.02em;
}

.number {
  grid-area: place;
  min-width: 4.5em;
  text-align: end;
}

input {
  --knob: 1.15rem;
  --track: 0.5rem;
  --filled: calc(var(--knob) / 2 + (100% - var(--knob)) * var(--done));
  grid-area: slider;
  height: max(1.5rem, 24px);
  outline-offset: -0.17rem;
}

@media (forced-colors: active) {
  input::-webkit-slider-thumb {
    background: Highlight;
    forced-color-adjust: none;
  }
}
</style>
