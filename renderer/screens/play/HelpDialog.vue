<script setup lang="ts">
import { t } from '@renderer/i18n';
import { GUIDES } from '@renderer/screens/help/guides';
import UiDialog from '@renderer/ui/UiDialog.vue';
import type { GameKind } from '@shared/core/terms';

defineProps<{ kind: GameKind }>();
defineEmits<{ close: [] }>();
</script>

<template>
  <UiDialog
    open
    size="xl"
    :title="t('help.titleFor', { game: t(`common.games.${kind}`) })"
    @update:open="$emit('close')"
  >
    <component :is="GUIDES[kind]" />
  </UiDialog>
</template>
