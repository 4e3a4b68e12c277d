<script setup lang="ts">
import { computed, watch } from 'vue';
import IconSeen from '~icons/lucide/eye';
import { t } from '@renderer/i18n';
import { useDrag } from '@renderer/play/use-drag';
import { tAt } from '@renderer/play/words';
import { useHotkey } from '@renderer/ui/hotkeys';
import { LANES, RESERVE_SIZE, type CardId, type Lane } from '@shared/battle/content/card';
import type { BattleView, ShownBattleEvent } from '@shared/battle/rules/model';
import type { Side } from '@shared/core/terms';
import BattleCard from '../../cards/faces/BattleCard.vue';
import CardBack from '../../cards/faces/CardBack.vue';
import { cardHeld, handSizeOf, waitingCards } from '../common/frozen-cards';
import { BENCH_X, benchPitch, benchSpot, slotSpot, spotIn, styleAt, styleFrom } from '../common/geometry';
import { callShare, type BattleAdvice } from '../common/hints';
import HintValue from '../common/HintValue.vue';
import { RESERVE_KEYS } from '../common/keys';
import TableCard from '../common/TableCard.vue';
import { describeWaiting, spokenHint } from '../common/words';
import { isAt, type Shift } from './firing';
import MarkTag from './MarkTag.vue';

const { view, side, shifts, event, advice, playable, active } = defineProps<{
  view: BattleView;
  side: Side;
  shifts: readonly Shift[];
  event: ShownBattleEvent | null;
  advice: BattleAdvice | null;
  playable: boolean;
  active: boolean;
  /** Its cards can be called now. */
  open: boolean;
  chosen: CardId | null;
  /** The focus comes to its first card. */
  next: boolean;
}>();
const emit = defineEmits<{ choose: [card: CardId | undefined]; drop: [lane: Lane]; over: [lane: Lane | null] }>();

const cards = computed(() =>
  waitingCards(view, side).map((slot, at, { length }) => {
    const { card, faceUp, marks } = slot;
    const hint = card && side === 'me' && !event ? callShare(advice, card.id) : null;
    const label = `${describeWaiting(view, side, at)} ${spokenHint(hint)}`.trim();
    const spot = benchSpot(side, at, length);
    const shift = shifts.find(({ to }) => isAt(to, { side, spot: LANES.length + at }));
    const style = { ...styleAt(spot), ...(shift && styleFrom(spotIn(view, shift.from), spot)), '--index': at };
    const look = { recalled: shift, covered: length > RESERVE_SIZE && at < length - 1 };
    return { card: cardHeld(view, side, slot), faceUp, marks, hint, label, style, look };
  }),
);
const arriving = computed(() => event?.type === 'placed' && event.side === side);
const turning = computed(() => event?.type === 'revealed' && event.side === side && event.reserves);

const { drag, press, isPlainClick } = useDrag<CardId>({
  lift: (card) => emit('choose', card),
  drop: (_, place) => LANES.filter((lane) => place === `call-${lane}`).forEach((lane) => emit('drop', lane)),
});

watch(
  () => drag.value?.over,
  (over) => drag.value && emit('over', LANES.find((lane) => over === `call-${lane}`) ?? null),
);

const keys = RESERVE_KEYS.slice(0, handSizeOf(view, side));
useHotkey(keys, (key) => emit('choose', cards.value.at(RESERVE_KEYS.indexOf(key))?.card?.id), {
  label: () => t('field.reserve.key'),
  offered: () => playable && side === 'me',
  enabled: () => active,
});
</script>

<template>
  <div
    class="reserve-bench"
    :class="side"
    :style="{ '--pitch': `${benchPitch(cards.length)}rem` }"
    role="group"
    :aria-label="tAt(view, `field.reserve.group.${side}`)"
  >
    <div
      class="tray grid outlined text-center text-accent at-spot"
      :style="styleAt({ x: BENCH_X, y: slotSpot(side, 'right').y })"
      aria-hidden="true"
    >
      <span v-if="!view.outcome">{{ t('field.reserve.name') }}</span>
    </div>
    <TableCard
      v-for="({ card, faceUp, marks, hint, label, style, look }, at) in cards"
      :key="card?.id ?? at"
      class="reserve-card at-spot"
      :class="{ ...look, open, arriving, turning, known: card, dragged: card && drag?.item === card.id }"
      :style="[style, card && drag?.item === card.id ? drag.style : {}]"
      :label
      :playable
      :disabled="!open"
      :chosen="side === 'me' ? chosen === card?.id : null"
      :hotkey="open ? RESERVE_KEYS[at] : undefined"
      :tells="event || drag ? null : card"
      :data-next="(next && at === 0) || undefined"
      @pointerdown="open && card && press($event, card.id)"
      @click="side === 'me' && isPlainClick($event) && emit('choose', card?.id)"
    >
      <BattleCard v-if="card" class="face absolute inset-0" :card decorative />
      <CardBack v-if="!card || (turning && side === 'them')" class="face absolute inset-0 back" :side />
      <span
        v-if="side === 'me' && faceUp && !view.outcome"
        class="seen absolute roundel outlined-strong sunken"
        :title="tAt(view, 'field.reserve.seen')"
        ><IconSeen
      /></span>
      <MarkTag class="absolute" :view :marks />
      <kbd v-if="open" class="table-key">{{ RESERVE_KEYS[at] }}</kbd>
      <HintValue v-if="hint" :hint />
    </TableCard>
  </div>
</template>

<style scoped>
.tray {
  align-content: end;
  width: 6rem;
  height: 17.7rem;
  margin-top: 0.6rem;
  padding: 0.2rem 0;
  border-radius: 0.7rem;
  background: rgb(44 6 14 / 0.62);
  font: 700 0.85rem / 1.1 var(--font-display);
  letter-spacing: 0.08em;
}

.me .tray {
  align-content: start;
  margin-top: -0.6rem;
  background: rgb(6 14 44 / 0.62);
}

.reserve-card {
  width: 5.4rem;
  border-radius: 0.3rem;
  box-shadow: var(--shadow-sm);
  outline-offset: 0.2rem;
  transition:
    translate var(--smooth) var(--ease),
    scale var(--quick) var(--ease);
}

/* One that cannot be called yet grows under the pointer, to be read. One that can shows itself in the empty lanes. */
.known:not(.open):is(:hover, :focus-visible) {
  z-index: 7;
  scale: 1.7;
}

.reserve-card:last-child {
  transform-origin: center bottom;
}

.reserve-card:nth-child(2) {
  transform-origin: center top;
}

.open {
  box-shadow: 0 0 0 0.12rem var(--brass);
  touch-action: none;
}

.open:hover {
  scale: 1.05;
}

.reserve-card.chosen {
  z-index: 2;
  box-shadow: var(--chosen-ring);
}

.open.dragged {
  z-index: 7;
  cursor: grabbing;
  scale: 1;
  transform: translate(var(--drag-x), var(--drag-y)) scale(1.3);
  transition: none;
}

.seen {
  top: 19%;
  right: -0.35rem;
  padding: 0.15rem;
  font-size: 0.85rem;
}

.table-key {
  z-index: 2;
  top: 38%;
}

.hint-value {
  position: absolute;
  z-index: 2;
  top: 26%;
  left: 58%;
  translate: -50%;
}

.mark-tag {
  top: 43%;
  left: 0.75rem;
  font-size: 1.05rem;
}

/* Only its top shows, so all that tells it apart moves up. */
.covered :is(.table-key, .hint-value, .mark-tag, .seen) {
  top: calc(var(--pitch) - 1.3rem);
}

.covered:not(:hover, :focus-visible) :deep(.card-signs) {
  inset-block: auto calc(100% - var(--pitch));
  flex-flow: row-reverse;
}

/* Clear of the cards, one of which may be raised over the others. */
.covered .table-key {
  left: -0.7rem;
}

.covered {
  pointer-events: none;
}

/* Raised under the pointer, it still leaves the next card within reach. */
.covered::before {
  content: '';
  position: absolute;
  inset: 0 0 calc(100% - var(--pitch));
  pointer-events: auto;
}

.covered:is(:hover, :focus-visible) {
  z-index: 3;
}

.recalled {
  --start: translate(var(--from-x), var(--from-y)) scale(2.04);
  z-index: 7;
  animation: move-in calc(300ms * var(--motion)) ease-in-out;
}

.arriving {
  --start: translateX(-14rem) scale(1.4);
  animation: enter calc(140ms * var(--motion)) calc(var(--index) * 30ms * var(--motion)) var(--ease) backwards;
}

.turning .face {
  --start: scale(0, 1.08);
  animation: move-in calc(70ms * var(--motion)) calc(380ms * var(--motion)) ease-out both;
}

.me .turning .face {
  animation: none;
}

.turning .back {
  animation-direction: reverse;
  animation-delay: calc(310ms * var(--motion));
}

.turning .seen {
  animation: fade-in var(--smooth) calc(310ms * var(--motion)) backwards;
}
</style>
