<script setup lang="ts">
import { computed, ref, useTemplateRef, type Component } from 'vue';
import IconWeaker from '~icons/lucide/arrow-down';
import IconStronger from '~icons/lucide/arrow-up';
import IconBest from '~icons/lucide/chevrons-up';
import IconEqual from '~icons/lucide/equal';
import IconGift from '~icons/lucide/gift';
import { t } from '@renderer/i18n';
import { confirmLoss } from '@renderer/ui/confirm';
import { useHotkey } from '@renderer/ui/hotkeys';
import { playSound } from '@renderer/ui/sound';
import UiBadge from '@renderer/ui/UiBadge.vue';
import UiButton from '@renderer/ui/UiButton.vue';
import { strengthOf, type CardId } from '@shared/battle/content/card';
import type { BattleView } from '@shared/battle/rules/model';
import { talentName, talentSentence } from '../../cards/effects/words';
import BattleCard from '../../cards/faces/BattleCard.vue';
import { cardName } from '../../cards/faces/card-text';
import { CARD_KEYS } from '../common/keys';
import TableCard from '../common/TableCard.vue';
import { useArrowKeys } from '../common/use-focus';
import { deckAtOffer, prizesOf, shownPrize, type Prize } from './prizes';
import { comparePrize, spokenPrize } from './words';

const MOST_IN_A_ROW = 5;

const { view, playable, active } = defineProps<{ view: BattleView; playable: boolean; active: boolean }>();
const emit = defineEmits<{ take: [card: CardId | null] }>();

const takeButton = useTemplateRef('takeButton');
// The offer stays as it was made, but on a resumed battle the tutorial may speak up later.
const atOffer = view;
const prizes = computed(() => prizesOf(atOffer));
const offered = prizes.value.map(({ card }) => card.id);
const columns = offered.length > MOST_IN_A_ROW ? Math.ceil(offered.length / 2) : offered.length;
const chosen = ref<CardId | null>(offered.length === 1 ? offered[0] : null);
/** Under the pointer, or focused since. */
const considered = ref<CardId | null>(null);
const compared = computed(
  () => prizes.value.find(({ card }) => card.id === (considered.value ?? chosen.value)) ?? prizes.value[0],
);

/** Cards of one tier are equally strong, so a lane that a card would improve says more than its strength. */
function markOf(prize: Prize): { tone: 'brass' | 'good' | 'neutral'; icon: Component } {
  const { bestIn, played } = prize;
  const { above, below } = played ? { above: played.above, below: deckAtOffer(view).length - played.above } : prize;
  if (bestIn.length > 0 || (played && below === 0)) return { tone: 'brass', icon: IconBest };
  if (above > below) return { tone: 'good', icon: IconStronger };
  return { tone: 'neutral', icon: above < below ? IconWeaker : IconEqual };
}

function markText({ card, played, bestIn }: Prize): string {
  if (bestIn.length === 0 && played) return talentName(played.talent);
  if (bestIn.length === 0) return t('collection.strength', { strength: strengthOf(card) });
  return t(`exchange.marks.${bestIn.length > 1 ? 'lanes' : bestIn[0]}`, { count: bestIn.length });
}

function choose(id: CardId, clicks = 0): void {
  // The card may have appeared under the second half of a double click on the last target.
  if (!active || clicks > 1) return;
  chosen.value = id;
  considered.value = null;
  playSound('select');
  takeButton.value?.focus();
}

async function decline(): Promise<void> {
  if (await confirmLoss('exchange.declining')) emit('take', null);
}

useArrowKeys(useTemplateRef('offer'));
useHotkey(CARD_KEYS.slice(0, offered.length), (key) => choose(offered[CARD_KEYS.indexOf(key)]), {
  label: () => t('battle.keys.card'),
  offered: () => playable,
  enabled: () => active,
});
</script>

<template>
  <div ref="offer" class="grid gap-2 place-items-center">
    <div
      class="prizes flex flex-wrap justify-center"
      :class="{ 'two-rows': columns < prizes.length }"
      :style="{ '--columns': columns }"
      role="group"
      :aria-label="t('exchange.offer')"
    >
      <TableCard
        v-for="(prize, index) in prizes"
        :key="prize.card.id"
        class="prize-card relative"
        :label="spokenPrize(prize, view)"
        :disabled="false"
        :playable
        :chosen="playable && chosen === prize.card.id"
        :hotkey="playable ? CARD_KEYS[index] : undefined"
        :style="{ '--index': index }"
        :data-next="(playable && index === 0) || undefined"
        @click="choose(prize.card.id, $event.detail)"
        @focus="considered = prize.card.id"
        @pointerenter="considered = prize.card.id"
        @pointerleave="considered = null"
      >
        <BattleCard class="shadow-md" :card="shownPrize(prize)" decorative />
        <kbd v-if="playable && CARD_KEYS[index]" class="table-key">{{ CARD_KEYS[index] }}</kbd>
        <span v-if="prize.isGift" class="gift absolute roundel"><IconGift /></span>
        <UiBadge class="mark absolute" v-bind="markOf(prize)">{{ markText(prize) }}</UiBadge>
      </TableCard>
    </div>
    <!-- Each card's own name says as much to a screen reader, and its badge tells of its lanes. -->
    <p
      v-if="playable"
      class="compared leading-tight text-center text-balance"
      :class="{ talented: prizes.some(({ played }) => played) }"
      aria-hidden="true"
    >
      <strong class="text-heading">{{ cardName(compared.card.id) }}.</strong>
      {{ comparePrize({ ...compared, bestIn: [] }, view) }}
      <span v-if="compared.played" class="block">
        <strong class="text-accent">{{ talentName(compared.played.talent) }}.</strong>
        {{ talentSentence(compared.played.talent) }}
      </span>
    </p>
    <div v-if="playable" class="actions flex gap-4 items-center">
      <UiButton
        ref="takeButton"
        variant="primary"
        size="lg"
        hotkey="Enter"
        :busy="!active || !chosen"
        @click="emit('take', chosen)"
      >
        {{ chosen ? t('exchange.take', { card: cardName(chosen) }) : t('exchange.takeUnchosen') }}
      </UiButton>
      <UiButton hotkey="n" :busy="!active" @click="decline">{{ t('exchange.decline') }}</UiButton>
    </div>
    <slot />
  </div>
</template>

<style scoped>
.prizes {
  --width: min(13rem, 44rem / var(--columns) - 1rem);
  gap: 2.2rem 1rem;
  margin-bottom: 2.6rem;
}

.two-rows {
  --width: min(8rem, 44rem / var(--columns) - 1.6rem);
  column-gap: 1.6rem;
  max-width: calc(var(--columns) * (var(--width) + 1.6rem));
  margin-bottom: 1.7rem;
}

.compared {
  height: 2lh;
  font-size: min(var(--text-md), 1.05rem);
}

.talented {
  height: 4lh;
  font-size: min(var(--text-sm), 0.95rem);
}

.prize-card {
  width: var(--width);
  animation: rise-in var(--smooth) calc(var(--index) * 40ms * var(--motion)) var(--ease) backwards;
  transition: transform var(--smooth) var(--ease);
}

button.prize-card:hover {
  transform: translateY(-0.25rem);
}

button.prize-card.chosen {
  box-shadow: var(--chosen-ring);
  transform: translateY(-0.3rem) scale(1.03);
}

.gift {
  top: 50%;
  right: 0;
  padding: 0.25rem;
  background: var(--brass);
  color: var(--on-brass);
  font-size: 0.9rem;
  translate: 35% -50%;
}

.mark {
  top: calc(100% + 0.3rem);
  left: 50%;
  font-size: min(var(--text-sm), 0.95rem);
  letter-spacing: 0.02em;
  text-transform: none;
  translate: -50%;
}
</style>
