<script setup lang="ts">
import { t } from '@renderer/i18n';
import { guide } from '@renderer/ui/announce';
import { useHotkey } from '@renderer/ui/hotkeys';
import { keyOf } from '@renderer/ui/keys';
import { playSound } from '@renderer/ui/sound';
import { PLACES } from '@shared/yahtzee/model';
import TrayDie from './TrayDie.vue';
import { describeKeeping } from './words';

const { dice, choosable, closed, watched } = defineProps<{
  dice: readonly number[];
  rolling: readonly number[];
  advised?: readonly number[];
  /** Between turns, the dice that did not count. */
  dimmed?: readonly number[];
  choosable: boolean;
  /** Without the rail for kept dice, once the game is over. */
  closed?: boolean;
  watched?: boolean;
}>();
const kept = defineModel<readonly number[]>('kept', { required: true });

function toggle(toggled: number): void {
  playSound('hold');
  const places = PLACES.filter((place) => kept.value.includes(place) !== (place === toggled));
  kept.value = places;
  guide(describeKeeping(dice, places));
}

function moveFocus(event: KeyboardEvent): void {
  const key = keyOf(event);
  if (watched || !(event.target instanceof Element) || (key !== 'ArrowLeft' && key !== 'ArrowRight')) return;
  event.preventDefault();
  const neighbour = key === 'ArrowLeft' ? event.target.previousElementSibling : event.target.nextElementSibling;
  if (neighbour instanceof HTMLElement) neighbour.focus();
}

useHotkey(
  PLACES.map((place) => String(place + 1)),
  (key) => toggle(Number(key) - 1),
  { label: () => t('yahtzee.controls.choose'), offered: () => !watched && !closed, enabled: () => choosable },
);
</script>

<template>
  <div
    class="dice-tray parted flex justify-center"
    :class="{ 'is-closed': closed }"
    role="group"
    :aria-label="t('yahtzee.tray.label')"
    @keydown="moveFocus"
  >
    <TrayDie
      v-for="(face, place) in dice"
      :key="place"
      :place
      :face
      :kept="!closed && kept.includes(place)"
      :rolling="rolling.includes(place)"
      :advised="advised?.includes(place)"
      :dimmed="dimmed?.includes(place)"
      :choosable
      @toggle="toggle(place)"
    />
    <slot />
  </div>
</template>

<style scoped>
/* Sized by font-size: 1em is a die. The floor is where thrown dice land. */
.dice-tray {
  --floor: var(--tray-floor, 1.75em);
  padding: 0 0.12em 0.06em;
  border: 0.09em solid transparent;
  border-radius: 0.34em;
  background:
    linear-gradient(var(--brass-dark) 0 0) 0 var(--floor) / 100% 0.02em no-repeat padding-box,
    linear-gradient(transparent var(--floor), rgb(20 10 4 / 0.72) 0) padding-box,
    radial-gradient(ellipse 70% 60% at 50% 25%, #7a2230, #4a111c 70%, #300a12) padding-box,
    linear-gradient(170deg, var(--wood-light), var(--wood) 40%, var(--wood-light) 70%, var(--wood-dark)) border-box;
  box-shadow:
    inset 0 0 0 var(--hairline) var(--brass-dark),
    inset 0 0.08em 0.25em rgb(0 0 0 / 0.65),
    0 0.1em 0.3em rgb(0 0 0 / 0.55);
}

.is-closed {
  padding-bottom: 0;

  .tray-die {
    height: var(--floor);
  }

  :deep(.socket) {
    display: none;
  }
}
</style>
