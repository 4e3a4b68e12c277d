<script setup lang="ts">
import { useId } from 'vue';
import { manifestOf } from '@renderer/games';
import { t } from '@renderer/i18n';
import { gameName } from '@renderer/play/words';
import UiButton from '@renderer/ui/UiButton.vue';
import type { GameKind } from '@shared/games';

defineProps<{ kind: GameKind; hotkey: string }>();
const id = useId();
</script>

<template>
  <div class="game-entry flex flex-col items-center gap-2 flex-1" :class="kind">
    <div class="seat relative">
      <div class="art" aria-hidden="true"><slot name="art" /></div>
      <UiButton
        class="plate"
        :variant="kind === 'battle' ? 'primary' : 'secondary'"
        size="lg"
        :hotkey="hotkey"
        :to="manifestOf(kind).startPath"
        :aria-describedby="id"
      >
        {{ gameName(kind) }}
      </UiButton>
    </div>
    <p :id="id" class="flavour">
      <slot>{{ t(`${kind}.pitch`) }}</slot>
    </p>
  </div>
</template>

<style scoped>
.game-entry {
  position: relative;
  min-width: 14.5rem;
  padding-top: 14rem;
  text-align: center;
}

.battle {
  flex: 0 1 32rem;
}

/* The two ways to battle share the middle. */
.gauntlet,
.battle:has(~ .gauntlet) {
  flex: 0 0 21rem;
}

.battle:has(~ .gauntlet) .art > :deep(.fanned) {
  --above: 1.5rem;
  --spread: 3.5deg;
}

.seat {
  --lift: 0;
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

.art > :deep(*) {
  position: absolute;
  pointer-events: none;
  transition: transform var(--smooth) var(--ease);
  animation: lay-out var(--slow) var(--ease);
}

.plate {
  min-width: 14rem;
  font: 700 1.35rem var(--font-display);
}

.battle:not(:has(~ .gauntlet)) .plate {
  min-width: 19rem;
  min-height: 3.6rem;
  font-size: 1.8rem;
  font-weight: 800;
}

/* The picture above the plate is part of the link. */
.plate::before {
  content: '';
  position: absolute;
  inset: -11rem 0 100%;
}

.battle:not(:has(~ .gauntlet)) .plate::before {
  inset: -18rem -6rem 100%;
}

p {
  color: var(--text);
  font-size: 1.15rem;
  line-height: 1.2;
}

@keyframes lay-out {
  from {
    opacity: 0;
    transform: none;
  }
}
</style>
