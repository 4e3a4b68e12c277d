<script setup lang="ts">
import { keyCap, useHotkey } from './hotkeys';

const props = defineProps<{ hotkey: string; label: () => string; enabled: boolean; repeat: boolean }>();
const emit = defineEmits<{ press: [] }>();

useHotkey(props.hotkey, () => emit('press'), {
  label: () => props.label(),
  enabled: () => props.enabled,
  repeat: props.repeat,
});
</script>

<template>
  <kbd aria-hidden="true" :data-cap="keyCap(hotkey)" />
</template>

<style scoped>
/* Drawn, not written, so that the key is no part of the button's text. */
kbd::before {
  content: attr(data-cap);
}
</style>
