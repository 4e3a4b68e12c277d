<script setup lang="ts">
import IconSphinx from '~icons/game-icons/egyptian-sphinx';
import IconFox from '~icons/game-icons/fox-head';
import IconRabbit from '~icons/game-icons/rabbit';
import IconRaven from '~icons/game-icons/raven';
import type { Level } from '@shared/core/terms';

defineProps<{ level: Level }>();

const EMBLEMS = { easy: IconRabbit, normal: IconFox, hard: IconRaven, master: IconSphinx };
const TYPE_COLOURS = { easy: 'type-grove', normal: 'type-ember', hard: 'type-tide', master: 'type-dusk' };
</script>

<template>
  <span class="level-medal roundel" :class="TYPE_COLOURS[level]" aria-hidden="true">
    <component :is="EMBLEMS[level]" />
  </span>
</template>

<style scoped>
.level-medal {
  width: 1em;
  height: 1em;
  border: 0.04em solid transparent;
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
