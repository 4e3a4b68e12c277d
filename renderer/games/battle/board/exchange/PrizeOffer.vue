<script setup lang="ts">
import { computed, ref, useTemplateRef } from 'vue';
import { t } from '@renderer/i18n';
import { confirm } from '@renderer/ui/confirm';
import { useHotkey } from '@renderer/ui/hotkeys';
import { playSound } from '@renderer/ui/sound';
import UiButton from '@renderer/ui/UiButton.vue';
import type { CardId } from '@shared/battle/content/card';
import type { BattleView } from '@shared/battle/rules/model';
import { cardName } from '../../cards/faces/card-text';
import { PRIZE_KEYS } from '../common/keys';
import { useArrowKeys } from '../common/use-focus';
import PrizeCard from './PrizeCard.vue';
import { prizesOf } from './prizes';
import { comparePrize } from './words';

const MOST_IN_A_ROW = 5;

const { view, playable, active } = defineProps<{ view: BattleView; playable: boolean; active: boolean }>();
const emit = defineEmits<{ take: [card: CardId | null] }>();

const takeButton = useTemplateRef('takeButton');
const prizes = prizesOf(view);
const offered = prizes.map(({ card }) => card.id);
const columns = prizes.length > MOST_IN_A_ROW ? Math.ceil(prizes.length / 2) : prizes.length;
const chosen = ref<CardId | null>(offered.length === 1 ? offered[0] : null);
/** Under the pointer, or focused since. */
const considered = ref<CardId | null>(null);
const compared = computed(() => prizes.find(({ card }) => card.id === (considered.value ?? chosen.value)) ?? prizes[0]);

function choose(id: CardId, clicks = 0): void {
  // The card may have appeared under the second half of a double click on the last target.
  if (!active || clicks > 1) return;
  chosen.value = id;
  considered.value = null;
  playSound('select');
  takeButton.value?.focus();
}

async function decline(): Promise<void> {
  const question = {
    title: t('exchange.declineTitle'),
    text: t('exchange.declineText'),
    action: t('exchange.decline'),
  };
  if (await confirm(question)) emit('take', null);
}

useArrowKeys(useTemplateRef('offer'));
useHotkey(PRIZE_KEYS.slice(0, offered.length), (key) => choose(offered[PRIZE_KEYS.indexOf(key)]), {
  label: () => t('battle.keys.card'),
  offered: () => playable,
  enabled: () => active,
});
</script>

<template>
  <div ref="offer" class="grid gap-2 place-items-center">
    <div
      class="prizes"
      :class="{ 'two-rows': columns < prizes.length }"
      :style="{ '--columns': columns }"
      role="group"
      :aria-label="t('exchange.offer')"
    >
      <PrizeCard
        v-for="(prize, index) in prizes"
        :key="prize.card.id"
        :prize="prize"
        :view="view"
        :playable="playable"
        :chosen="playable && chosen === prize.card.id"
        :hotkey="playable ? PRIZE_KEYS[index] : undefined"
        :style="{ '--index': index }"
        :data-next="(playable && index === 0) || undefined"
        @click="choose(prize.card.id, $event.detail)"
        @focus="considered = prize.card.id"
        @pointerenter="considered = prize.card.id"
        @pointerleave="considered = null"
      />
    </div>
    <!-- Each card's own name says as much to a screen reader. -->
    <p v-if="playable" class="compared" aria-hidden="true">
      <strong>{{ cardName(compared.card.id) }}.</strong> {{ comparePrize(compared, view) }}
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
  display: flex;
  flex-wrap: wrap;
  gap: 2.2rem 1rem;
  justify-content: center;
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
  line-height: 1.25;
  text-align: center;
  text-wrap: balance;
}

.compared strong {
  color: var(--heading);
}
</style>
