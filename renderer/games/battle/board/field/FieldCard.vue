<script setup lang="ts">
import { computed } from 'vue';
import IconBroken from '~icons/game-icons/broken-shield';
import { t } from '@renderer/i18n';
import { keyCap } from '@renderer/ui/hotkeys';
import { LANES, type Lane } from '@shared/battle/content/card';
import { isFarCorner } from '@shared/battle/effects/table-rules';
import type { SeenClash, ShownBattleEvent, Slot } from '@shared/battle/rules/model';
import { otherSide, type Side } from '@shared/core/terms';
import BattleCard from '../../cards/faces/BattleCard.vue';
import type { ShownCard, ValueName } from '../../cards/faces/card-look';
import CardBack from '../../cards/faces/CardBack.vue';
import CardReadout from '../../cards/faces/CardReadout.vue';
import { slotSpot, styleAt, styleFrom, type Spot } from '../common/geometry';
import { CARD_KEYS, LANE_KEYS } from '../common/keys';
import TableCard from '../common/TableCard.vue';

const { side, lane, placed, before, event, ended, vacant, origin } = defineProps<{
  side: Side;
  lane: Lane;
  label: string;
  /** Null while it is hidden from the player. */
  card: ShownCard | null;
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
  /** Where it comes from, while it is being called or moved. */
  origin: Spot | null;
}>();

function laneInClash({ by, from, to }: SeenClash, fighter: Side): Lane {
  return fighter === by ? from : to;
}

const clash = computed(() => (event?.type === 'clash' && laneInClash(event, side) === lane ? event : null));
const fighting = computed(() => {
  if (!clash.value) return null;
  return clash.value.by === side ? { lunging: true, far: isFarCorner(clash.value.from, clash.value.to) } : 'struck';
});
const arriving = computed(() => event?.type === 'placed' && event.side === side);
const faceUp = computed(() => placed.faceUp || ended);
/** It is destroyed by the event that is being played. */
const breaking = computed(() => placed.destroyed && !before.destroyed);
const motion = computed(() => {
  if (origin) return event?.type === 'called' ? 'called' : 'sliding';
  if (before.destroyed && !placed.destroyed) return 'rising';
  return placed.marks !== before.marks && 'marked';
});
const key = computed(() => (side === 'me' && !vacant ? CARD_KEYS : LANE_KEYS)[LANES.indexOf(lane)]);
const turning = computed(() => {
  if ((arriving.value || (motion.value === 'called' && !placed.faceUp)) && side === 'me') return 'down';
  return (event?.type === 'ended' ? !placed.faceUp : placed.faceUp && !before.faceUp) ? 'up' : null;
});
const style = computed(() => {
  const spot = slotSpot(side, lane);
  const foe = slotSpot(otherSide(side), clash.value ? laneInClash(clash.value, otherSide(side)) : lane);
  const toward = { '--foe-x': `${foe.x - spot.x}rem`, '--foe-y': `${foe.y - spot.y}rem` };
  return { ...styleAt(spot), ...toward, ...styleFrom(origin ?? spot, spot), '--index': LANES.indexOf(lane) };
});
</script>

<template>
  <TableCard
    class="field-card at-spot"
    :class="[side, { open, vacant, arriving, revealed: event?.type === 'revealed' }, fighting, motion]"
    :style
    :label
    :playable
    :disabled="!open && !vacant"
    :chosen="side === 'me' && !vacant ? chosen : null"
    :hotkey="open ? key : undefined"
    :tells="event || vacant ? null : card"
  >
    <span v-if="placed.vacated" class="vacated absolute inset-0 rounded">
      <span v-if="!vacant" class="wreck card-label absolute-center sunken muted nowrap">{{
        t('field.reserve.empty')
      }}</span>
    </span>
    <span v-else class="card-faces absolute inset-0" :class="{ breaking }" aria-hidden="true">
      <span
        v-if="!faceUp || turning"
        class="absolute inset-0 whole"
        :class="turning && (faceUp ? 'leaving' : 'coming')"
      >
        <CardReadout v-if="card && (side === 'me' || !faceUp)" :card :side :lane :highlight />
        <CardBack v-else :side />
      </span>
      <span
        v-if="card && (faceUp || turning)"
        class="absolute inset-0"
        :class="turning && (faceUp ? 'coming' : 'leaving')"
      >
        <span
          class="absolute inset-0"
          :class="placed.destroyed && !breaking ? 'shard cracked' : ['whole', { doomed: breaking }]"
        >
          <BattleCard :card :lane :highlight decorative />
        </span>
        <template v-if="breaking">
          <span v-for="half in ['left-half', 'right-half']" :key="half" class="absolute inset-0 shard" :class="half">
            <BattleCard :card :lane :highlight decorative />
          </span>
        </template>
      </span>
      <span v-if="placed.destroyed && !vacant" class="wreck card-label absolute-center outlined-strong sunken muted"
        ><IconBroken />{{ t('battle.field.destroyed') }}</span
      >
    </span>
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
  box-shadow: var(--chosen-ring);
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
  animation: lunge calc(300ms * var(--motion)) var(--lunge);
}

.lunging.far {
  animation-name: vault;
}

.revealed {
  --turn-at: calc(80ms + var(--index) * 80ms);
}

.called {
  --turn-at: 240ms;
  z-index: 4;
  animation: answer-call calc(260ms * var(--motion)) ease-in-out;
}

.sliding {
  --start: translate(var(--from-x), var(--from-y));
  z-index: 4;
  animation: move-in calc(300ms * var(--motion)) ease-in-out;
}

.rising {
  --start: translateY(1.6rem) rotate(-3deg) scale(0.8);
  animation: enter calc(320ms * var(--motion)) var(--ease-pop);
}

.marked {
  --start: scale(0.92);
  animation: move-in calc(220ms * var(--motion)) var(--ease-pop);
}

.vacated {
  border: 0.14rem dashed var(--line);
}

.called::after {
  --ring-at: 220ms;
}

:is(.called, .rising, .marked)::after {
  content: '';
  position: absolute;
  inset: 0;
  border: 0.3rem solid var(--brass-light);
  border-radius: 0.8rem;
  opacity: 0;
  animation: land calc(200ms * var(--motion)) calc(var(--ring-at, 0ms) * var(--motion)) ease-out;
}

.struck {
  z-index: 1;
  animation: recoil calc(200ms * var(--motion)) var(--meet) ease-out;
}

.me.arriving {
  --start: translate(var(--pick-shift, 0), -13.1rem) scale(0.91);
  animation: move-in calc(200ms * var(--motion)) var(--ease) backwards;
}

.them.arriving {
  --start: translateX(calc(-16rem - var(--index) * 14rem)) rotate(-30deg) scale(0.4);
  animation: enter calc(140ms * var(--motion)) calc(var(--index) * 30ms * var(--motion)) var(--ease) backwards;
}

/* Marks come and go around a card, and its values light up, without its art being painted again. */
.card-faces,
.whole :deep(.card-values) {
  will-change: opacity;
}

.whole {
  border-radius: 0.6rem;
  box-shadow: var(--shadow);
}

.leaving {
  --start: scale(0, 1.08);
  animation: move-in calc(70ms * var(--motion)) calc(var(--turn-at, 0ms) * var(--motion)) ease-in reverse both;
}

.coming {
  --start: scale(0, 1.08);
  animation: move-in calc(70ms * var(--motion)) calc((var(--turn-at, 0ms) + 70ms) * var(--motion)) ease-out both;
}

.shard {
  --left-piece: -5% -5%, 50% -5%, 42% 14%, 53.5% 27%, 38% 43%, 53% 56%, 38.5% 72%, 50% 85%, 43% 105%, -5% 105%;
  --right-piece: 45% 105%, 54% 85%, 43.5% 72%, 59% 56%, 46% 43%, 62.5% 27%, 52% 14%, 62% -5%, 105% -5%, 105% 105%;
  --shrunk: 0.88;
  opacity: 0.36;
  transform: rotate(-3deg) scale(var(--shrunk));
}

/* At rest the two pieces are cut from the card that stood there, so that no other has to be drawn. */
.cracked {
  clip-path: polygon(var(--left-piece), -5% -5%, -5% 105%, var(--right-piece), -5% 105%);
}

.left-half {
  --way: -1;
  clip-path: polygon(var(--left-piece));
}

.right-half {
  --way: 1;
  clip-path: polygon(var(--right-piece));
}

.wreck {
  font: 600 var(--text-sm) var(--font-number);
}

/* Until the verdict the loser looks just like the winner: whole, with its shards unseen. */
.doomed {
  animation: fade-in 1ms var(--verdict) reverse forwards;
}

.breaking .shard {
  animation: shatter calc(260ms * var(--motion)) var(--verdict) ease-out backwards;
}

.breaking .wreck {
  animation: fade-in var(--quick) calc(var(--verdict) + var(--quick)) backwards;
}

@keyframes shatter {
  0% {
    opacity: 0;
    transform: none;
  }

  1% {
    opacity: 1;
    transform: none;
  }

  35% {
    opacity: 1;
    transform: translateX(calc(var(--way) * 1.3rem)) rotate(calc(var(--way) * 10deg));
  }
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
    transform: translate(var(--from-x), var(--from-y)) scale(0.49);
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
</style>
