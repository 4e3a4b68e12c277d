<script setup lang="ts">
import type { Level } from '@shared/core/terms';
import { LEVEL_EMBLEMS } from './level-emblems';

defineProps<{ level: Level }>();

const TYPE_COLOURS = { easy: 'type-grove', normal: 'type-ember', hard: 'type-tide', master: 'type-dusk' };
</script>

<template>
  <span class="level-medal" :class="TYPE_COLOURS[level]" aria-hidden="true">
    <component :is="LEVEL_EMBLEMS[level]" />
  </span>
</template>

<style scoped>
.level-medal {
  display: grid;
  flex: none;
  place-items: center;
  width: 1em;
  height: 1em;
  border: 0.04em solid transparent;
  border-radius: 50%;
  background:
    radial-gradient(circle at 50% 25%, color-mix(in srgb, var(--type) 35%, var(--type-deep)), var(--type-deep) 70%)
      padding-box,
    var(--brass-fill) border-box;
  box-shadow:
    inset 0 0 0.12em rgb(0 0 0 / 0.7),
    var(--shadow);
  color: var(--brass-light);

  svg {
    width: 0.6em;
    height: 0.6em;
  }
}
</style>
