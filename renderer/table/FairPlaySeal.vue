<script setup lang="ts">
import { computed, ref } from 'vue';
import IconSealed from '~icons/lucide/fingerprint';
import IconOpened from '~icons/lucide/key-round';
import { t } from '@renderer/i18n';
import UiButton from '@renderer/ui/UiButton.vue';
import UiDialog from '@renderer/ui/UiDialog.vue';
import type { GameHeader } from '@shared/contract/play';
import SeedFacts from './SeedFacts.vue';

const SHOWN_DIGITS = 8;

const { game } = defineProps<{ game: GameHeader }>();
const open = ref(false);
/** No digits of a seed: typed into practice, a part of it would give another deal. */
const label = computed(() =>
  game.seed ? t('common.seedRevealed') : `${t('play.fair.fingerprint')} ${game.fingerprint.slice(0, SHOWN_DIGITS)}…`,
);
</script>

<template>
  <UiButton class="seal" variant="ghost" size="sm" :icon="game.seed ? IconOpened : IconSealed" @click="open = true">
    {{ label }}
  </UiButton>
  <UiDialog v-model:open="open" :title="t('play.fair.title')" :description="t('play.fair.text')">
    <SeedFacts :game />
  </UiDialog>
</template>

<style scoped>
.seal {
  color: var(--text-muted);
}
</style>
