<script setup lang="ts">
import { computed } from 'vue';
import IconShuffled from '~icons/lucide/shuffle';
import { t } from '@renderer/i18n';
import UiBadge from '@renderer/ui/UiBadge.vue';
import { OUTCOME_OF_ENDING, type BlackjackMove } from '@shared/blackjack/model';
import CardPile from '../cards/CardPile.vue';
import type { FirstTableProps } from '../table/board-props';
import CardHand from '../table/CardHand.vue';
import DealerHand from '../table/DealerHand.vue';
import DealerOdds from '../table/DealerOdds.vue';
import FeltLettering from '../table/FeltLettering.vue';
import ShuffleShow from '../table/ShuffleShow.vue';
import TableBanner from '../table/TableBanner.vue';
import TableCloth from '../table/TableCloth.vue';
import { verdictOf } from '../table/words';
import TableControls from './ClassicControls.vue';
import SittingTally from './SittingTally.vue';
import UnseenCards from './UnseenCards.vue';

const ROOM = { centre: 0, step: 10, spread: 21 };

const props = defineProps<FirstTableProps>();
defineEmits<{ move: [move: BlackjackMove] }>();

const verdict = computed(() => verdictOf(props.view));
const outcome = computed(() => props.view.ending && OUTCOME_OF_ENDING[props.view.ending]);
const shuffling = computed(() => props.event?.type === 'shuffled');
</script>

<template>
  <TableCloth :animated="event !== null">
    <FeltLettering :text="t('blackjack.houseRule')" :faded="Boolean(verdict) || shuffling" />

    <div class="side left">
      <CardPile :count="view.discarded" message="blackjack.discarded" messy />
      <DealerOdds v-if="advice" :insight="advice.insight" :total="view.playerTotal.total" />
      <SittingTally :view />
    </div>

    <Transition name="sweep" :css="event?.type === 'hand-begun'">
      <div :key="view.handNumber" class="hands">
        <DealerHand :view :event :room="ROOM" :won="outcome === 'loss'" />
        <CardHand
          side="me"
          :label="t('blackjack.hand.me')"
          :name="t('common.sides.me')"
          :cards="view.player"
          :total="view.playerTotal"
          :room="ROOM"
          :won="outcome === 'win'"
          :arriving="event?.type === 'dealt' && event.to === 'me'"
        />
      </div>
    </Transition>

    <TableBanner v-if="verdict" :key="view.phase" v-bind="verdict" />
    <div v-if="view.phase === 'left'" class="sequel"><slot name="sequel" /></div>
    <TableControls v-if="purpose !== 'watch'" :view :purpose :busy :advice :review-path @move="$emit('move', $event)" />

    <div class="side right">
      <CardPile :count="view.cardsLeft" message="blackjack.cardsLeft" :arriving="shuffling">
        <UiBadge v-if="view.reshuffled && !shuffling" tone="brass" :icon="IconShuffled">{{
          t('blackjack.reshuffle.done')
        }}</UiBadge>
      </CardPile>
      <UnseenCards :unseen="view.unseen" :can-hide="purpose === 'play'" />
    </div>

    <ShuffleShow v-if="shuffling" :from-discards="view.handNumber > 0" :reason="t('blackjack.reshuffle.reason')" />
  </TableCloth>
</template>
