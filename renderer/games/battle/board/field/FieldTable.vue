<script setup lang="ts">
import { computed, nextTick, onBeforeUnmount, ref, shallowRef, useTemplateRef, watch } from 'vue';
import { sentences, t } from '@renderer/i18n';
import { useDrag } from '@renderer/play/use-drag';
import { tAt } from '@renderer/play/words';
import { guide } from '@renderer/ui/announce';
import { useHotkey } from '@renderer/ui/hotkeys';
import { motionScale } from '@renderer/ui/motion';
import { playSound } from '@renderer/ui/sound';
import UiBadge from '@renderer/ui/UiBadge.vue';
import { LANES, type CardId, type Lane } from '@shared/battle/content/card';
import { directionsOf } from '@shared/battle/effects/table-rules';
import { clashWinner } from '@shared/battle/rules/field';
import type { Attack, BattleView, Call, Clash, FieldMove, ShownBattleEvent, Slot } from '@shared/battle/rules/model';
import { prospectsOf, type Prospect } from '@shared/battle/rules/prospects';
import { hasReserves } from '@shared/battle/rules/table';
import type { Side } from '@shared/core/terms';
import SourcePicture from '../../cards/effects/SourcePicture.vue';
import { sourceName } from '../../cards/effects/words';
import type { ValueName } from '../../cards/faces/card-look';
import { cardName } from '../../cards/faces/card-text';
import { linkOf } from '../common/chain';
import { cardAt, cardHeld } from '../common/frozen-cards';
import { slotSpot, spotIn, styleAt, TABLE, type Spot } from '../common/geometry';
import { attackShare, callShare, type BattleAdvice } from '../common/hints';
import { CARD_KEYS, LANE_KEYS } from '../common/keys';
import { beatStyle, FIRING_STYLE } from '../common/timing';
import { useArrowKeys } from '../common/use-focus';
import { absenceIn, describeSlot, spokenHint } from '../common/words';
import AttackArrows from './AttackArrows.vue';
import CardMarks from './CardMarks.vue';
import ClashMark from './ClashMark.vue';
import CouldBe from './CouldBe.vue';
import EmptyLane from './EmptyLane.vue';
import { calledFrom, mustCall } from './event-words';
import FieldCard from './FieldCard.vue';
import FieldLanes from './FieldLanes.vue';
import FieldMoment from './FieldMoment.vue';
import { isAt, shiftsOf, slotIn, useFlaring, type Shift } from './firing';
import ForcedTag from './ForcedTag.vue';
import MarkTag from './MarkTag.vue';
import {
  barOn,
  describeCalls,
  describeProspect,
  describeQuizzed,
  describeSequels,
  describeTargets,
} from './prospect-words';
import ReserveBench from './ReserveBench.vue';
import TieMarks from './TieMarks.vue';
import ValueWorking from './ValueWorking.vue';

const { view, before, event, advice, playable, active, quiz } = defineProps<{
  view: BattleView;
  before: BattleView;
  event: ShownBattleEvent | null;
  advice: BattleAdvice | null;
  /** False on a board that is only watched. */
  playable: boolean;
  active: boolean;
  /** The player is to work out what an attack comes to, so nothing says which values meet or who wins. */
  quiz?: boolean;
}>();
const attacker = defineModel<Lane | null>('attacker', { required: true });
/** The card that is chosen to be called. */
const reserve = ref<CardId | null>(null);
const emit = defineEmits<{ attack: [attack: Attack]; call: [call: Call]; step: []; aim: [move: FieldMove | null] }>();

const ROWS = ['them', 'me'] as const;
const NONE = [] as const;

const table = useTemplateRef('table');
const clash = computed(() => (event?.type === 'clash' ? event : null));
const told = computed(() => (clash.value || event?.type === 'revealed' || event?.type === 'fired' ? before : view));
const link = computed(() => (event?.type === 'fired' ? linkOf(event, before, view) : null));
const motion = computed(() => motionScale.value * (link.value?.pace ?? 1));
const isFlaring = useFlaring(
  () => event,
  () => motion.value,
);
const drawn = computed(() => (isFlaring.value ? before : view));
const shifts = computed(() => (event?.type === 'fired' && !isFlaring.value ? shiftsOf(event, before) : NONE));
const attacks = computed(() => (active ? prospectsOf(view) : NONE));
const advised = computed(() => advice?.choices[0]?.move);
const best = computed(() => (advised.value?.type === 'attack' ? advised.value : null));
const bestCall = computed(() => (advised.value?.type === 'call' ? advised.value : null));
const calls = computed(() => (active && view.calls) || NONE);
/** The player's card under the pointer, or the empty lane under the focus or a dragged reserve. */
const considered = ref<Lane | null>(null);
/** The rival's card under the pointer, the focus or a dragged card. */
const sighted = ref<Lane | null>(null);
/** The attack whose chip is under the pointer. */
const pointed = shallowRef<Prospect | null>(null);
/** The attacker whose arrows stand out. */
const from = computed(() => [pointed.value?.from ?? null, attacker.value, considered.value].find(canAttack) ?? null);
/** The attack whose two values are lit on the cards, and whose target shows what it could be. */
const aimed = computed(() => {
  const own = attacks.value.filter((attack) => attack.from === from.value);
  return pointed.value ?? own.find(({ to }) => to === sighted.value || own.length === 1) ?? null;
});

const aimedMove = computed((): FieldMove | null => {
  const own = calls.value.filter(({ card }) => card === reserve.value);
  const call = own.find(({ lane }) => lane === considered.value || own.length === 1);
  if (call) return { type: 'call', ...call };
  return aimed.value && { type: 'attack', from: aimed.value.from, to: aimed.value.to };
});

const canFill = (lane: Lane): boolean => calls.value.some((call) => call.lane === lane);
const canAttack = (lane: Lane | null): boolean => attacks.value.some((attack) => attack.from === lane);
const attackOn = (lane: Lane): Prospect | null =>
  attacks.value.find((attack) => attack.from === attacker.value && attack.to === lane) ?? null;

/** The one card that can move is chosen at once, and otherwise that of the hint's best choice. */
function preselect<Card>(able: Card[], isOnlyKind: boolean, hinted: Card | undefined): Card | null {
  return isOnlyKind && new Set(able).size === 1 ? able[0] : (able.find((card) => card === hinted) ?? null);
}

watch(
  [calls, () => bestCall.value?.card],
  ([legal, card]) => {
    const able = legal.map((call) => call.card);
    reserve.value = preselect(able, view.attacks.length === 0, card);
  },
  { immediate: true },
);
// The player has chosen an attacker or a reserve, never both.
watch(attacker, (lane) => lane && (reserve.value = null));
watch(
  [attacks, () => best.value?.from],
  ([legal, lane]) => {
    const able = legal.map((attack) => attack.from);
    attacker.value = preselect(able, calls.value.length === 0, lane);
    pointed.value = null;
  },
  { immediate: true },
);

watch(aimedMove, (move) => emit('aim', move), { immediate: true });
// Without animations, the last blow takes the field away while it is still aimed.
onBeforeUnmount(() => emit('aim', null));

const { drag, press, isPlainClick } = useDrag<Lane>({
  lift: (lane) => (attacker.value = lane),
  drop: (_, place) => LANES.filter((lane) => lane === place).forEach(strike),
});

/** The standing cards that the chosen attacker may not attack, and why. */
const closed = computed(() =>
  LANES.flatMap((lane, at) => {
    if (!attacker.value || view.rows.them?.[at].destroyed || attackOn(lane)) return [];
    const source = barOn(view, { from: attacker.value, to: lane });
    return {
      lane,
      source,
      why: source ? t('field.barred', { source: sourceName(source) }) : t('battle.field.outOfReach'),
    };
  }),
);
const closing = (lane: Lane): (typeof closed.value)[number] | undefined =>
  closed.value.find((each) => each.lane === lane);

function refuse(side: Side, lane: Lane, reason: 'noTarget' | 'outOfReach' | 'chooseFirst'): void {
  if (active) guide(tAt(view, `battle.guide.${absenceIn(view.rows[side]![LANES.indexOf(lane)]) ?? reason}`));
}

function choose(lane: Lane): void {
  if (!canAttack(lane)) return refuse('me', lane, 'noTarget');
  if (!quiz) guide(describeTargets(view, lane));
  attacker.value = lane;
  playSound('select');
  emit('step');
}

/** A chip only aims: it lies where a late click to skip an animation would land. */
async function aim(prospect: Prospect): Promise<void> {
  attacker.value = prospect.from;
  sighted.value = prospect.to;
  playSound('select');
  await nextTick();
  table.value?.querySelector<HTMLElement>(`[data-drop=${prospect.to}]`)?.focus({ preventScroll: true });
}

function strike(lane: Lane): void {
  const attack = attackOn(lane);
  if (attack) emit('attack', { from: attack.from, to: attack.to });
  else if (closing(lane)?.source) guide(`${closing(lane)!.why}.`);
  else refuse('them', lane, attacker.value ? 'outOfReach' : 'chooseFirst');
}

function chooseReserve(card: CardId | undefined): void {
  if (!active) return;
  if (!card || calls.value.length === 0) return guide(t(card ? 'field.reserve.noLane' : 'field.reserve.none'));
  guide(describeCalls(view, card));
  attacker.value = null;
  reserve.value = card;
  playSound('select');
  emit('step');
}

/** With no card chosen, it chooses the first, and leaves the call to a second press. */
function pressLane(lane: Lane): void {
  if (!canFill(lane)) guide(t('field.reserve.taken'));
  else if (reserve.value) emit('call', { card: reserve.value, lane });
  else chooseReserve(calls.value[0].card);
}

function pressLaneKey(lane: Lane): void {
  if (reserve.value) pressLane(lane);
  else if (mustCall(view)) guide(t('field.reserve.chooseFirst'));
  else strike(lane);
}

function pressCard(side: Side, lane: Lane): void {
  if (side === 'them') strike(lane);
  else if (canFill(lane)) pressLane(lane);
  else choose(lane);
}

/** A board that is only watched, as in Review, still shows the call that the coach advises. */
const calling = computed(() => (active ? reserve.value : (!event && bestCall.value?.card) || null));

const ghost = computed(() => {
  const slot = view.reserves?.me.find(({ card }) => card?.id === calling.value);
  return slot ? cardHeld(view, 'me', slot) : null;
});

function isVacant(side: Side, lane: Lane): boolean {
  return side === 'me' && (active || calling.value !== null) && (view.calls ?? []).some((call) => call.lane === lane);
}

function shiftTo(side: Side, spot: number): Shift | undefined {
  return shifts.value.find(({ to }) => isAt(to, { side, spot }));
}

/** What has come to stand in a lane, as it was before the event. */
function earlier(side: Side, spot: number): Slot {
  return slotIn(told.value, shiftTo(side, spot)?.from ?? { side, spot });
}

function originOf(side: Side, lane: Lane): Spot | null {
  const isCalled = event?.type === 'called' && event.by === side && event.lane === lane;
  if (isCalled) return spotIn(before, { side, spot: LANES.length + calledFrom(side, before, view) });
  const shift = shiftTo(side, LANES.indexOf(lane));
  return shift ? spotIn(before, shift.from) : null;
}

function isOpen(side: Side, lane: Lane): boolean {
  if (isVacant(side, lane)) return reserve.value !== null;
  return side === 'me' ? canAttack(lane) : attackOn(lane) !== null;
}

const isInUse = (side: Side, lane: Lane): boolean =>
  (side === 'me' ? aimed.value?.from : aimed.value?.to) === lane || (reserve.value !== null && isVacant(side, lane));

function isNext(side: Side, lane: Lane): boolean {
  if (reserve.value) {
    const call = bestCall.value?.card === reserve.value ? bestCall.value : calls.value.at(0);
    return side === 'me' && call?.lane === lane;
  }
  if (!attacker.value) return side === 'me' && attacks.value[0]?.from === lane;
  const first = attackOn(attacker.value) ?? attacks.value.find((attack) => attack.from === attacker.value);
  const target = best.value?.from === attacker.value ? best.value : first;
  return side === 'them' && target?.to === lane;
}

function labelOf(side: Side, lane: Lane): string {
  const attack = side === 'them' && attackOn(lane);
  const slot = describeSlot(told.value, side, lane);
  if (isVacant(side, lane)) {
    if (!reserve.value) return `${slot} ${t('field.reserve.canCall')}`;
    const hint = spokenHint(callShare(advice, reserve.value, lane));
    const sequels = active && !quiz && describeSequels(view, { type: 'call', card: reserve.value, lane });
    return sentences(t('field.reserve.callHere', { card: cardName(reserve.value) }), sequels, hint, slot);
  }
  if (side === 'them' && closing(lane)) return `${slot} ${closing(lane)!.why}.`;
  if (attack && quiz) return `${slot} ${describeQuizzed(attack, view)}`;
  if (!attack) return slot;
  const sequels = describeSequels(view, { type: 'attack', from: attack.from, to: lane });
  return sentences(slot, describeProspect(attack, view), sequels, spokenHint(attackShare(advice, attack)));
}

/** The clash that was lost in this lane. A card that still stands bears it for one round at most. */
function lostAt(side: Side, lane: Lane): Clash | undefined {
  const { clashes, rows } = told.value;
  const { card, destroyed, vacated } = rows[side]![LANES.indexOf(lane)];
  return clashes.slice(destroyed && !vacated ? 0 : -2).findLast((clash) => {
    const [id, at] = clash.by === side ? [clash.attacker, clash.from] : [clash.defender, clash.to];
    return clashWinner(clash) !== side && at === lane && (vacated || card?.id === id);
  });
}

function highlightOf(side: Side, lane: Lane): ValueName | null {
  const meeting = clash.value ?? (!quiz && aimed.value && { ...aimed.value, by: 'me' });
  if (!meeting) return null;
  const [kind, fighting] =
    side === meeting.by ? (['attack', meeting.from] as const) : (['defend', meeting.to] as const);
  return lane === fighting ? { kind, direction: directionsOf(meeting.from, meeting.to)[kind] } : null;
}

function point(side: Side, lane: Lane | null): void {
  if (!drag.value) (side === 'me' ? considered : sighted).value = lane;
}

// A dragged card hides from the pointer what lies under it.
watch(
  () => drag.value?.over,
  (over) => drag.value && (sighted.value = LANES.find((lane) => lane === over) ?? null),
);
useArrowKeys(table);
const keys = { offered: () => playable, enabled: () => active };
useHotkey(CARD_KEYS.slice(0, LANES.length), (key) => choose(LANES[CARD_KEYS.indexOf(key)]), {
  ...keys,
  label: () => t('battle.keys.attacker'),
});
useHotkey(LANE_KEYS, (key) => pressLaneKey(LANES[LANE_KEYS.indexOf(key)]), {
  ...keys,
  label: () => t(hasReserves(view.setup) ? 'field.reserve.laneKey' : 'battle.keys.target'),
});
</script>

<template>
  <div
    ref="table"
    class="battle-table"
    :class="{ benched: hasReserves(view.setup) }"
    :style="clash ? beatStyle(clash) : [FIRING_STYLE, link && { '--motion': motion }]"
  >
    <FieldLanes />
    <div v-for="side in ROWS" :key="side" role="group" :aria-label="tAt(view, `battle.field.rows.${side}`)">
      <template v-if="drawn.rows[side]">
        <FieldCard
          v-for="(lane, index) in LANES"
          :key="lane"
          :side
          :lane
          :card="cardAt(drawn, side, lane, clash ? before : drawn)"
          :placed="drawn.rows[side][index]"
          :before="earlier(side, index)"
          :event
          :ended="view.outcome !== null"
          :highlight="highlightOf(side, lane)"
          :playable
          :open="isOpen(side, lane)"
          :chosen="side === 'me' && attacker === lane"
          :vacant="isVacant(side, lane)"
          :origin="originOf(side, lane)"
          :class="{
            dragged: side === 'me' && drag?.item === lane,
            aiming: side === 'me' && drag?.item === lane && drag.over,
          }"
          :style="side === 'me' && drag?.item === lane ? drag.style : undefined"
          :label="labelOf(side, lane)"
          :data-next="isNext(side, lane) || undefined"
          :data-drop="side === 'them' ? lane : canFill(lane) ? `call-${lane}` : undefined"
          @pointerdown="side === 'me' && canAttack(lane) && press($event, lane)"
          @pointerenter="point(side, lane)"
          @pointerleave="point(side, null)"
          @focus="(side === 'them' || canFill(lane)) && point(side, lane)"
          @click="isPlainClick($event) && pressCard(side, lane)"
        >
          <EmptyLane
            v-if="isVacant(side, lane)"
            :lane
            :card="ghost"
            :hint="calling ? callShare(advice, calling, lane) : null"
          />
          <CardMarks
            v-else-if="!told.rows[side]![index].destroyed && !drawn.rows[side][index].vacated"
            :view
            :side
            :placed="told.rows[side]![index]"
            :type="cardAt(told, side, lane)?.type ?? null"
          />
          <ClashMark
            v-if="view.outcome !== 'tie' && !isInUse(side, lane) && lostAt(side, lane)"
            :clash="lostAt(side, lane)!"
          />
          <MarkTag
            v-if="!(clash ? before : drawn).rows[side]![index].destroyed"
            class="absolute"
            :view
            :marks="drawn.rows[side][index].marks"
          />
          <template v-if="aimed && lane === (side === 'me' ? aimed.from : aimed.to)">
            <CouldBe v-if="side === 'them' && aimed.defend === null" :prospect="aimed" :quiz />
            <ValueWorking
              v-else-if="!quiz"
              class="aimed-working absolute"
              :meeting="{ ...aimed, by: 'me' }"
              :side
              :type="cardAt(view, side, lane)!.type"
            />
          </template>
        </FieldCard>
      </template>
    </div>
    <ReserveBench
      v-for="side in hasReserves(view.setup) ? ROWS : []"
      :key="side"
      v-bind="{ view: drawn, side, shifts, event, advice, playable, active }"
      :open="side === 'me' && calls.length > 0"
      :chosen="calling"
      :next="side === 'me' && !reserve && attacks.length === 0 && calls.length > 0"
      @choose="chooseReserve"
      @drop="pressLane"
      @over="considered = $event"
    />
    <ForcedTag
      v-if="active && mustCall(view) && calls.length > 0"
      class="at-spot"
      :style="styleAt({ x: TABLE.width / 2, y: TABLE.height / 2 })"
      call
      aria-hidden="true"
    />
    <UiBadge
      v-for="{ lane, source, why } in closed.filter((each) => each.lane !== aimed?.to)"
      :key="lane"
      class="closed at-spot pointer-events-none"
      :style="styleAt(slotSpot('them', lane))"
      aria-hidden="true"
    >
      <SourcePicture v-if="source" :source />{{ why }}
    </UiBadge>
    <AttackArrows
      :view
      :advice="event ? null : advice"
      :prospects="attacks"
      :calling="!!reserve"
      :from
      :aimed
      :quiz
      @point="pointed = $event"
      @aim="aim"
    />
    <TieMarks v-if="view.outcome === 'tie'" :view />
    <FieldMoment v-if="event" :event :before :view :chain="link?.chain ?? NONE" />
    <slot />
  </div>
</template>

<style scoped>
.mark-tag {
  top: 3.9rem;
  left: -0.7rem;
  font-size: 1.6rem;
}

.closed:has(svg) {
  margin-top: -2rem;
}

.closed svg {
  width: 1.3rem;
}

/* It lies on the card's name, and leaves its values in sight. */
.aimed-working {
  inset: auto 0.2rem 3.4rem;
  font-size: 0.95rem;
}
</style>
