<script setup lang="ts">
import { computed, ref } from 'vue';
import IconDeck from '~icons/lucide/layers';
import { language, t } from '@renderer/i18n';
import { tAt } from '@renderer/play/words';
import UiBadge from '@renderer/ui/UiBadge.vue';
import UiButton from '@renderer/ui/UiButton.vue';
import UiDialog from '@renderer/ui/UiDialog.vue';
import { isTalent } from '@shared/battle/effects/kit';
import type { BattleView, ShownBattleEvent } from '@shared/battle/rules/model';
import { fieldInView, unseenCards } from '@shared/battle/rules/prospects';
import TermPlate from '../../cards/effects/TermPlate.vue';
import BattleCard from '../../cards/faces/BattleCard.vue';
import { foeName } from '../../cards/faces/card-text';
import { moodOf } from '../../cards/rivals/mood';
import { cardOf, handSizeOf } from '../common/frozen-cards';
import SideMedal from '../common/SideMedal.vue';
import { handWord } from '../common/words';
import { ownedNow } from '../exchange/prizes';
import CharmRing from './CharmRing.vue';
import { lineOf } from './lines';

const { view } = defineProps<{
  view: BattleView;
  event: ShownBattleEvent | null;
  thinking: boolean;
  playable: boolean;
}>();

const DOTS = ['0s', 'var(--quick)', 'var(--smooth)'];

const inspecting = ref(false);
const line = computed(() => lineOf(view, language.value));

const unseen = computed(() =>
  view.first ? unseenCards(fieldInView(view), view.setup.cards.them, view.clashes) : view.setup.cards.them,
);
</script>

<template>
  <div class="rival-panel grid gap-2 justify-items-center text-center wrap-anywhere">
    <CharmRing :view side="them" :event>
      <div class="portrait relative" :class="{ 'on-turn': view.turn === 'them' }">
        <SideMedal :view side="them" :mood="moodOf(view)" />
        <span v-if="thinking" class="thought absolute flex fades-in" aria-hidden="true"
          ><i v-for="wait in DOTS" :key="wait" :style="{ animationDelay: wait }"
        /></span>
      </div>
    </CharmRing>
    <h2>{{ foeName(view) }}</h2>
    <UiBadge v-if="!view.duo && !view.rows.me">{{ t(`common.levels.${view.setup.level}`) }}</UiBadge>
    <p v-if="line" :key="line" class="speech relative rounded rises-in flavour">{{ line }}</p>
    <UiButton
      v-if="!view.outcome"
      size="sm"
      :icon="IconDeck"
      :hotkey="playable ? 'k' : undefined"
      @click="inspecting = true"
    >
      {{ tAt(view, 'battle.deck.open') }}
    </UiButton>
    <UiDialog
      v-model:open="inspecting"
      size="xl"
      :title="tAt(view, 'battle.deck.title', { rival: foeName(view) })"
      :description="tAt(view, 'battle.deck.description', { count: handWord(handSizeOf(view, 'them')) })"
    >
      <!-- It takes the focus, or the first talent would open its note unasked. -->
      <ul
        tabindex="-1"
        :data-autofocus="view.setup.tableRules.includes('talents') || undefined"
        class="deck plain-list grid"
        :style="{ '--columns': Math.ceil(view.setup.theirDeck.length / 2) }"
      >
        <li v-for="id in view.setup.theirDeck" :key="id">
          <BattleCard :card="cardOf(view, 'them', id)" />
          <div class="under mt-1 flex flex-wrap gap-1 items-center justify-center">
            <TermPlate
              v-for="source in new Set(cardOf(view, 'them', id).talents?.filter(isTalent))"
              :key="source"
              :source
            />
            <UiBadge v-if="unseen.every((card) => card.id !== id)" tone="info">{{ t('battle.deck.seen') }}</UiBadge>
            <template v-if="view.setup.stakes">
              <UiBadge v-if="ownedNow(view).includes(id)">{{ t('collection.owned') }}</UiBadge>
              <UiBadge v-else-if="view.setup.stakes.captives.includes(id)" tone="bad">{{
                t('battle.deck.captive')
              }}</UiBadge>
              <UiBadge v-else tone="brass">{{ t('ladder.new') }}</UiBadge>
            </template>
          </div>
        </li>
      </ul>
    </UiDialog>
  </div>
</template>

<style scoped>
.portrait {
  /* Larger text takes its room from the portrait. */
  width: calc(10.5rem - (var(--text-scale) - 1) * 12rem);
  max-width: var(--widest-portrait, none);
  border-radius: 50%;
  transition: scale var(--smooth) var(--ease-pop);
}

.on-turn {
  box-shadow: var(--glow);
  scale: 1.07;
}

.speech {
  margin: var(--space-2) 0 var(--space-1);
  padding: var(--space-2) var(--space-3);
  background: var(--parchment);
  box-shadow: var(--shadow);
  color: var(--ink);
  font-size: calc(1.12 * var(--text-md));
  line-height: 1.2;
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
  top: 0;
  left: 75%;
  gap: 0.25rem;
  padding: 0.6rem 0.7rem;
  border-radius: 1rem 1rem 1rem 0.2rem;
  background: var(--parchment);
}

.thought i {
  width: 0.45rem;
  height: 0.45rem;
  border-radius: 50%;
  background: var(--ink);
  animation: ponder var(--slow) infinite alternate;
}

.deck {
  grid-template-columns: repeat(var(--columns), 11rem);
  gap: var(--space-4) var(--space-3);
  justify-content: space-evenly;
  outline: none;
}

.under {
  --picture: 1.3rem;
  --plate-gap: 0.25rem;
  --name-size: var(--text-sm);
}

@keyframes ponder {
  to {
    opacity: 0.25;
  }
}
</style>
