<script setup lang="ts">
import { computed, defineAsyncComponent, useId } from 'vue';
import IconResume from '~icons/lucide/play';
import { t } from '@renderer/i18n';
import { opponentName } from '@renderer/screens/play/opponent';
import { useAppStore } from '@renderer/state/app';
import { playPath, START_PATHS } from '@renderer/table/places';
import UiButton from '@renderer/ui/UiButton.vue';
import type { GameKind } from '@shared/core/terms';

const StillLife = defineAsyncComponent(() => import('./StillLife.vue'));

const { kind } = defineProps<{ kind: GameKind; hotkey: string }>();
const app = useAppStore();
const id = useId();
const waiting = computed(() => app.inProgress.filter((game) => game.kind === kind));
</script>

<template>
  <div class="game-entry" :class="kind" :style="{ gridArea: kind }">
    <div class="seat">
      <div class="art" aria-hidden="true"><StillLife :kind="kind" /></div>
      <UiButton
        class="plate"
        :variant="kind === 'battle' ? 'primary' : 'secondary'"
        size="lg"
        :hotkey="hotkey"
        :to="START_PATHS[kind]"
        :aria-describedby="id"
      >
        {{ t(`common.games.${kind}`) }}
      </UiButton>
    </div>
    <p :id="id" class="flavour">{{ t(`menu.pitches.${kind}`) }}</p>
    <div class="waiting">
      <UiButton
        v-for="game in waiting"
        :key="game.mode"
        size="sm"
        :icon="IconResume"
        :hotkey="game === app.inProgress[0] ? 'c' : undefined"
        :to="playPath(game)"
      >
        {{ t(`menu.continue.${game.mode}`) }}
        <span class="sr-only">
          {{ t('menu.against', { game: t(`common.games.${kind}`), opponent: opponentName(kind, game.opponent) }) }}
        </span>
      </UiButton>
    </div>
  </div>
</template>

<style scoped>
.game-entry {
  position: relative;
  display: flex;
  flex-direction: column;
  align-items: center;
  gap: var(--space-2);
  min-width: 0;
  padding-top: 13.3rem;
  text-align: center;
}

.battle {
  padding-top: 14rem;
}

.seat {
  --lift: 0;
  position: relative;
}

.seat:hover,
.seat:focus-within {
  --lift: 1;
}

.art {
  position: absolute;
  bottom: 100%;
  left: 50%;
}

.plate {
  min-width: 14rem;
  font: 700 1.35rem var(--font-display);
}

.battle .plate {
  min-width: 19rem;
  min-height: 3.8rem;
  font-size: 1.8rem;
  font-weight: 800;
}

/* The picture above the plate is part of the link. */
.plate::before {
  content: '';
  position: absolute;
  inset: -11rem 0 100%;
}

.battle .plate::before {
  inset: -18rem -6rem 100%;
}

p {
  color: var(--text);
  font-size: 1.15rem;
  line-height: 1.2;
}

.waiting {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: var(--space-1) var(--space-2);
}

.waiting .ui-button {
  border-color: var(--brass);
  color: var(--heading);
}
</style>
