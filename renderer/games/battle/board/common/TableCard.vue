<script lang="ts">
import { computed, ref, useId } from 'vue';
import type { ShownCard } from '../../cards/faces/card-look';
import TalentTip from './TalentTip.vue';
import { isPlayersFocus } from './use-focus';

/** One card speaks at a time, though the pointer and the focus may be on two. */
const speaker = ref<symbol | null>(null);
</script>

<script setup lang="ts">
defineProps<{
  /** All that a screen reader says of it. What is drawn inside is only a picture. */
  label: string;
  /** False on a board that is only watched, where it is no button. */
  playable: boolean;
  disabled?: boolean;
  /** Null if it cannot be chosen. */
  chosen?: boolean | null;
  hotkey?: string;
  /** The card whose talents it tells of, under the pointer or the keyboard's focus. */
  tells?: ShownCard | null;
}>();

const anchor = `--${useId()}`;
const self = Symbol();
const isTold = computed({
  get: () => speaker.value === self,
  set: (told) => (told || speaker.value === self) && (speaker.value = told ? self : null),
});
</script>

<template>
  <component
    :is="playable ? 'button' : 'div'"
    class="table-card bare-button"
    :class="{ chosen }"
    v-bind="
      playable
        ? { 'aria-disabled': disabled, 'aria-pressed': chosen, 'aria-keyshortcuts': hotkey }
        : { role: 'img', 'aria-label': label }
    "
    :style="{ anchorName: anchor }"
    @pointerenter="isTold = true"
    @pointerleave="isTold = false"
    @pointerdown="isTold = $event.pointerType === 'touch'"
    @focus="isTold = isPlayersFocus() && $event.target.matches(':focus-visible')"
    @blur="isTold = false"
  >
    <span v-if="playable" class="sr-only">{{ label }}</span>
    <span class="picture" aria-hidden="true">
      <slot />
      <TalentTip
        v-if="isTold && tells?.talents?.length"
        :card="tells"
        :style="{ positionAnchor: anchor }"
        @close="isTold = false"
      />
    </span>
  </component>
</template>

<style>
.table-card {
  --chosen-ring: 0 0 0 0.25rem var(--brass-light), var(--glow);
  aspect-ratio: 5 / 7;
  border-radius: 0.6rem;
  outline-offset: 0.4rem;

  > .picture {
    display: contents;
  }

  &[aria-disabled='false'] {
    cursor: pointer;
  }

  @media (forced-colors: active) {
    &.chosen {
      outline: 0.25rem dashed Highlight;
    }
  }
}
</style>
