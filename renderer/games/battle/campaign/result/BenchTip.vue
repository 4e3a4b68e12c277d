<script setup lang="ts">
import { ref } from 'vue';
import { t } from '@renderer/i18n';
import { attempt } from '@renderer/state';
import { playSound } from '@renderer/ui/sound';
import UiButton from '@renderer/ui/UiButton.vue';
import { rivalName } from '../../cards/faces/card-text';
import type { Against } from '../ladder/house-choice';
import HelpNote from './HelpNote.vue';

/** It is for the table that the result leads to. */
export interface Tip extends Against {
  /** The deck is crowded, or it may have been built for Reverse. */
  readonly topic: 'bench' | 'unreverse';
  readonly size: number;
}

const { rivalId, houseRules } = defineProps<Tip>();
const isDone = ref(false);

async function bench(): Promise<void> {
  const best = await attempt('collection.suggestDeck', { rivalId, houseRules });
  isDone.value = best.ok && (await attempt('collection.setDeck', { deck: best.value })).ok;
  if (isDone.value) playSound('deal');
}
</script>

<template>
  <HelpNote
    :title="t(`after.${topic}.title`)"
    :text="isDone ? t('deck.suggested', { rival: rivalName(rivalId) }) : t(`after.${topic}.text`, { size })"
  >
    <UiButton size="sm" hotkey="b" :busy="isDone" @click="bench">
      {{ t(`after.${topic}.action`) }}
    </UiButton>
  </HelpNote>
</template>
