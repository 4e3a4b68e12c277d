<script setup lang="ts">
import { computed } from 'vue';
import { keyCap } from '@renderer/ui/hotkeys';
import { LANES, type Lane, type TypedCard } from '@shared/battle/content/card';
import { isFarCorner } from '@shared/battle/effects/table-rules';
import type { SeenClash, ShownBattleEvent, Slot } from '@shared/battle/rules/model';
import { otherSide, type Side } from '@shared/core/terms';
import type { ValueName } from '../../cards/faces/card-look';
import { slotSpot, styleAt, type Spot } from '../common/geometry';
import { CARD_KEYS, LANE_KEYS } from '../common/keys';
import TableCard from '../common/TableCard.vue';
import CardFaces from './CardFaces.vue';

const { side, lane, placed, before, event, ended, vacant, calledFrom } = defineProps<{
  side: Side;
  lane: Lane;
  label: string;
  /** Null while it is hidden from the player. */
  card: TypedCard | null;
  placed: Slot;
  /** As it was before the event that is being played. */
  before: Slot;
  event: ShownBattleEvent | null;
  /** When the battle has ended every card is turned up. */
  ended: boolean;
  highlight: ValueName | null;
  playable: boolean;
  /** It can attack, or be attacked by the chosen card. */
  open: boolean;
  chosen: boolean;
  /** It has fallen, and a reserve can be called into its lane. */
  vacant: boolean;
  /** Where it comes from, while it is being called. */
  calledFrom: Spot | null;
}>();

function laneInClash({ by, from, to }: SeenClash, fighter: Side): Lane {
  return fighter === by ? from : to;
}

const clash = computed(() => (event?.type === 'clash' && laneInClash(event, side) === lane ? event : null));
const arriving = computed(() => event?.type === 'placed' && event.side === side);
const key = computed(() => (side === 'me' && !vacant ? CARD_KEYS : LANE_KEYS)[LANES.indexOf(lane)]);
const turning = computed(() => {
  if ((arriving.value || (calledFrom && !placed.faceUp)) && side === 'me') return 'down';
  return (event?.type === 'ended' ? !placed.faceUp : placed.faceUp && !before.faceUp) ? 'up' : null;
});
const style = computed(() => {
  const spot = slotSpot(side, lane);
  const foe = calledFrom ?? slotSpot(otherSide(side), clash.value ? laneInClash(clash.value, otherSide(side)) : lane);
  const toward = { '--foe-x': `${foe.x - spot.x}rem`, '--foe-y': `${foe.y - spot.y}rem` };
  return { ...styleAt(spot), ...toward, '--index': LANES.indexOf(lane) };
});
</script>

<template>
  <TableCard
    class="field-card at-spot"
    :class="[
      side,
      {
        open,
        vacant,
        arriving,
        called: calledFrom,
        revealed: event?.type === 'revealed',
        lunging: clash?.by === side,
        far: clash && isFarCorner(clash.from, clash.to),
        struck: clash && clash.by !== side,
      },
    ]"
    :style="style"
    :label="label"
    :playable="playable"
    :disabled="!open && !vacant"
    :chosen="side === 'me' && !vacant ? chosen : null"
    :hotkey="open ? key : undefined"
  >
    <CardFaces
      :card="card"
      :side="side"
      :lane="lane"
      :face-up="placed.faceUp || ended"
      :turning="turning"
      :destroyed="placed.destroyed"
      :breaking="placed.destroyed && !before.destroyed"
      :highlight="highlight"
      :vacant
    />
    <slot />
    <kbd v-if="open" class="table-key">{{ keyCap(key) }}</kbd>
  </TableCard>
</template>

<style scoped>
.field-card {
  width: 11rem;
  /* On a layer of its own, a card that moves or changes does not have the other five painted again. */
  will-change: transform;
  /* A layer that lies between pixels is blurred. */
  translate: round(var(--x) - 50%, 1px) round(var(--y) - 50%, 1px);
  transition: transform var(--smooth) var(--ease);
}

.me.open {
  touch-action: none;
}

.me.open:hover {
  transform: translateY(round(-0.3rem, 1px));
}

.me.open.chosen {
  box-shadow:
    0 0 0 0.25rem var(--brass-light),
    var(--glow);
  transform: translateY(round(-0.6rem, 1px));
}

.me.open.dragged {
  z-index: 5;
  cursor: grabbing;
  transform: translate(var(--drag-x), var(--drag-y)) scale(0.8);
  transition: none;
}

/* It steps back, so that its target can be read. */
.me.open.dragged.aiming {
  opacity: 0.25;
  transform: translate(var(--drag-x), var(--drag-y)) scale(0.35);
}

.them.open::before {
  content: '';
  position: absolute;
  inset: -0.4rem;
  border: 0.18rem dashed var(--brass-light);
  border-radius: 0.95rem;
}

.them.open:hover {
  transform: scale(1.03);
}

.lunging {
  z-index: 2;
  animation: lunge calc(560ms * var(--motion)) var(--lunge);
}

.lunging.far {
  animation-name: vault;
}

.revealed {
  --turn-at: calc(250ms + var(--index) * 140ms);
}

.called {
  --turn-at: 520ms;
  z-index: 4;
  animation: answer-call calc(520ms * var(--motion)) ease-in-out;
}

.called::after {
  content: '';
  position: absolute;
  inset: 0;
  border: 0.3rem solid var(--brass-light);
  border-radius: 0.8rem;
  opacity: 0;
  animation: land calc(380ms * var(--motion)) calc(480ms * var(--motion)) ease-out;
}

.struck {
  z-index: 1;
  animation: recoil calc(300ms * var(--motion)) var(--meet) ease-out;
}

.me.arriving {
  animation: step-back calc(450ms * var(--motion)) var(--ease) backwards;
}

.them.arriving {
  animation: slide-in calc(350ms * var(--motion)) calc(var(--index) * 90ms * var(--motion)) var(--ease) backwards;
}

@keyframes lunge {
  20% {
    transform: translate(calc(var(--foe-x) * -0.04), calc(var(--foe-y) * -0.04)) scale(1.04);
    animation-timing-function: ease-in;
  }

  46% {
    transform: translate(calc(var(--foe-x) * 0.5), calc(var(--foe-y) * 0.35)) scale(1.04);
    animation-timing-function: ease-out;
  }
}

/* Long Reach goes over the lane between, high above the table. */
@keyframes vault {
  24% {
    transform: translate(calc(var(--foe-x) * 0.25), calc(var(--foe-y) * 0.5)) scale(1.25)
      rotate(calc((1 - var(--index)) * 14deg));
    animation-timing-function: ease-in;
  }

  46% {
    transform: translate(calc(var(--foe-x) * 0.72), calc(var(--foe-y) * 0.6)) rotate(calc((1 - var(--index)) * 28deg));
    animation-timing-function: ease-out;
  }
}

@keyframes answer-call {
  from {
    transform: translate(var(--foe-x), var(--foe-y)) scale(0.49);
  }

  75% {
    transform: scale(1.1) rotate(-3deg);
  }
}

@keyframes land {
  from {
    opacity: 1;
  }

  to {
    transform: scale(1.22, 1.16);
  }
}

@keyframes recoil {
  25% {
    transform: translate(calc(var(--foe-x) * -0.05), calc(var(--foe-y) * -0.035)) rotate(2.5deg);
  }

  60% {
    transform: rotate(-1.5deg);
  }
}

@keyframes step-back {
  from {
    transform: translate(var(--pick-shift, 0), -13.1rem) scale(0.91);
  }
}

@keyframes slide-in {
  from {
    opacity: 0;
    transform: translateX(calc(-16rem - var(--index) * 14rem)) rotate(-30deg) scale(0.4);
  }
}
</style>
