<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@renderer/i18n';
import UiSegmented from '@renderer/ui/UiSegmented.vue';
import { SHOES } from '@shared/blackjack/casino/model';
import { chosenDecks } from './chosen-decks';
import { shoeName } from './words';

const options = computed(() => SHOES.map((value) => ({ value, label: shoeName(value) })));
</script>

<template>
  <UiSegmented v-model="chosenDecks" :label="t('trainer.shoe')" :options hide-label />
</template>
