<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@renderer/i18n';
import { playSound } from '@renderer/ui/sound';
import UiButton from '@renderer/ui/UiButton.vue';
import UiDialog from '@renderer/ui/UiDialog.vue';
import type { Campaign } from '@shared/battle/campaign/campaign';
import { FULL_DECK } from '@shared/battle/content/catalog';
import type { Ending } from '@shared/core/terms';
import EndingScene from './EndingScene.vue';

const { campaign } = defineProps<{ ending: Ending; campaign: Campaign }>();
defineEmits<{ close: [] }>();

const missing = computed(() => FULL_DECK.length - campaign.owned.length);

playSound('victory');
</script>

<template>
  <UiDialog open size="lg" :title="t(`collection.endings.${ending}.title`)" @update:open="$emit('close')">
    <EndingScene :ending />
    <p class="flavour story">{{ t(`collection.endings.${ending}.story`) }}</p>
    <template #actions>
      <p class="muted next">{{ t('collection.endings.left', { count: missing }, missing) }}</p>
      <UiButton variant="primary" data-autofocus @click="$emit('close')">{{ t('common.continue') }}</UiButton>
    </template>
  </UiDialog>
</template>

<style scoped>
.story {
  color: var(--heading);
  font-size: var(--text-xl);
  line-height: 1.2;
  text-align: center;
  text-wrap: balance;
}

.next {
  flex: 1;
  align-self: center;
}
</style>
