<script setup lang="ts">
import { ref } from 'vue';
import { t } from '@renderer/i18n';
import { useAppStore } from '@renderer/state';
import UiButton from '@renderer/ui/UiButton.vue';
import type { Campaign } from '@shared/battle/campaign/campaign';
import type { Ending } from '@shared/battle/campaign/seen';
import { ENDING_EMBLEMS } from './ending-emblems';
import EndingDialog from './EndingDialog.vue';
import { earnedEndings } from './progress';

defineProps<{ campaign: Campaign }>();
const app = useAppStore();
const showing = ref<Ending | null>(null);
</script>

<template>
  <UiButton
    v-for="ending in earnedEndings(campaign, app.settings.endingsSeen)"
    :key="ending"
    class="trophy"
    variant="ghost"
    :icon="ENDING_EMBLEMS[ending]"
    :label="t(`collection.endings.${ending}.again`)"
    @click="showing = ending"
  />
  <EndingDialog v-if="showing" :ending="showing" :campaign @close="showing = null" />
</template>

<style scoped>
.trophy {
  padding: 0;
  color: var(--accent);
  font-size: 1.6rem;
}
</style>
