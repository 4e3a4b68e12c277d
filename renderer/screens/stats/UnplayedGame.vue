<script setup lang="ts">
import { manifestOf } from '@renderer/games';
import { t } from '@renderer/i18n';
import { gameName } from '@renderer/play/words';
import UiButton from '@renderer/ui/UiButton.vue';
import type { GameKind } from '@shared/games';

defineProps<{ kind: GameKind }>();
</script>

<template>
  <div class="unplayed-game">
    <component :is="manifestOf(kind).icon" aria-hidden="true" />
    <UiButton :to="manifestOf(kind).startPath">{{ t('stats.play', { game: gameName(kind) }) }}</UiButton>
  </div>
</template>

<style scoped>
.unplayed-game {
  display: grid;
  place-content: center;
  justify-items: center;
  gap: var(--space-4);
  border: var(--hairline) dashed var(--line-strong);
  border-radius: var(--radius-lg);

  > svg {
    width: 4.5rem;
    height: 4.5rem;
    color: var(--line-strong);
  }
}
</style>
