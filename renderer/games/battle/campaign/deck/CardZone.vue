<script setup lang="ts">
import { computed, nextTick, useTemplateRef, watch } from 'vue';
import IconBench from '~icons/game-icons/locked-chest';
import IconDown from '~icons/lucide/arrow-down';
import IconUp from '~icons/lucide/arrow-up';
import IconPrevious from '~icons/lucide/chevron-left';
import IconNext from '~icons/lucide/chevron-right';
import IconFrozen from '~icons/lucide/lock';
import { t } from '@renderer/i18n';
import { playPath } from '@renderer/play/places';
import { isPress, keyOf } from '@renderer/ui/keys';
import UiButton from '@renderer/ui/UiButton.vue';
import type { Collection } from '@shared/battle/campaign/collection';
import { MIN_DECK, type CardId } from '@shared/battle/content/card';
import { cardName } from '../../cards/faces/card-text';
import { placeAfterKey, usePages } from '../collection/card-grid';
import CardButton from '../collection/CardButton.vue';
import { cardsIn, gridOf, obstacleToLeaving, type Zone } from './zones';

const { zone, collection, talent } = defineProps<{
  zone: Zone;
  collection: Collection;
  talent: string | null;
  dragged?: CardId;
  targeted: boolean;
  /** The page keys turn this zone. */
  keyed: boolean;
}>();
const emit = defineEmits<{ grab: [card: CardId, event: PointerEvent]; move: [card: CardId] }>();
const chosen = defineModel<CardId>({ required: true });

const list = useTemplateRef('list');
const cards = computed(() => cardsIn(collection.campaign, zone, talent));
const count = computed(() => cardsIn(collection.campaign, zone).length);
const grid = computed(() => gridOf(collection.campaign, zone));
const pageSize = computed(() => grid.value.columns * grid.value.rows);
const { page, pageCount, shown } = usePages(() => cards.value, pageSize, zone);
const tabStop = computed(() => (shown.value.includes(chosen.value) ? chosen.value : shown.value[0]));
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

function moveByKey(card: CardId, event: KeyboardEvent): void {
  if (!isPress(keyOf(event))) return;
  event.preventDefault();
  emit('move', card);
}
</script>

<template>
  <section
    class="card-zone flex flex-col"
    :class="[zone === 'deck' ? 'is-deck felt rimmed' : 'well', { targeted, closed }]"
    :data-drop="zone"
    :aria-label="t(`deck.${zone}.title`)"
  >
    <div class="heading flex items-center gap-3">
      <h2>{{ t(`deck.${zone}.title`) }}</h2>
      <p class="number muted flex-1">
        {{ t(talent && count > 0 ? 'deck.matching' : 'deck.count', { shown: cards.length, count }, count) }}
      </p>
      <UiButton
        v-if="collection.frozen && zone === 'deck'"
        size="sm"
        :icon="IconFrozen"
        :to="playPath({ kind: 'battle', mode: 'regular' })"
        >{{ t('deck.finishBattle') }}</UiButton
      >
      <template v-if="pageCount > 1">
        <UiButton
          size="sm"
          :icon="IconPrevious"
          :label="t(`deck.${zone}.previous`)"
          :hotkey="keyed ? 'PageUp' : undefined"
          repeatable
          :busy="page === 1"
          @click="page--"
        />
        <span class="number">{{ t('deck.page', { page, count: pageCount }) }}</span>
        <UiButton
          size="sm"
          :icon="IconNext"
          :label="t(`deck.${zone}.next`)"
          :hotkey="keyed ? 'PageDown' : undefined"
          repeatable
          :busy="page === pageCount"
          @click="page++"
        />
      </template>
    </div>
    <ul
      v-if="count > 0"
      ref="list"
      class="plain-list grid flex-1"
      :style="{ '--columns': grid.columns, '--rows': grid.rows }"
      @keydown="steer"
    >
      <li
        v-for="card in shown"
        :key="card"
        class="relative rises-in"
        :class="{ chosen: card === chosen, lifted: card === dragged }"
      >
        <CardButton
          :card
          :aria-current="card === chosen"
          :tabindex="card === tabStop ? 0 : -1"
          @focus="chosen = card"
          @click="chosen = card"
          @pointerdown="emit('grab', card, $event)"
          @keydown="moveByKey(card, $event)"
        />
        <UiButton
          v-if="movable"
          class="mover absolute"
          size="sm"
          silent
          tabindex="-1"
          :icon="zone === 'deck' ? IconDown : IconUp"
          :label="t(`deck.${zone}.moveCard`, { card: cardName(card) })"
          @click="emit('move', card)"
        />
      </li>
      <li v-for="place in pageSize - shown.length" :key="place" class="place outlined-strong" aria-hidden="true" />
    </ul>
    <p v-else class="empty muted flex flex-1 items-center justify-center gap-5">
      <IconBench aria-hidden="true" />
      {{ closed ? t('deck.bench.closed') : t('deck.bench.invite') }}
    </p>
  </section>
</template>

<style scoped>
.card-zone {
  flex: 1 1 8.6rem;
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
  grid-template-columns: repeat(var(--columns), auto);
  place-content: space-evenly space-around;
}

ul > * {
  width: min(100cqw / var(--columns) - 0.5rem, (100cqh / var(--rows) - 0.8rem) * 5 / 7);
}

.place {
  aspect-ratio: 5 / 7;
  border-radius: var(--radius-sm);
  opacity: 0.35;
}

.empty {
  padding: 0 6rem var(--space-4);
}

.empty svg {
  font-size: 3.6rem;
}

.heading {
  min-height: 2.1rem;
}

.card-button {
  cursor: grab;
  touch-action: none;
}

.chosen .card-button:not(:focus-visible) {
  outline: 0.18rem solid var(--accent);
  outline-offset: 0.12rem;
}

.lifted {
  opacity: 0.3;
}

/* Over the art, clear of the values and the name. */
.mover {
  top: 42%;
  right: -0.35rem;
  border-radius: 50%;
  opacity: 0;
  pointer-events: none;
}

li:is(:hover, .chosen) .mover {
  opacity: 1;
  pointer-events: auto;
}
</style>
