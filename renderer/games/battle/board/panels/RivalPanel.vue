<script setup lang="ts">
import { computed, ref } from 'vue';
import IconDeck from '~icons/lucide/layers';
import { language, t } from '@renderer/i18n';
import { tAt } from '@renderer/play/words';
import UiBadge from '@renderer/ui/UiBadge.vue';
import UiButton from '@renderer/ui/UiButton.vue';
import type { BattleView, ShownBattleEvent } from '@shared/battle/rules/model';
import { foeName } from '../../cards/faces/card-text';
import SideMedal from '../common/SideMedal.vue';
import CharmRing from './CharmRing.vue';
import DeckDialog from './DeckDialog.vue';
import { lineOf } from './lines';
import StandingCards from './StandingCards.vue';

const { view } = defineProps<{
  view: BattleView;
  event: ShownBattleEvent | null;
  thinking: boolean;
  playable: boolean;
}>();

const inspecting = ref(false);
const line = computed(() => lineOf(view, language.value));
</script>

<template>
  <div class="rival-panel grid gap-2 justify-items-center text-center wrap-anywhere">
    <CharmRing :view side="them" :event>
      <div class="portrait" :class="{ 'on-turn': view.turn === 'them' }">
        <SideMedal :view side="them" />
        <span v-if="thinking" class="thought" aria-hidden="true"><i /><i /><i /></span>
      </div>
    </CharmRing>
    <h2>{{ foeName(view) }}</h2>
    <div class="flex gap-3 items-center">
      <UiBadge v-if="!view.duo">{{ t(`common.levels.${view.setup.level}`) }}</UiBadge>
      <StandingCards v-if="view.rows.them" :view side="them" />
    </div>
    <p v-if="line" :key="line" class="speech flavour">{{ line }}</p>
    <p v-else-if="!view.duo" class="manner flavour muted">{{ t(`cards.rivals.${view.setup.rivalId}.manner`) }}</p>
    <UiButton size="sm" :icon="IconDeck" :hotkey="playable ? 'k' : undefined" @click="inspecting = true">
      {{ tAt(view, 'battle.deck.open') }}
    </UiButton>
    <DeckDialog v-model:open="inspecting" :view="view" />
  </div>
</template>

<style scoped>
.portrait {
  position: relative;
  /* Larger text takes its room from the portrait. */
  width: calc(8.5rem - (var(--text-scale) - 1) * 12rem);
  max-width: var(--widest-portrait, none);
  border-radius: 50%;
  transition: scale var(--smooth) var(--ease-pop);
}

.on-turn {
  box-shadow: var(--glow);
  scale: 1.07;
}

.manner {
  margin: var(--space-1) 0;
  font-size: calc(1.08 * var(--text-md));
  line-height: 1.2;
  text-wrap: balance;
}

.speech {
  position: relative;
  margin: var(--space-2) 0 var(--space-1);
  padding: var(--space-2) var(--space-3);
  border-radius: var(--radius);
  background: var(--parchment);
  box-shadow: var(--shadow);
  color: var(--ink);
  font-size: calc(1.12 * var(--text-md));
  line-height: 1.2;
  animation: rise-in var(--smooth) var(--ease);
}

.speech::before {
  content: '';
  position: absolute;
  bottom: calc(100% - 1px);
  left: calc(50% - 0.6rem);
  width: 1.2rem;
  height: 0.6rem;
  background: inherit;
  clip-path: polygon(50% 0, 100% 100%, 0 100%);
}

.thought {
  position: absolute;
  top: 0;
  left: 75%;
  display: flex;
  gap: 0.25rem;
  padding: 0.6rem 0.7rem;
  border-radius: 1rem 1rem 1rem 0.2rem;
  background: var(--parchment);
  animation: fade-in var(--smooth);
}

.thought i {
  width: 0.45rem;
  height: 0.45rem;
  border-radius: 50%;
  background: var(--ink);
  animation: ponder var(--slow) infinite alternate;
}

.thought i:nth-child(2) {
  animation-delay: var(--quick);
}

.thought i:nth-child(3) {
  animation-delay: var(--smooth);
}

@keyframes ponder {
  to {
    opacity: 0.25;
  }
}
</style>
