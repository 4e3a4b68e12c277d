<script setup lang="ts">
import { computed, watchEffect } from 'vue';
import { t } from '@renderer/i18n';
import type { RunView, TableInView } from '@shared/battle/gauntlet/model';
import { askSparring } from '../../board/sparring';

const { table, view } = defineProps<{ table: TableInView; view: RunView }>();

const OUTLOOKS = 5;

/** 0 until it is known. */
const outlook = defineModel<number>({ default: 0 });
const verdict = computed(() => (outlook.value ? t(`gauntlet.road.outlooks.${outlook.value}`) : ''));

watchEffect(() => {
  const holding = { deck: view.deck, charms: view.charms, coins: view.coins, lives: view.lives };
  outlook.value = askSparring('outlookAt', holding, table) ?? outlook.value;
});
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
