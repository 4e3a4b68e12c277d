<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@renderer/i18n';
import UiSelect from '@renderer/ui/UiSelect.vue';
import type { CardId } from '@shared/battle/content/card';
import { FULL_DECK } from '@shared/battle/content/catalog';
import { talentName } from '../../cards/effects/words';

/** It lists the talents of the cards `among`, or else of the Full Deck. */
const { among } = defineProps<{ among?: readonly CardId[] }>();
const talent = defineModel<string | null>({ required: true });

const options = computed(() => {
  const held = new Set(FULL_DECK.flatMap(({ id, talents }) => (!among || among.includes(id) ? talents : [])));
  const named = [...held].map((value) => ({ value, label: talentName(value) }));
  return [{ value: null, label: t('collection.allTalents') }, ...named.sort((a, b) => a.label.localeCompare(b.label))];
});
</script>

<template>
  <UiSelect v-model="talent" :label="t('collection.talent')" :options hide-label />
</template>
