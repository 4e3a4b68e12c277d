<script setup lang="ts">
import IconLost from '~icons/game-icons/broken-heart';
import IconLife from '~icons/game-icons/hearts';
import { t } from '@renderer/i18n';
import type { RunView } from '@shared/battle/gauntlet/model';

/** With `breaking`, the life that was lost last is being lost now. */
defineProps<{ view: RunView; breaking?: boolean }>();
</script>

<template>
  <span class="life-row" role="img" :aria-label="t('gauntlet.livesLeft', { count: view.lives }, view.lives)">
    <template v-for="life in Math.max(view.lives, view.limits.lives)" :key="life">
      <IconLife v-if="life <= view.lives" class="life" aria-hidden="true" />
      <IconLost v-else class="lost" aria-hidden="true" :class="{ breaking: breaking && life === view.lives + 1 }" />
    </template>
  </span>
</template>

<style scoped>
.life-row {
  display: inline-flex;
  gap: 0.08em;
}

.life {
  color: #ff6f7d;
}

.lost {
  color: var(--text-muted);
  opacity: 0.55;
  scale: 0.85;
}

.breaking {
  animation: break calc(800ms * var(--motion)) var(--ease);
}

@keyframes break {
  30% {
    opacity: 1;
    transform: scale(2) rotate(-14deg);
  }

  55% {
    opacity: 1;
    transform: scale(1.8) rotate(10deg);
  }
}
</style>
