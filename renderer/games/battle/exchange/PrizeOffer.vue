<script setup lang="ts">
import { computed, ref, useTemplateRef } from 'vue';
import { t } from '@renderer/i18n';
import { confirm } from '@renderer/ui/confirm';
import { useHotkey } from '@renderer/ui/hotkeys';
import { playSound } from '@renderer/ui/sound';
import UiButton from '@renderer/ui/UiButton.vue';
import type { CardId } from '@shared/battle/card';
import type { BattleView } from '@shared/battle/model';
import { cardName } from '../cards/card-text';
import { PRIZE_KEYS } from '../parts/keys';
import { useArrowKeys } from '../parts/use-focus';
import PrizeCard from './PrizeCard.vue';
import { prizesOf } from './prizes';

const { view, playable, active } = defineProps<{ view: BattleView; playable: boolean; active: boolean }>();
const emit = defineEmits<{ take: [card: CardId | null] }>();

const takeButton = useTemplateRef('takeButton');
const prizes = computed(() => prizesOf(view));
const chosen = ref<CardId | null>(view.exchange.offer.length === 1 ? view.exchange.offer[0] : null);
/** From the left. */
const offered = prizesOf(view).flatMap(({ card, mark }) => (mark === 'new' ? [card.id] : []));

function choose(id: CardId, clicks = 0): void {
  // The card may have appeared under the second half of a double click on the last target.
  if (!active || clicks > 1 || !offered.includes(id)) return;
  chosen.value = id;
  playSound('select');
  takeButton.value?.focus();
}

async function decline(): Promise<void> {
  const question = {
    title: t('battle.exchange.declineTitle'),
    text: t('battle.exchange.declineText'),
    action: t('battle.exchange.decline'),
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
  <div ref="offer" class="prize-offer">
    <div class="prizes" :class="{ many: prizes.length > 3 }" role="group" :aria-label="t('battle.exchange.offer')">
      <PrizeCard
        v-for="(prize, index) in prizes"
        :key="prize.card.id"
        :prize="prize"
        :playable="playable"
        :chosen="playable && chosen === prize.card.id"
        :hotkey="playable ? PRIZE_KEYS[offered.indexOf(prize.card.id)] : undefined"
        :style="{ '--index': index }"
        :data-next="(playable && prize.card.id === offered[0]) || undefined"
        @click="choose(prize.card.id, $event.detail)"
      />
    </div>
    <div v-if="playable" class="actions">
      <UiButton
        ref="takeButton"
        variant="primary"
        size="lg"
        hotkey="Enter"
        :busy="!active || !chosen"
        @click="emit('take', chosen)"
      >
        {{ chosen ? t('battle.exchange.take', { card: cardName(chosen) }) : t('battle.exchange.takeUnchosen') }}
      </UiButton>
      <UiButton hotkey="n" :busy="!active" @click="decline">{{ t('battle.exchange.decline') }}</UiButton>
    </div>
    <slot />
  </div>
</template>

<style scoped>
.prize-offer {
  display: grid;
  gap: 2.4rem;
  place-items: center;
}

.prizes {
  --width: 13rem;
  display: flex;
  flex-wrap: wrap;
  gap: 2rem 1.6rem;
  justify-content: center;
}

.many {
  --width: 7.8rem;
  max-width: 38rem;
  margin-top: var(--space-2);
}

.actions {
  display: flex;
  gap: var(--space-4);
  align-items: center;
}
</style>
