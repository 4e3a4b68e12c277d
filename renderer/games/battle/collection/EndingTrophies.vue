<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { t } from '@renderer/i18n';
import { useAppStore } from '@renderer/state/app';
import { playSound } from '@renderer/ui/sound';
import UiButton from '@renderer/ui/UiButton.vue';
import UiDialog from '@renderer/ui/UiDialog.vue';
import { endingsOf, type Campaign } from '@shared/battle/campaign';
import { FULL_DECK } from '@shared/battle/catalog';
import { ENDINGS, type Ending } from '@shared/core/terms';
import { ENDING_EMBLEMS } from './ending-emblems';
import EndingScene from './EndingScene.vue';

const { campaign } = defineProps<{ campaign: Campaign }>();
const app = useAppStore();

// An ending that has been seen stays earned, even if a card is lost afterwards.
const earned = computed(() =>
  ENDINGS.filter((ending) => endingsOf(campaign).includes(ending) || app.settings.endingsSeen.includes(ending)),
);
const unseen = (): Ending | null => earned.value.find((ending) => !app.settings.endingsSeen.includes(ending)) ?? null;
const showing = ref(unseen());
const missing = computed(() => FULL_DECK.length - campaign.owned.length);

function close(ending: Ending): void {
  const { endingsSeen } = app.settings;
  if (!endingsSeen.includes(ending)) void app.updateSettings({ endingsSeen: [...endingsSeen, ending] });
  showing.value = unseen();
}

watch(showing, (ending) => ending && playSound('victory'), { immediate: true });
</script>

<template>
  <UiButton
    v-for="ending in earned"
    :key="ending"
    class="trophy"
    variant="ghost"
    :icon="ENDING_EMBLEMS[ending]"
    :label="t(`collection.endings.${ending}.again`)"
    @click="showing = ending"
  />
  <UiDialog
    v-if="showing"
    :key="showing"
    open
    size="lg"
    :title="t(`collection.endings.${showing}.title`)"
    @update:open="close(showing)"
  >
    <EndingScene :ending="showing" />
    <p class="flavour story">{{ t(`collection.endings.${showing}.story`) }}</p>
    <template #actions>
      <p class="muted next">{{ t('collection.endings.left', { count: missing }, missing) }}</p>
      <UiButton variant="primary" data-autofocus @click="close(showing)">{{ t('common.continue') }}</UiButton>
    </template>
  </UiDialog>
</template>

<style scoped>
.trophy {
  padding: 0;
  color: var(--accent);
  font-size: 1.6rem;
}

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
