<script setup lang="ts">
import { computed, ref, useTemplateRef } from 'vue';
import IconNext from '~icons/game-icons/card-play';
import IconSwords from '~icons/game-icons/crossed-swords';
import IconSwap from '~icons/lucide/arrow-left-right';
import IconBest from '~icons/lucide/star';
import { formatList, sentences, t } from '@renderer/i18n';
import { useDrag } from '@renderer/play/use-drag';
import { tAt } from '@renderer/play/words';
import { announce, guide } from '@renderer/ui/announce';
import { keyCap, useHotkey } from '@renderer/ui/hotkeys';
import { playSound } from '@renderer/ui/sound';
import { HAND_SIZE, LANES, type CardId, type Lane, type TypedCard } from '@shared/battle/content/card';
import { kitOf } from '@shared/battle/effects/kit';
import type { Terms } from '@shared/battle/effects/table-rules';
import type { Duo } from '@shared/core/duo';
import RulePicture from '../../cards/effects/RulePicture.vue';
import BattleCard from '../../cards/faces/BattleCard.vue';
import { isUsable } from '../../cards/faces/card-look';
import { cardName, spokenCard } from '../../cards/faces/card-text';
import { between, handScale, handSpot, pickSpot, styleAt } from '../common/geometry';
import { bestLaneOf, lineupShare, type BattleAdvice } from '../common/hints';
import HintValue from '../common/HintValue.vue';
import { CARD_KEYS, LANE_KEYS } from '../common/keys';
import TableCard from '../common/TableCard.vue';
import { useArrowKeys } from '../common/use-focus';
import { handWord, laneName, spokenHint } from '../common/words';
import ExposedShields from './ExposedShields.vue';
import { laneOf, lineupOf, moved, nextLaneOf, type Placing } from './placing';

const {
  hand,
  advice,
  bare,
  playable,
  active,
  withReserves,
  duo,
  deck,
  terms,
  drawn = HAND_SIZE,
} = defineProps<{
  hand: readonly TypedCard[];
  /** The rival's, and how many of them it draws. */
  deck: readonly TypedCard[];
  drawn?: number;
  advice: BattleAdvice | null;
  /** False on a board that is only watched. */
  playable: boolean;
  active: boolean;
  dealing: boolean;
  withReserves?: boolean;
  /** Without the arrows to exposed shields, which the first battle leaves for the next to teach. */
  bare?: boolean;
  terms?: Terms;
  duo?: Duo;
}>();
const placing = defineModel<Placing>('placing', { required: true });
/** `step` follows each change, so that the focus can move on. */
const emit = defineEmits<{ step: [] }>();

const chosen = ref<CardId | null>(null);
const wanted = ref<Lane | null>(null);
/** Where a pressed card of the hand goes. Null when every lane is filled. */
const nextLane = computed(() => nextLaneOf(placing.value, wanted.value));
const heldIn = (lane: Lane): CardId | null => placing.value[LANES.indexOf(lane)];

const { drag, press, isPlainClick } = useDrag<CardId>({
  lift: choose,
  drop: (id, place) => put(id, LANES.find((lane) => lane === place) ?? null),
});

const cards = computed(() =>
  hand.map((card, index) => {
    const [lane, hintedLane] = [laneOf(placing.value, card.id), bestLaneOf(advice, card.id)];
    // Under Reserves, a full lineup leaves the other cards to wait.
    const willWait = withReserves && !lane && lineupOf(placing.value) !== null;
    const place = lane
      ? t('battle.pick.inLane', { lane: laneName(lane) })
      : tAt({ duo }, willWait ? 'battle.pick.willWait' : 'battle.pick.inHand');
    const hint = hintedLane && t('battle.hint.belongs', { lane: laneName(hintedLane) });
    const style = { ...styleAt(lane ? pickSpot(lane) : handSpot(index, hand.length)), '--index': index };
    return {
      card,
      lane,
      hintedLane,
      willWait,
      style,
      label: sentences(spokenCard(card), place, hint, lane && describeExposed(lane)),
    };
  }),
);
const lanes = computed(() =>
  LANES.map((lane) => ({
    lane,
    hint: chosen.value ? lineupShare(advice, moved(placing.value, chosen.value, lane)) : null,
    awaiting: playable && lane === nextLane.value,
  })),
);
const far = computed(() => deck.some((card) => kitOf(terms, 'them').of(card).traits.far > 0));
const swaps = computed(() =>
  LANES.slice(1)
    .map((other, at) => [LANES[at], other] as const)
    .map(([one, other]) => ({
      one,
      other,
      label: t('battle.pick.swap', { one: laneName(one), other: laneName(other) }),
    }))
    .filter((_, at) => active && (placing.value[at] ?? placing.value[at + 1])),
);
const nextCard = computed(() => {
  if (!nextLane.value) return chosen.value && placing.value[0];
  return chosen.value ? null : hand.find(({ id }) => !placing.value.includes(id))?.id;
});

/** What the lane's arrows show. */
function describeExposed(lane: Lane): string | null {
  if (bare) return null;
  const shields = LANES.filter((shield) => isUsable(shield, lane)).map((shield) => t(`battle.directions.${shield}`));
  return t('battle.pick.exposed', { shields: formatList(shields) });
}

function describePlace(placing: Placing, id: CardId): string {
  const [card, lane] = [cardName(id), laneOf(placing, id)];
  return lane ? t('battle.pick.put', { card, lane: laneName(lane) }) : tAt({ duo }, 'battle.pick.takenBack', { card });
}

function choose(id: CardId): void {
  chosen.value = id;
  playSound('select');
  emit('step');
}

function move(id: CardId, lane: Lane | null): void {
  chosen.value = null;
  wanted.value = null;
  if (laneOf(placing.value, id) === lane) return;
  const after = moved(placing.value, id, lane);
  const displaced = lane && heldIn(lane);
  placing.value = after;
  playSound('place');
  announce((displaced ? [id, displaced] : [id]).map((card) => describePlace(after, card)).join(' '));
}

/** A null lane is the hand. */
function put(id: CardId, lane: Lane | null): void {
  move(id, lane);
  emit('step');
}

/** With every lane filled, a card of the hand waits to be told which one it replaces. */
function pressCard(id: CardId): void {
  const lane = laneOf(placing.value, id);
  if (lane) put(chosen.value ?? id, chosen.value && chosen.value !== id ? lane : null);
  else if (nextLane.value || chosen.value === id) put(id, nextLane.value);
  else {
    choose(id);
    guide(t('battle.pick.replaceWhich', { card: cardName(id) }));
  }
}

function pressLane(lane: Lane): void {
  const held = heldIn(lane);
  if (chosen.value) put(chosen.value, chosen.value === held ? null : lane);
  else if (held) choose(held);
  else {
    wanted.value = lane;
    announce(t('battle.pick.nextGoes', { lane: laneName(lane) }));
    emit('step');
  }
}

function swap(one: Lane, other: Lane): void {
  const [from, to] = heldIn(one) ? [one, other] : [other, one];
  const id = heldIn(from);
  if (id) move(id, to);
}

/** A key chooses a card that the focus is not on, so nothing else would say which. */
function chooseByKey(key: string): void {
  const card = hand[CARD_KEYS.indexOf(key)];
  choose(card.id);
  guide(t('battle.guide.chosen', { card: spokenCard(card) }));
}

useArrowKeys(useTemplateRef('table'));
const keys = { offered: () => playable, enabled: () => active };
useHotkey(CARD_KEYS.slice(0, Math.max(HAND_SIZE, hand.length)), chooseByKey, {
  ...keys,
  label: () => t('battle.keys.card'),
});
useHotkey(LANE_KEYS, (key) => pressLane(LANES[LANE_KEYS.indexOf(key)]), {
  ...keys,
  label: () => t('battle.keys.lane'),
});
</script>

<template>
  <div ref="table" class="battle-table" :style="{ '--fit': handScale(hand.length), '--middle': (hand.length - 1) / 2 }">
    <!-- A glance only: the rival's panel opens the same cards at full size, and speaks them. -->
    <div class="text-center" aria-hidden="true">
      <p class="eyebrow">{{ tAt({ duo }, 'battle.deck.strip', { count: handWord(drawn) }) }}</p>
      <div class="deck flex justify-center mt-2">
        <TableCard v-for="card in deck" :key="card.id" :label="cardName(card.id)" :playable="false" :tells="card">
          <BattleCard :card decorative />
        </TableCard>
      </div>
    </div>
    <div role="group" :aria-label="tAt({ duo }, 'battle.pick.hand')">
      <TableCard
        v-for="({ card, lane, hintedLane, willWait, style, label }, index) in cards"
        :key="card.id"
        class="hand-card at-spot"
        :class="{ placed: lane, dealing, dragged: drag?.item === card.id }"
        :style="[style, drag?.item === card.id && drag.style]"
        :label
        :playable
        :disabled="!active"
        :chosen="chosen === card.id"
        :hotkey="CARD_KEYS[index]"
        :tells="active && !drag ? card : null"
        :data-next="nextCard === card.id || undefined"
        @pointerdown="active && press($event, card.id)"
        @click="active && isPlainClick($event) && pressCard(card.id)"
      >
        <BattleCard :card :lane decorative />
        <kbd v-if="playable" class="table-key">{{ CARD_KEYS[index] }}</kbd>
        <span v-if="hintedLane" class="hint-value best"><IconBest />{{ t(`cards.lanes.${hintedLane}`) }}</span>
        <span v-else-if="willWait" class="hint-value waits fades-in">
          <RulePicture rule="reserves" />{{ t('field.reserve.name') }}
        </span>
      </TableCard>
    </div>
    <div role="group" :aria-label="tAt({ duo }, 'battle.pick.lanes')">
      <template v-for="({ lane, hint, awaiting }, at) in lanes" :key="lane">
        <div
          class="pick-lane at-spot grid place-items-center rounded-lg"
          :class="{ inviting: chosen, awaiting, hovered: drag?.over === lane }"
          :style="styleAt(pickSpot(lane))"
          :data-drop="lane"
        >
          <TableCard
            v-if="!placing[at]"
            class="place grid gap-2 place-content-center place-items-center text-heading"
            :label="
              sentences(t('battle.pick.emptyLane', { lane: laneName(lane) }), describeExposed(lane), spokenHint(hint))
            "
            :playable
            :chosen="null"
            :hotkey="LANE_KEYS[at]"
            :data-next="(chosen !== null && lane === nextLane) || undefined"
            @click="active && isPlainClick($event) && pressLane(lane)"
          >
            <component :is="awaiting ? IconNext : IconSwords" class="mark" />
            <span>{{ t(`cards.lanes.${lane}`) }}</span>
            <kbd v-if="playable">{{ keyCap(LANE_KEYS[at]) }}</kbd>
          </TableCard>
        </div>
        <ExposedShields v-if="!bare" :lane :is-empty="!placing[at]" :far />
        <HintValue v-if="hint" class="at-spot worth" :style="styleAt(pickSpot(lane))" :hint aria-hidden="true" />
      </template>
      <button
        v-for="{ one, other, label } in swaps"
        :key="one"
        class="swap-button at-spot roundel outlined-strong sunken text-accent fades-in"
        :style="styleAt(between(pickSpot(one), pickSpot(other), 0.5))"
        :aria-label="label"
        :title="label"
        @click="isPlainClick($event) && swap(one, other)"
      >
        <IconSwap aria-hidden="true" />
      </button>
    </div>
  </div>
</template>

<style scoped>
.pick-lane {
  width: 11rem;
  height: 15rem;
  border: 0.12rem solid var(--line-strong);
  background: rgb(0 0 0 / 0.22);
  box-shadow: inset 0 0.2rem 0.9rem rgb(0 0 0 / 0.4);
  transition: scale var(--quick);
}

/* A card is waiting to be put somewhere, or a pressed card comes here. */
.inviting,
.awaiting {
  border: 0.16rem dashed var(--brass-light);
  background: rgb(240 200 110 / 0.08);
}

.hovered {
  border-style: solid;
  scale: 1.05;
}

.place {
  width: 10rem;
  padding-bottom: 3rem;
  font: 700 var(--text-lg) var(--font-display);
}

.mark {
  width: 4rem;
  height: 4rem;
  opacity: 0.3;
}

.awaiting .mark {
  opacity: 0.85;
}

.worth {
  z-index: 4;
  margin-top: -7.5rem;
  font-size: 1.15rem;
  pointer-events: none;
}

.swap-button {
  width: 2.3rem;
  height: 2.3rem;
  padding: 0;
  cursor: pointer;
  transition: scale var(--quick);
}

.swap-button:hover {
  scale: 1.12;
}

.hand-card {
  --shrunk: calc(0.83 * var(--fit));
  z-index: 1;
  width: 10rem;
  box-shadow: var(--shadow);
  rotate: calc((var(--index) - var(--middle)) * 1.6deg);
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

/* An arrow lies there. */
.placed :deep(.flavour) {
  visibility: hidden;
}

button.hand-card:not(.placed):is(:hover, :focus-visible) {
  z-index: 3;
  scale: 0.92;
  transform: translateY(-0.6rem);
}

button.hand-card.chosen,
button.hand-card.chosen:is(:hover, :focus-visible) {
  z-index: 2;
  box-shadow: var(--chosen-ring), var(--shadow);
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
  animation: deal calc(220ms * var(--motion)) calc(var(--index) * 40ms * var(--motion)) var(--ease) backwards;
}

.table-key {
  font-size: calc(0.95rem / var(--fit));
}

.hand-card .hint-value {
  position: absolute;
  top: 27%;
  left: 50%;
  font-size: 1.2rem;
  translate: -50%;
}

.hand-card .waits {
  gap: 0.3em;
  border-color: var(--brass);
}

.waits svg {
  width: 1.3em;
  height: 1.3em;
}

.deck {
  gap: 0.3rem;
  align-items: start;
}

.deck > * {
  flex: 0 1 5.2rem;
  box-shadow: var(--shadow-sm);
  transform-origin: top;
  transition: scale var(--quick) var(--ease);
}

.deck > :hover {
  z-index: 6;
  scale: 1.9;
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
