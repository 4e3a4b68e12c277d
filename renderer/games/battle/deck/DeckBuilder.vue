<script setup lang="ts">
import { computed, nextTick, ref, useTemplateRef } from 'vue';
import type { CardId } from '@shared/battle/card';
import type { RivalId } from '@shared/battle/model';
import type { Collection } from '@shared/contract/player';
import BattleCard from '../cards/BattleCard.vue';
import CardZone from './CardZone.vue';
import ChosenCard from './ChosenCard.vue';
import LaneStanding from './LaneStanding.vue';
import { useCardDrag } from './use-card-drag';
import { useDeckChanges } from './use-deck-changes';
import { cardsIn, zoneOf, type Zone } from './zones';

const ZONES: readonly Zone[] = ['deck', 'bench'];

const { collection, against = undefined } = defineProps<{ collection: Collection; against?: RivalId }>();
const root = useTemplateRef('root');
const chosen = ref(cardsIn(collection.campaign, 'deck')[0]);

const changes = useDeckChanges(() => collection);
const { drag, grab } = useCardDrag((card, zone) => {
  if (zone !== zoneOf(collection.campaign, card)) void move(card);
});
const target = computed(() =>
  drag.value && drag.value.over !== zoneOf(collection.campaign, drag.value.card) ? drag.value.over : null,
);

async function move(card: CardId): Promise<void> {
  const hadFocus = document.activeElement?.closest('[data-zone]');
  chosen.value = card;
  if (!(await changes.move(card)) || !hadFocus) return;
  await nextTick();
  root.value?.querySelector<HTMLElement>('[data-zone] [aria-current=true]')?.focus();
}
</script>

<template>
  <div ref="root" class="deck-builder">
    <div class="column">
      <CardZone
        v-for="zone in ZONES"
        :key="zone"
        v-model="chosen"
        :zone="zone"
        :collection="collection"
        :dragged="drag?.card"
        :targeted="target === zone"
        @grab="grab"
        @move="move"
      />
    </div>
    <div class="column">
      <ChosenCard :card="chosen" :collection="collection" @move="move(chosen)" />
      <LaneStanding :collection="collection" :against="against" @suggest="changes.suggest" />
    </div>
    <Teleport v-if="drag" to="body">
      <div
        class="held-card"
        :style="{ transform: `translate(${drag.x}px, ${drag.y}px) translate(-50%, -50%) rotate(4deg)` }"
      >
        <BattleCard :card="drag.card" decorative />
      </div>
    </Teleport>
  </div>
</template>

<style scoped>
.deck-builder {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / 1fr 23rem;
  gap: var(--space-4);
  min-height: 0;
  max-height: 52rem;
}

.column {
  display: flex;
  flex-direction: column;
  gap: var(--space-3);
}

.held-card {
  position: fixed;
  z-index: 50;
  top: 0;
  left: 0;
  width: 8.4rem;
  border-radius: var(--radius);
  box-shadow: var(--shadow-lg);
  pointer-events: none;
}
</style>
