<script setup lang="ts">
import { manifestOf } from '@renderer/games';
import { t } from '@renderer/i18n';
import { gameName } from '@renderer/play/words';
import UiDialog from '@renderer/ui/UiDialog.vue';
import type { GameKind } from '@shared/games';

defineProps<{ kind: GameKind }>();
defineEmits<{ close: [] }>();
</script>

<template>
  <UiDialog open size="xl" :title="t('help.titleFor', { game: gameName(kind) })" @update:open="$emit('close')">
    <component :is="manifestOf(kind).Guide" />
  </UiDialog>
</template>
