<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { t } from '@renderer/i18n';
import { afterPaint } from '@renderer/ui/motion';
import { outlookAt } from '@shared/battle/ai/outlook';
import type { RunView, TableInView } from '@shared/battle/gauntlet/model';

const { table, view } = defineProps<{ table: TableInView; view: RunView }>();

const OUTLOOKS = 5;

const outlook = ref(0);
const verdict = computed(() => (outlook.value ? t(`gauntlet.road.outlooks.${outlook.value}`) : ''));

// It takes many quick battles, which must not hold up the picture.
watch(
  () => JSON.stringify([table, view.deck, view.charms, view.coins]),
  async (_, __, onCleanup) => {
    let isWanted = true;
    onCleanup(() => (isWanted = false));
    await afterPaint();
    if (isWanted) outlook.value = outlookAt(view, table);
  },
  { immediate: true },
);
</script>

<template>
  <p class="outlook grid gap-1 number nowrap" :data-outlook="outlook">
    <span class="flex gap-1" aria-hidden="true">
      <i v-for="pip in OUTLOOKS" :key="pip" :class="{ lit: pip <= outlook }" />
    </span>
    {{ verdict }}
  </p>
</template>

<style scoped>
.outlook {
  grid-template-rows: auto 1.2em;
  line-height: 1.2;
}

i {
  width: 1.05em;
  height: 0.48em;
  border: var(--hairline) solid var(--brass);
  border-radius: 0.24em;

  &.lit {
    border-width: 0.24em;
    border-color: var(--brass-light);
  }
}
</style>
