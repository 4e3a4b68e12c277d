<script setup lang="ts">
import { t } from '@renderer/i18n';
import type { CardId } from '@shared/battle/card';
import type { BattleView, ShownBattleEvent } from '@shared/battle/model';
import type { Outcome } from '@shared/core/terms';
import { cardOf } from '../parts/frozen-cards';
import ResultBanner from '../parts/ResultBanner.vue';
import CardSpotlight from './CardSpotlight.vue';
import PrizeOffer from './PrizeOffer.vue';

defineProps<{
  view: BattleView;
  outcome: Outcome;
  event: ShownBattleEvent | null;
  playable: boolean;
  active: boolean;
}>();
defineEmits<{ take: [card: CardId | null] }>();
</script>

<template>
  <div class="battle-table exchange-table">
    <ResultBanner :outcome="outcome" :conceded="view.conceded" />
    <CardSpotlight
      v-if="view.exchange.prize"
      key="won"
      kind="won"
      :cards="[cardOf(view, 'them', view.exchange.prize)]"
      :arriving="!!event"
    />
    <CardSpotlight
      v-else-if="view.exchange.captured"
      kind="lost"
      :cards="[cardOf(view, 'me', view.exchange.captured)]"
      :arriving="!!event"
    />
    <PrizeOffer
      v-else-if="view.exchange.offer.length > 0"
      :view="view"
      :playable="playable && view.phase === 'exchange'"
      :active="active"
      @take="$emit('take', $event)"
    >
      <p v-if="view.exchange.declined" class="declined">{{ t('battle.exchange.leftBehind') }}</p>
    </PrizeOffer>
    <CardSpotlight
      v-else
      key="home"
      kind="home"
      :cards="view.exchange.freed.map((id) => cardOf(view, 'them', id))"
      :arriving="event?.type === 'freed'"
    />
  </div>
</template>

<style scoped>
.exchange-table {
  display: grid;
  grid-template-rows: auto 1fr;
  place-items: center;
  padding-top: var(--space-2);
}

.declined {
  color: var(--heading);
  font: 700 var(--text-xl) var(--font-display);
}
</style>
