<script setup lang="ts">
import { t } from '@renderer/i18n';
import { dialogIsOpen } from './hotkeys';

/**
 * A screen that is worked by single keys, which a screen reader would otherwise keep for browsing. Orca and NVDA let
 * keys through wherever the focus is inside a toolbar. The application role will not do: Orca goes on browsing when
 * the focus lands inside one, and says nothing when the focus leaves one for a dialog or another screen.
 *
 * A dialog hides all the page but its live regions, so meanwhile this is a silent one. Once hidden, its buttons would
 * come back under parents that Orca takes for dead, and so outside the toolbar.
 */
defineProps<{ label: string; off?: boolean }>();
</script>

<template>
  <slot v-if="off" />
  <div
    v-else
    class="key-zone"
    role="toolbar"
    :aria-live="dialogIsOpen() ? 'off' : undefined"
    :aria-label="label"
    :aria-roledescription="t('ui.keyZone')"
  >
    <slot />
  </div>
</template>

<style scoped>
.key-zone {
  display: contents;
}
</style>
