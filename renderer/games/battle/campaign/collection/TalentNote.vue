<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@renderer/i18n';
import type { CardId } from '@shared/battle/content/card';
import { cardById } from '@shared/battle/content/catalog';
import TalentSign from '../../cards/faces/TalentSign.vue';
import { talentName, talentSentence } from '../../cards/effects/words';

const { card } = defineProps<{ card: CardId }>();
const talent = computed(() => cardById(card).talents[0]);
</script>

<template>
  <div class="talent-note grid items-center leading-tight">
    <TalentSign :talent />
    <p>
      <strong class="number text-heading">{{ talentName(talent) }}</strong>
      <span class="muted"> · {{ t('collection.onlyUnderTalents') }}</span>
      <span class="block">{{ talentSentence(talent) }}</span>
    </p>
  </div>
</template>

<style scoped>
.talent-note {
  grid-template-columns: 2.8em 1fr;
  gap: 0.7em;
}

strong {
  font-size: 1.15em;
}
</style>
