<script setup lang="ts">
import { computed } from 'vue';
import IconActive from '~icons/lucide/chevrons-up';
import { t } from '@renderer/i18n';
import { describeChips } from '@renderer/play/words';
import UiBadge from '@renderer/ui/UiBadge.vue';
import type { CasinoShown, CasinoView } from '@shared/blackjack/casino/model';
import { outcomeOfLead } from '@shared/core/terms';
import CardHand from '../table/CardHand.vue';
import { roomOf } from './rooms';
import { handName } from './words';

const TONES = { win: 'good', loss: 'bad', tie: 'neutral' } as const;

const { view, event, at } = defineProps<{ view: CasinoView; event: CasinoShown | null; at: number }>();

const hand = computed(() => view.hands[at]);
const room = computed(() => roomOf(view, at));
const isSplit = computed(() => view.hands.length > 1);
const isInPlay = computed(() => isSplit.value && view.phase === 'player' && at === view.active);
</script>

<template>
  <CardHand
    side="me"
    :class="{ parting: at === 1 && event?.type === 'chose' && event.play === 'split' }"
    :label="handName(view, at)"
    :name="t(isSplit ? `casino.handMarks.${at}` : 'common.sides.me')"
    :cards="hand.cards"
    :total="hand.total"
    :room
    :won="(hand.net ?? 0) > 0"
    :arriving="event?.type === 'dealt' && event.to === 'me' && at === view.active"
    :aria-current="isInPlay || undefined"
  >
    <div class="marks" :style="{ '--x': `${room.centre}rem` }">
      <UiBadge v-if="isInPlay" tone="brass" :icon="IconActive">{{ t('casino.inPlay') }}</UiBadge>
      <UiBadge v-if="hand.stake > view.bet" tone="info">{{ t('casino.doubled') }}</UiBadge>
      <UiBadge v-if="isSplit && hand.net !== null" :tone="TONES[outcomeOfLead(hand.net)]">
        {{ describeChips(hand.net) }}
      </UiBadge>
    </div>
  </CardHand>
</template>

<style scoped>
.marks {
  position: absolute;
  z-index: 3;
  display: flex;
  gap: var(--space-1);
  transform: translate(calc(var(--x) - 50%), calc(var(--player-y) + 11.4rem));
  white-space: nowrap;
}

.sweep-leave-active .marks {
  opacity: 0;
}

.parting :deep(.place) {
  animation: part calc(420ms * var(--motion)) var(--ease);
}

.parting :deep(.total) {
  animation: fade-in var(--slow);
}

/* From where it lay as the pair's second card. */
@keyframes part {
  from {
    transform: translate(4.3rem, var(--y));
  }
}
</style>
