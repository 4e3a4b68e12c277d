<script setup lang="ts">
import IconReview from '~icons/lucide/chart-line';
import { t } from '@renderer/i18n';
import { usePlayStore } from '@renderer/screens/play/store';
import UiButton from '@renderer/ui/UiButton.vue';

defineProps<{ busy: boolean }>();
const play = usePlayStore();
</script>

<template>
  <UiButton v-if="play.game" :to="`/review/${play.game.gameId}?round=last`" hotkey="r" :icon="IconReview" :busy>
    {{ t('blackjack.reviewHand') }}
  </UiButton>
</template>
