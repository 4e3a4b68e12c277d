<script setup lang="ts">
import { defineAsyncComponent, ref } from 'vue';
import IconShow from '~icons/lucide/play';
import { t } from '@renderer/i18n';
import UiButton from '@renderer/ui/UiButton.vue';
import type { Advice } from '@shared/core/brain';
import type { AnyGame } from '@shared/games';
import type { Presenter } from './presenter';

const DemonstrationDialog = defineAsyncComponent(() => import('./DemonstrationDialog.vue'));

/** Without advice, the button waits for it. */
const { size = 'md' } = defineProps<{
  presenter: Presenter;
  advice: Advice<AnyGame> | null;
  view: AnyGame['view'];
  size?: 'sm' | 'md';
}>();

const open = ref(false);
</script>

<template>
  <template v-if="presenter.demonstrate">
    <UiButton :size :icon="IconShow" hotkey="e" :busy="!advice" @click="open = true">{{
      t('table.showMe.action')
    }}</UiButton>
    <DemonstrationDialog v-if="open && advice" :presenter :advice :view @close="open = false" />
  </template>
</template>
