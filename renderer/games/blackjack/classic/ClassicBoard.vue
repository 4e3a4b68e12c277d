<script setup lang="ts">
import { computed } from 'vue';
import IconDeal from '~icons/game-icons/card-play';
import { t } from '@renderer/i18n';
import type { BoardProps } from '@renderer/play/presenter';
import UiButton from '@renderer/ui/UiButton.vue';
import { OUTCOME_OF_ENDING } from '@shared/blackjack/cards';
import type { BlackjackView } from '@shared/blackjack/classic/model';
import BlackjackTable from '../table/BlackjackTable.vue';
import CardHand from '../table/CardHand.vue';
import { isTurning } from '../table/words';
import SittingTally from './SittingTally.vue';
import UnseenCards from './UnseenCards.vue';
import { verdictOf } from './words';

const ROOM = { centre: 0, step: 10, spread: 21 };

const props = defineProps<
  Omit<BoardProps<'blackjack'>, 'view' | 'before'> & { view: BlackjackView; before: BlackjackView }
>();
defineEmits<{ move: [move: { type: string }] }>();

const seen = computed(() => (isTurning(props.event) ? props.before : props.view));
const outcome = computed(() => props.view.ending && OUTCOME_OF_ENDING[props.view.ending]);
</script>

<template>
  <BlackjackTable
    v-bind="props"
    :verdict="verdictOf(view)"
    :room="ROOM"
    :dealer-won="outcome === 'loss'"
    :house-rule="t('blackjack.houseRule')"
    :shuffle-reason="t('blackjack.reshuffle.reason')"
    :deck-note="view.reshuffled && event?.type !== 'shuffled' ? t('blackjack.reshuffle.done') : null"
    @move="$emit('move', $event)"
  >
    <template #left><SittingTally :view /></template>
    <template #hands>
      <CardHand
        side="me"
        :label="t('blackjack.hand.me')"
        :name="t('common.sides.me')"
        :cards="view.player"
        :total="seen.playerTotal"
        :room="ROOM"
        :won="outcome === 'win'"
        :arriving="event?.type === 'dealt' && event.to === 'me'"
      />
    </template>
    <template #deal>
      <UiButton
        class="deal"
        data-move="deal"
        variant="primary"
        size="lg"
        hotkey="d"
        :icon="IconDeal"
        :busy
        silent
        @click="$emit('move', { type: 'deal' })"
      >
        {{ t('blackjack.moves.deal') }}
      </UiButton>
    </template>
    <template #after-game><slot name="after-game" /></template>
    <template #right><UnseenCards :unseen="seen.unseen" :can-hide="purpose === 'play'" /></template>
  </BlackjackTable>
</template>

<style scoped>
.deal {
  grid-column: 2;
  min-width: 14rem;
}
</style>
