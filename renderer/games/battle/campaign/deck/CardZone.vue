<script setup lang="ts">
import { computed, nextTick, useTemplateRef, watch } from 'vue';
import IconBench from '~icons/game-icons/locked-chest';
import { t } from '@renderer/i18n';
import { keyOf } from '@renderer/ui/keys';
import type { Collection } from '@shared/battle/campaign/collection';
import { MIN_DECK, type CardId } from '@shared/battle/content/card';
import { placeAfterKey } from '../collection/grid-keys';
import { usePages } from '../collection/use-pages';
import ZoneCard from './ZoneCard.vue';
import ZoneHeading from './ZoneHeading.vue';
import { cardsIn, gridOf, obstacleToLeaving, type Zone } from './zones';

const {
  zone,
  collection,
  dragged = undefined,
} = defineProps<{ zone: Zone; collection: Collection; dragged?: CardId; targeted: boolean; keyed: boolean }>();
defineEmits<{ grab: [card: CardId, event: PointerEvent]; move: [card: CardId] }>();
const chosen = defineModel<CardId>({ required: true });

const list = useTemplateRef('list');
const cards = computed(() => cardsIn(collection.campaign, zone));
const grid = computed(() => gridOf(collection.campaign, zone));
const pageSize = computed(() => grid.value.columns * grid.value.rows);
const { page, pageCount, shown } = usePages(() => cards.value, pageSize, zone);
const tabStop = computed(() => (shown.value.includes(chosen.value) ? chosen.value : shown.value[0]));
const emptyPlaces = computed(() => pageSize.value - shown.value.length);
const closed = computed(() => zone === 'bench' && collection.campaign.owned.length <= MIN_DECK);
const movable = computed(() => obstacleToLeaving(collection, zone) === null);

watch(
  () => cards.value.indexOf(chosen.value),
  (place) => {
    if (place >= 0) page.value = Math.floor(place / pageSize.value) + 1;
  },
);

async function steer(event: KeyboardEvent): Promise<void> {
  const place = placeAfterKey(keyOf(event), cards.value.indexOf(chosen.value), cards.value.length, grid.value.columns);
  if (place === null) return;
  event.preventDefault();
  chosen.value = cards.value[place];
  await nextTick();
  list.value?.querySelector<HTMLElement>('[aria-current=true]')?.focus();
}
</script>

<template>
  <section
    class="card-zone"
    :class="[zone === 'deck' ? 'is-deck felt rimmed' : 'well', { targeted, closed }]"
    :data-drop="zone"
    :aria-label="t(`deck.${zone}.title`)"
  >
    <ZoneHeading
      v-model="page"
      :zone="zone"
      :collection="collection"
      :count="cards.length"
      :page-count="pageCount"
      :keyed
    />
    <ul v-if="cards.length > 0" ref="list" :style="{ '--columns': grid.columns, '--rows': grid.rows }" @keydown="steer">
      <ZoneCard
        v-for="card in shown"
        :key="card"
        :card="card"
        :zone="zone"
        :chosen="card === chosen"
        :tab-stop="card === tabStop"
        :lifted="card === dragged"
        :movable="movable"
        @choose="chosen = card"
        @grab="$emit('grab', card, $event)"
        @move="$emit('move', card)"
      />
      <li v-for="place in emptyPlaces" :key="place" class="place" aria-hidden="true" />
    </ul>
    <p v-else class="empty muted">
      <IconBench aria-hidden="true" />
      {{ closed ? t('deck.bench.closed') : t('deck.bench.invite') }}
    </p>
  </section>
</template>

<style scoped>
.card-zone {
  display: flex;
  flex: 1 1 8.6rem;
  flex-direction: column;
  padding: var(--space-2) var(--space-4);
}

.is-deck {
  flex: 2.6 1 23rem;
}

.closed {
  flex: none;
  flex-direction: row;
  gap: var(--space-6);
}

.closed .empty {
  padding: 0;
}

.targeted {
  outline: 0.2rem dashed var(--accent);
  outline-offset: 0.1rem;
}

ul {
  container-type: size;
  display: grid;
  flex: 1;
  grid-template-columns: repeat(var(--columns), auto);
  place-content: space-evenly space-around;
  margin: 0;
  padding: 0;
  list-style: none;
}

ul > * {
  width: min(100cqw / var(--columns) - 0.5rem, (100cqh / var(--rows) - 0.8rem) * 5 / 7);
}

.place {
  aspect-ratio: 5 / 7;
  border: var(--hairline) solid var(--line-strong);
  border-radius: var(--radius-sm);
  opacity: 0.35;
}

.empty {
  display: flex;
  flex: 1;
  align-items: center;
  justify-content: center;
  gap: var(--space-5);
  padding: 0 6rem var(--space-4);
}

.empty svg {
  flex: none;
  font-size: 3.6rem;
}
</style>
