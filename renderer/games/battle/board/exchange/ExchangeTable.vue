<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@renderer/i18n';
import type { CardId } from '@shared/battle/content/card';
import type { BattleView, ShownBattleEvent } from '@shared/battle/rules/model';
import type { Outcome } from '@shared/core/terms';
import { rivalName } from '../../cards/faces/card-text';
import { cardOf } from '../common/frozen-cards';
import ResultBanner from '../common/ResultBanner.vue';
import CardSpotlight from './CardSpotlight.vue';
import PrizeOffer from './PrizeOffer.vue';
import RivalOpening from './RivalOpening.vue';
import { exchangeScene } from './scene';
import SpoilsRow from './SpoilsRow.vue';

const { view, event } = defineProps<{
  view: BattleView;
  outcome: Outcome;
  event: ShownBattleEvent | null;
  playable: boolean;
  active: boolean;
}>();
defineEmits<{ take: [card: CardId | null] }>();

const scene = computed(() => exchangeScene(view, event));
const opened = computed(() => view.exchange.scored?.opened);
const spotlit = computed(() => {
  const { prize, gift, captured, freed } = view.exchange;
  const ids = { won: [prize], gift: [gift], lost: [captured], home: freed };
  const kind = (['won', 'gift', 'lost', 'home'] as const).find((each) => each === scene.value);
  return (
    kind && { kind, cards: ids[kind].flatMap((id) => (id ? [cardOf(view, kind === 'lost' ? 'me' : 'them', id)] : [])) }
  );
});
</script>

<template>
  <div class="battle-table exchange-table">
    <ResultBanner :outcome="outcome" :conceded="view.conceded" />
    <CardSpotlight
      v-if="spotlit"
      :key="spotlit.kind"
      v-bind="spotlit"
      :giver="rivalName(view.setup.rivalId)"
      :arriving="!!event"
    />
    <RivalOpening v-else-if="scene === 'opened' && opened" :rival-id="opened" :arriving="event?.type === 'scored'" />
    <SpoilsRow v-else-if="scene === 'spoils'" :view />
    <PrizeOffer
      v-else
      :view="view"
      :playable="playable && view.phase === 'exchange'"
      :active="active"
      @take="$emit('take', $event)"
    >
      <p v-if="view.exchange.declined" class="declined">{{ t('exchange.leftBehind') }}</p>
    </PrizeOffer>
  </div>
</template>

<style scoped>
.exchange-table {
  display: grid;
  grid-template-rows: auto 1fr;
  place-items: center;
  padding-top: var(--space-2);
}

/* Two rows of prizes need the room. */
.exchange-table:has(.two-rows) .result-banner {
  height: 3.6rem;
  font-size: 2.2rem;
}

.declined {
  color: var(--heading);
  font: 700 var(--text-xl) var(--font-display);
}
</style>
