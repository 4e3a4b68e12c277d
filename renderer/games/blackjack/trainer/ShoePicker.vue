<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@renderer/i18n';
import { useAppStore } from '@renderer/state';
import UiSegmented from '@renderer/ui/UiSegmented.vue';
import { SHOES } from '@shared/blackjack/casino/model';
import { shoeName } from './words';

const app = useAppStore();
const shoe = computed({ get: () => app.settings.shoe, set: (shoe) => void app.updateSettings({ shoe }) });
const options = computed(() => SHOES.map((value) => ({ value, label: shoeName(value) })));
</script>

<template>
  <UiSegmented v-model="shoe" :label="t('trainer.shoe')" :options hide-label />
</template>
