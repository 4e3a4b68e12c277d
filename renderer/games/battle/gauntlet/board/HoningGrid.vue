<script setup lang="ts">
import IconDefend from '~icons/lucide/shield';
import IconAttack from '~icons/lucide/sword';
import { t } from '@renderer/i18n';
import { keyCap, useHotkey } from '@renderer/ui/hotkeys';
import { LANES } from '@shared/battle/content/card';
import { honablePlaces, valueAt } from '@shared/battle/gauntlet/deck';
import { VALUE_PLACES, type ValuePlace } from '@shared/battle/gauntlet/limits';
import type { RunCard } from '@shared/battle/gauntlet/model';
import { valueName } from '../road/words';

const { card, highest, active } = defineProps<{
  card: RunCard;
  values: readonly ValuePlace[];
  amount: number;
  highest: number;
  active: boolean;
}>();
const emit = defineEmits<{ toggle: [place: ValuePlace] }>();

/** They lie on the keyboard as the values do on a card. */
const KEYS = ['q', 'w', 'e', 'a', 's', 'd'];

const isOpen = (place: ValuePlace): boolean => active && honablePlaces(card, highest).includes(place);

function toggle(place: ValuePlace): void {
  if (isOpen(place)) emit('toggle', place);
}

useHotkey(KEYS, (key) => toggle(KEYS.indexOf(key)), { label: () => t('gauntlet.keys.values') });
</script>

<template>
  <div class="honing-grid" role="group" :aria-label="t('gauntlet.offer.values')">
    <button
      v-for="place in VALUE_PLACES"
      :key="place"
      class="relative grid items-center justify-between outlined-strong rounded"
      type="button"
      :aria-pressed="values.includes(place)"
      :aria-disabled="!isOpen(place)"
      :aria-keyshortcuts="KEYS[place]"
      @click="toggle(place)"
    >
      <span class="sr-only">{{ valueName(place) }},</span>
      <component :is="place < LANES.length ? IconAttack : IconDefend" aria-hidden="true" />
      <kbd aria-hidden="true">{{ keyCap(KEYS[place]) }}</kbd>
      <span class="number col-span-full"
        >{{ valueAt(card, place) }}<small v-if="values.includes(place)">+{{ amount }}</small></span
      >
    </button>
  </div>
</template>

<style scoped>
.honing-grid {
  display: grid;
  grid-template-columns: repeat(3, 1fr);
  gap: 0.35rem;
}

button {
  grid-template-columns: auto auto;
  padding: 0.25rem 0.35rem;
  background: var(--surface);
  font-size: 0.95rem;
  cursor: pointer;
}

[aria-pressed='true'] {
  background: var(--brass-fill);
  color: var(--on-brass);
}

[aria-disabled='true'] {
  cursor: default;
  opacity: 0.55;
}

.number {
  width: 4.6rem;
  font-size: 1.9rem;
  line-height: 1.1;
}

small {
  font-size: 0.65em;
}
</style>
