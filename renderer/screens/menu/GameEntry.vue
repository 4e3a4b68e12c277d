<script setup lang="ts">
import { computed, useId } from 'vue';
import IconEnding from '~icons/lucide/eye';
import IconResume from '~icons/lucide/play';
import IconDuo from '~icons/lucide/users';
import { manifestOf, MENU_KINDS, opponentName } from '@renderer/games';
import { t, tForVariant } from '@renderer/i18n';
import { endingPath, playPath } from '@renderer/play/places';
import { gameName, otherDay } from '@renderer/play/words';
import { useAppStore } from '@renderer/state';
import UiButton from '@renderer/ui/UiButton.vue';
import type { GameListing } from '@shared/contract/player';
import type { GameKind } from '@shared/games';

const { kind } = defineProps<{ kind: GameKind; hotkey: string }>();
const app = useAppStore();
const id = useId();
const waiting = computed(() => app.inProgress.filter((game) => game.kind === kind));
const latest = computed(() => app.inProgress.find((game) => MENU_KINDS.includes(game.kind)));
const unseen = computed(() => app.unseenEndings.filter((game) => game.kind === kind));

// A game for two that is waiting takes its place, and leads there too.
const duoPath = computed(() => !waiting.value.some(({ mode }) => mode === 'duo') && manifestOf(kind).duoPath);

function continueLabel({ mode, variant, dailyDate }: GameListing): string {
  const day = mode === 'daily' && otherDay(dailyDate, app.today);
  return day ? t('menu.continue.otherDay', { day }) : tForVariant({ kind, variant }, `menu.continue.${mode}`);
}

function against({ mode, opponent }: GameListing): string {
  if (mode === 'duo') return gameName(kind);
  return t('menu.against', { game: gameName(kind), opponent: opponentName(kind, opponent) });
}
</script>

<template>
  <div class="game-entry flex flex-col items-center gap-2 flex-1" :class="{ main: kind === 'battle' }">
    <div class="seat relative">
      <div class="art" aria-hidden="true"><slot /></div>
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
    <p :id="id" class="flavour">{{ t(`${kind}.pitch`) }}</p>
    <div class="waiting flex flex-wrap justify-center">
      <UiButton
        v-for="game in waiting"
        :key="playPath(game)"
        size="sm"
        :icon="IconResume"
        :hotkey="game === latest ? 'c' : undefined"
        :to="playPath(game)"
      >
        {{ continueLabel(game) }} <span class="sr-only">{{ against(game) }}</span>
      </UiButton>
      <UiButton v-for="game in unseen" :key="game.gameId" size="sm" :icon="IconEnding" :to="endingPath(game)">
        {{ t('menu.seeEnding') }} <span class="sr-only">{{ against(game) }}</span>
      </UiButton>
      <UiButton
        v-if="duoPath"
        variant="ghost"
        size="sm"
        :icon="IconDuo"
        :to="duoPath"
        :aria-description="gameName(kind)"
      >
        {{ t('common.modes.duo') }}
      </UiButton>
    </div>
  </div>
</template>

<style scoped>
.game-entry {
  position: relative;
  min-width: 14.5rem;
  padding-top: 13.3rem;
  text-align: center;
}

.main {
  flex: 0 1 32rem;
  padding-top: 14rem;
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

.main .plate {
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

.main .plate::before {
  inset: -18rem -6rem 100%;
}

p {
  color: var(--text);
  font-size: 1.15rem;
  line-height: 1.2;
}

.waiting {
  gap: var(--space-1) var(--space-2);
}

/* The table has room for two rows. The pitch, which sells a game that is already being played, gives up its own. */
p:has(+ .waiting > :nth-child(2)) {
  display: none;
}

.waiting:has(> :nth-child(4)) :deep(.ui-button-icon) {
  display: none;
}

.waiting:has(> :nth-child(4)) .ui-button {
  padding-inline: 0.45em;
  font-size: min(1.06 * var(--text-sm), 1rem);
}

.waiting .ui-button:not(.is-ghost) {
  border-color: var(--brass);
  color: var(--heading);
}

@keyframes lay-out {
  from {
    opacity: 0;
    transform: none;
  }
}
</style>
