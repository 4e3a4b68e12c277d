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
}>();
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
  >
    <span v-if="playable" class="sr-only">{{ label }}</span>
    <span class="picture" aria-hidden="true"><slot /></span>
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
