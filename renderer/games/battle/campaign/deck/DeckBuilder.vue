<script setup lang="ts">
import { computed, nextTick, useTemplateRef } from 'vue';
import { useDrag } from '@renderer/play/use-drag';
import { useKept } from '@renderer/ui/trail';
import type { Collection } from '@shared/battle/campaign/collection';
import type { CardId } from '@shared/battle/content/card';
import BattleCard from '../../cards/faces/BattleCard.vue';
import type { ChangeDeck } from '../collection/use-collection';
import CardZone from './CardZone.vue';
import ChosenCard from './ChosenCard.vue';
import type { Against } from './lane-standing';
import LaneStanding from './LaneStanding.vue';
import { useDeckChanges } from './use-deck-changes';
import { cardsIn, hasPages, zoneOf, type Zone } from './zones';

const ZONES: readonly Zone[] = ['deck', 'bench'];

const {
  collection,
  changeDeck,
  against = undefined,
} = defineProps<{ collection: Collection; changeDeck: ChangeDeck; against?: Against }>();
const root = useTemplateRef('root');
const chosen = useKept('chosen', cardsIn(collection.campaign, 'deck')[0]);
/** The page keys turn the chosen card's zone, unless only the other has pages. */
const keyed = computed(() =>
  [zoneOf(collection.campaign, chosen.value), ...ZONES].find((zone) => hasPages(collection.campaign, zone)),
);

const changes = useDeckChanges(() => collection, changeDeck);
const { drag, press } = useDrag<CardId>({
  drop(card, place) {
    if (isElsewhere(card, place)) void move(card);
  },
});
const target = computed(() => (drag.value && isElsewhere(drag.value.item, drag.value.over) ? drag.value.over : null));

function isElsewhere(card: CardId, place: string | null): boolean {
  return place !== null && place !== zoneOf(collection.campaign, card);
}

async function move(card: CardId): Promise<void> {
  const hadFocus = document.activeElement?.closest('[data-drop]');
  chosen.value = card;
  if (!(await changes.move(card)) || !hadFocus) return;
  await nextTick();
  root.value?.querySelector<HTMLElement>('[data-drop] [aria-current=true]')?.focus();
}
</script>

<template>
  <div ref="root" class="deck-builder">
    <div class="flex flex-col gap-3">
      <CardZone
        v-for="zone in ZONES"
        :key="zone"
        v-model="chosen"
        :zone="zone"
        :collection="collection"
        :dragged="drag?.item"
        :targeted="target === zone"
        :keyed="keyed === zone"
        @grab="(card, event) => press(event, card)"
        @move="move"
      />
    </div>
    <div class="flex flex-col gap-3">
      <ChosenCard :card="chosen" :collection="collection" @move="move(chosen)" />
      <LaneStanding :collection="collection" :against="against" @suggest="changes.suggest" />
    </div>
    <Teleport v-if="drag" to="body">
      <div
        class="held-card"
        :style="{ transform: `translate(${drag.x}px, ${drag.y}px) translate(-50%, -50%) rotate(4deg)` }"
      >
        <BattleCard :card="drag.item" decorative />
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
