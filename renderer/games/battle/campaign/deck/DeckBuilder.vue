<script setup lang="ts">
import { computed, nextTick, useTemplateRef, watch } from 'vue';
import { t } from '@renderer/i18n';
import { useDrag } from '@renderer/play/use-drag';
import { attempt } from '@renderer/state';
import { announce } from '@renderer/ui/announce';
import { playSound } from '@renderer/ui/sound';
import { toast } from '@renderer/ui/toasts';
import { useKept } from '@renderer/ui/trail';
import UiButton from '@renderer/ui/UiButton.vue';
import UiPanel from '@renderer/ui/UiPanel.vue';
import { deckOf } from '@shared/battle/campaign/campaign';
import type { Collection } from '@shared/battle/campaign/collection';
import type { CardId } from '@shared/battle/content/card';
import BattleCard from '../../cards/faces/BattleCard.vue';
import { cardName, rivalName } from '../../cards/faces/card-text';
import CardRecord from '../collection/CardRecord.vue';
import TalentNote from '../collection/TalentNote.vue';
import type { Against } from '../ladder/house-choice';
import CardZone from './CardZone.vue';
import LaneStanding from './LaneStanding.vue';
import { cardsIn, hasPages, obstacleToLeaving, zoneOf, type Zone } from './zones';

const ZONES: readonly Zone[] = ['deck', 'bench'];

const { collection, talent } = defineProps<{ collection: Collection; talent: string | null }>();
const emit = defineEmits<{ changed: [collection: Collection] }>();
const root = useTemplateRef('root');
const chosen = useKept('chosen', cardsIn(collection.campaign, 'deck')[0]);
const chosenZone = computed(() => zoneOf(collection.campaign, chosen.value));
const obstacle = computed(() => obstacleToLeaving(collection, chosenZone.value));
/** The page keys turn the chosen card's zone, unless only the other has pages. */
const keyed = computed(() => [chosenZone.value, ...ZONES].find((zone) => hasPages(collection.campaign, zone, talent)));

watch(
  () => ZONES.flatMap((zone) => cardsIn(collection.campaign, zone, talent)),
  (shown) => shown.includes(chosen.value) || (chosen.value = shown.at(0) ?? chosen.value),
);

const { drag, press } = useDrag<CardId>({
  drop(card, place) {
    if (isElsewhere(card, place)) void move(card);
  },
});
const target = computed(() => (drag.value && isElsewhere(drag.value.item, drag.value.over) ? drag.value.over : null));

function isElsewhere(card: CardId, place: string | null): boolean {
  return place !== null && place !== zoneOf(collection.campaign, card);
}

let lastChange = Promise.resolve(true);

/** Tells whether it was saved. Changes wait their turn, so that each of two quick ones starts from the other's deck. */
function changeDeck(change: (deck: readonly CardId[]) => readonly CardId[]): Promise<boolean> {
  lastChange = lastChange.then(async () => {
    const result = await attempt('collection.setDeck', { deck: change(deckOf(collection.campaign)) });
    if (result.ok) emit('changed', result.value);
    await nextTick();
    return result.ok;
  });
  return lastChange;
}

/** From the deck to the bench, or back. */
async function move(card: CardId): Promise<void> {
  const hadFocus = document.activeElement?.closest('[data-drop]');
  chosen.value = card;
  if (obstacle.value) return void toast(t(`deck.obstacles.${obstacle.value}`));
  const from = chosenZone.value;
  const added = from === 'bench' ? [card] : [];
  if (!(await changeDeck((deck) => [...deck.filter((id) => id !== card), ...added]))) return;
  playSound('place');
  announce(t(`deck.${from}.left`, { card: cardName(card) }));
  if (hadFocus) root.value?.querySelector<HTMLElement>('[data-drop] [aria-current=true]')?.focus();
}

async function suggest({ rivalId, houseRules }: Against): Promise<void> {
  const suggested = await attempt('collection.suggestDeck', { rivalId, houseRules });
  if (!suggested.ok) return;
  const rival = rivalName(rivalId);
  const deck = deckOf(collection.campaign);
  if (deck.length === suggested.value.length && deck.every((id) => suggested.value.includes(id))) {
    toast(t('deck.alreadyBest', { rival }));
  } else if (await changeDeck(() => suggested.value)) {
    playSound('deal');
    toast(t('deck.suggested', { rival }), { tone: 'good' });
  }
}
</script>

<template>
  <div ref="root" class="deck-builder side-by-side">
    <div class="flex flex-col gap-3">
      <CardZone
        v-for="zone in ZONES"
        :key="zone"
        v-model="chosen"
        :zone
        :collection
        :talent
        :dragged="drag?.item"
        :targeted="target === zone"
        :keyed="keyed === zone"
        @grab="(card, event) => press(event, card)"
        @move="move"
      />
    </div>
    <div class="flex flex-col gap-3">
      <UiPanel class="chosen-card grid items-center gap-3 p-4" :aria-label="t('deck.chosen')">
        <BattleCard class="shadow-md" :card="chosen" />
        <CardRecord :card="chosen" :collection />
        <TalentNote class="col-span-full text-xs" :card="chosen" />
        <p v-if="obstacle" class="obstacle muted col-span-full content-center text-xs text-center text-balance">
          {{ t(`deck.obstacles.${obstacle}`) }}
        </p>
        <UiButton v-else class="col-span-full" hotkey="b" silent @click="move(chosen)">{{
          t(`deck.${chosenZone}.move`)
        }}</UiButton>
      </UiPanel>
      <LaneStanding :collection @suggest="suggest" />
    </div>
    <Teleport v-if="drag" to="body">
      <div
        class="held-card rounded pointer-events-none"
        :style="{ transform: `translate(${drag.x}px, ${drag.y}px) translate(-50%, -50%) rotate(4deg)` }"
      >
        <BattleCard :card="drag.item" decorative />
      </div>
    </Teleport>
  </div>
</template>

<style scoped>
.deck-builder {
  grid-template-columns: 1fr 23rem;
}

.chosen-card {
  grid-template-columns: 7.6rem minmax(0, 1fr);
}

/* Room for the longest sentence, so that the button below stays where it is. */
.talent-note {
  min-height: 4lh;
}

.obstacle {
  min-height: 2.5rem;
  line-height: 1.2;
}

.held-card {
  position: fixed;
  z-index: 50;
  top: 0;
  left: 0;
  width: 8.4rem;
  box-shadow: var(--shadow-lg);
}
</style>
