<script setup lang="ts">
import { t } from '@renderer/i18n';
import type { CasinoShown } from '@shared/blackjack/casino/model';
import type { BlackjackShown, BlackjackView } from '@shared/blackjack/model';
import CardHand, { type HandRoom } from './CardHand.vue';

defineProps<{
  view: Pick<BlackjackView, 'dealer' | 'dealerTotal' | 'holeDown'>;
  event: BlackjackShown | CasinoShown | null;
  room: HandRoom;
  won: boolean;
}>();
</script>

<template>
  <CardHand
    side="them"
    :label="t('blackjack.hand.them')"
    :name="t('blackjack.dealer')"
    :cards="view.dealer"
    :total="view.dealerTotal"
    :room
    :won
    :arriving="event?.type === 'hole-dealt' || (event?.type === 'dealt' && event.to === 'them')"
    :hole-down="view.holeDown"
    :hole-turning="event?.type === 'hole-shown'"
  />
</template>
