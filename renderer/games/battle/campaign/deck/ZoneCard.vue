<script setup lang="ts">
import IconDown from '~icons/lucide/arrow-down';
import IconUp from '~icons/lucide/arrow-up';
import { t } from '@renderer/i18n';
import { isPress, keyOf } from '@renderer/ui/keys';
import UiButton from '@renderer/ui/UiButton.vue';
import type { CardId } from '@shared/battle/content/card';
import { cardName } from '../../cards/faces/card-text';
import CardButton from '../collection/CardButton.vue';
import type { Zone } from './zones';

defineProps<{ card: CardId; zone: Zone; chosen: boolean; tabStop: boolean; lifted: boolean; movable: boolean }>();
const emit = defineEmits<{ choose: []; grab: [event: PointerEvent]; move: [] }>();

function moveByKey(event: KeyboardEvent): void {
  if (!isPress(keyOf(event))) return;
  event.preventDefault();
  emit('move');
}
</script>

<template>
  <li class="zone-card" :class="{ chosen, lifted }">
    <CardButton
      class="card"
      :card="card"
      :aria-current="chosen"
      :tabindex="tabStop ? 0 : -1"
      @focus="$emit('choose')"
      @click="$emit('choose')"
      @pointerdown="$emit('grab', $event)"
      @keydown="moveByKey"
    />
    <UiButton
      v-if="movable"
      class="mover"
      size="sm"
      silent
      tabindex="-1"
      :icon="zone === 'deck' ? IconDown : IconUp"
      :label="t(`deck.${zone}.moveCard`, { card: cardName(card) })"
      @click="$emit('move')"
    />
  </li>
</template>

<style scoped>
.zone-card {
  position: relative;
  animation: rise-in var(--smooth) var(--ease);
}

.card {
  cursor: grab;
  touch-action: none;
}

.chosen .card:not(:focus-visible) {
  outline: 0.18rem solid var(--accent);
  outline-offset: 0.12rem;
}

.lifted {
  opacity: 0.3;
}

/* Over the art, clear of the values and the name. */
.mover {
  position: absolute;
  top: 42%;
  right: -0.35rem;
  border-radius: 50%;
  opacity: 0;
  pointer-events: none;
}

.zone-card:is(:hover, .chosen) .mover {
  opacity: 1;
  pointer-events: auto;
}
</style>
