<script setup lang="ts">
import { ref } from 'vue';
import IconSeal from '~icons/lucide/shield-check';
import { t } from '@renderer/i18n';
import UiButton from '@renderer/ui/UiButton.vue';
import UiDialog from '@renderer/ui/UiDialog.vue';
import type { GameHeader } from '@shared/contract/play';
import SeedFacts from './SeedFacts.vue';

defineProps<{ game: GameHeader }>();
const open = ref(false);
</script>

<template>
  <UiButton
    class="seal text-muted"
    variant="ghost"
    size="sm"
    :icon="IconSeal"
    :label="t('play.fair.title')"
    @click="open = true"
  />
  <UiDialog v-model:open="open" :title="t('play.fair.title')" :description="t('play.fair.text')">
    <SeedFacts :game />
  </UiDialog>
</template>
