<script setup lang="ts">
import { t } from '@renderer/i18n';
import { tAt } from '@renderer/play/words';
import UiBadge from '@renderer/ui/UiBadge.vue';
import UiDialog from '@renderer/ui/UiDialog.vue';
import type { CardId } from '@shared/battle/content/card';
import type { BattleView } from '@shared/battle/rules/model';
import BattleCard from '../../cards/faces/BattleCard.vue';
import { foeName } from '../../cards/faces/card-text';
import { cardOf, waitingCards } from '../common/frozen-cards';

const { view } = defineProps<{ view: BattleView }>();
const open = defineModel<boolean>('open', { required: true });

function wasSeen(id: CardId): boolean {
  const hasFought = view.clashes.some(({ by, attacker, defender }) => (by === 'them' ? attacker : defender) === id);
  const onTable = [...(view.rows.them ?? []), ...waitingCards(view, 'them')];
  return hasFought || onTable.some(({ card, faceUp }) => faceUp && card?.id === id);
}
</script>

<template>
  <UiDialog
    v-model:open="open"
    size="xl"
    :title="tAt(view, 'battle.deck.title', { rival: foeName(view) })"
    :description="tAt(view, 'battle.deck.description')"
  >
    <ul class="deck" :style="{ '--columns': Math.ceil(view.setup.theirDeck.length / 2) }">
      <li v-for="id in view.setup.theirDeck" :key="id">
        <BattleCard :card="cardOf(view, 'them', id)" />
        <div class="marks">
          <UiBadge v-if="wasSeen(id)" tone="info">{{ t('battle.deck.seen') }}</UiBadge>
          <template v-if="view.setup.stakes">
            <UiBadge v-if="view.setup.stakes.captives.includes(id)" tone="bad">{{ t('battle.deck.captive') }}</UiBadge>
            <UiBadge v-else-if="view.setup.stakes.owned.includes(id)">{{ t('collection.owned') }}</UiBadge>
            <UiBadge v-else tone="brass">{{ t('ladder.new') }}</UiBadge>
          </template>
        </div>
      </li>
    </ul>
  </UiDialog>
</template>

<style scoped>
.deck {
  display: grid;
  grid-template-columns: repeat(var(--columns), 11rem);
  gap: var(--space-4) var(--space-3);
  justify-content: space-evenly;
  margin: 0;
  padding: 0;
  list-style: none;
}

.marks {
  display: flex;
  gap: var(--space-1);
  justify-content: center;
  margin-top: var(--space-1);
}
</style>
