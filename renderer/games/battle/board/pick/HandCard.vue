<script setup lang="ts">
import { computed } from 'vue';
import IconBest from '~icons/lucide/star';
import { t } from '@renderer/i18n';
import { tAt } from '@renderer/play/words';
import type { Lane, TypedCard } from '@shared/battle/content/card';
import type { Duo } from '@shared/core/duo';
import RulePicture from '../../cards/effects/RulePicture.vue';
import BattleCard from '../../cards/faces/BattleCard.vue';
import { spokenCard } from '../../cards/faces/card-text';
import { handSpot, pickSpot, styleAt } from '../common/geometry';
import { CARD_KEYS } from '../common/keys';
import TableCard from '../common/TableCard.vue';
import { laneName } from '../common/words';

const {
  card,
  index,
  lane,
  hintedLane,
  willWait,
  duo = undefined,
} = defineProps<{
  card: TypedCard;
  index: number;
  /** Null in the hand. */
  lane: Lane | null;
  hintedLane: Lane | null;
  /** Under Reserves, it is one of the two that a full lineup leaves. */
  willWait: boolean;
  chosen: boolean;
  playable: boolean;
  active: boolean;
  duo?: Duo;
}>();

const style = computed(() => ({ ...styleAt(lane ? pickSpot(lane) : handSpot(index)), '--index': index }));
const label = computed(() =>
  [
    spokenCard(card),
    lane
      ? t('battle.pick.inLane', { lane: laneName(lane) })
      : tAt({ duo }, willWait ? 'battle.pick.willWait' : 'battle.pick.inHand'),
    hintedLane ? t('battle.hint.belongs', { lane: laneName(hintedLane) }) : '',
  ]
    .join(' ')
    .trim(),
);
</script>

<template>
  <TableCard
    class="hand-card at-spot"
    :class="{ placed: lane }"
    :style="style"
    :label="label"
    :playable="playable"
    :disabled="!active"
    :chosen="chosen"
    :hotkey="CARD_KEYS[index]"
  >
    <BattleCard :card="card" :lane="lane" decorative />
    <kbd v-if="playable" class="table-key">{{ CARD_KEYS[index] }}</kbd>
    <span v-if="hintedLane" class="hint-value best"><IconBest />{{ t(`cards.lanes.${hintedLane}`) }}</span>
    <span v-else-if="willWait" class="hint-value waits"
      ><RulePicture rule="reserves" />{{ t('field.reserve.name') }}</span
    >
  </TableCard>
</template>

<style scoped>
.hand-card {
  --shrunk: 0.83;
  z-index: 1;
  width: 10rem;
  box-shadow: var(--shadow);
  rotate: calc((var(--index) - 2) * 1.6deg);
  scale: var(--shrunk);
  touch-action: none;
  transition:
    translate var(--smooth) var(--ease),
    transform var(--smooth) var(--ease),
    rotate var(--smooth) var(--ease),
    scale var(--smooth) var(--ease);
}

.placed {
  --shrunk: 1;
  rotate: 0deg;
}

button.hand-card:not(.placed):is(:hover, :focus-visible) {
  z-index: 3;
  scale: 0.92;
  transform: translateY(-0.6rem);
}

button.hand-card.chosen,
button.hand-card.chosen:is(:hover, :focus-visible) {
  z-index: 2;
  box-shadow:
    0 0 0 0.25rem var(--brass-light),
    var(--glow),
    var(--shadow);
  rotate: 0deg;
  transform: translateY(-1.3rem);
}

button.hand-card.at-spot.dragged,
button.hand-card.at-spot.dragged:is(:hover, :focus-visible) {
  z-index: 5;
  cursor: grabbing;
  scale: 1;
  transform: translate(var(--drag-x), var(--drag-y));
  transition: none;
}

.dealing {
  animation: deal calc(420ms * var(--motion)) calc(var(--index) * 100ms * var(--motion)) var(--ease) backwards;
}

.table-key {
  font-size: 0.95rem;
}

.hint-value {
  position: absolute;
  top: 46%;
  left: 50%;
  font-size: 1.2rem;
  translate: -50%;
}

.waits {
  top: 36%;
  gap: 0.3em;
  border-color: var(--brass);
  animation: fade-in var(--smooth);
}

.waits svg {
  width: 1.3em;
  height: 1.3em;
}

@keyframes deal {
  from {
    opacity: 0;
    translate: -12rem 26rem;
    rotate: -50deg;
    scale: 0.5;
  }
}
</style>
