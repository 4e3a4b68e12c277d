<script setup lang="ts">
import IconReview from '~icons/lucide/chart-line';
import { t } from '@renderer/i18n';
import UiButton from '@renderer/ui/UiButton.vue';
import type { HandEnding } from '@shared/blackjack/model';

/** A hand that a Blackjack settled held no choice, so it is not offered. */
defineProps<{ to: string | undefined; ending: HandEnding | null | undefined; busy: boolean }>();
</script>

<template>
  <UiButton v-if="to && ending && !ending.endsWith('blackjack')" :to hotkey="r" :icon="IconReview" :busy>
    {{ t('blackjack.reviewHand') }}
  </UiButton>
</template>
