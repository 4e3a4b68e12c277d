<script setup lang="ts">
import { computed, useTemplateRef } from 'vue';
import IconRefill from '~icons/game-icons/two-coins';
import IconLeave from '~icons/lucide/door-open';
import { t } from '@renderer/i18n';
import { describeChips } from '@renderer/play/words';
import UiButton from '@renderer/ui/UiButton.vue';
import type { CasinoMove, CasinoPlay } from '@shared/blackjack/casino/model';
import type { CasinoProps } from '../table/board-props';
import { isMeant, safestPlay, useMoveFocus } from '../table/controls';
import ReviewHand from '../table/ReviewHand.vue';
import PlayButtons from '../trainer/PlayButtons.vue';
import BetPicker from './BetPicker.vue';

const props = defineProps<{
  view: CasinoProps['view'];
  busy: boolean;
  advice: CasinoProps['advice'];
  reviewPath?: string;
}>();
const bet = defineModel<number>('bet', { required: true });
const emit = defineEmits<{ move: [move: CasinoMove]; withdraw: [] }>();

const notes = computed(() =>
  Object.fromEntries(props.advice?.choices.map(({ move, share }) => [move.type, describeChips(share)]) ?? []),
);

useMoveFocus(useTemplateRef('controls'), props, () => {
  const { phase, hands, active, legalMoves } = props.view;
  return phase === 'player' ? safestPlay(hands[active].total) : legalMoves[0];
});

async function play(type: CasinoPlay): Promise<void> {
  const { view } = props;
  if ((await isMeant(type, view.hands[view.active].total)) && view === props.view) emit('move', { type });
}

function leave(): void {
  if (props.view.legalMoves.includes('leave')) emit('move', { type: 'leave' });
  else emit('withdraw');
}
</script>

<template>
  <div ref="controls" class="casino-controls">
    <template v-if="view.phase === 'betting'">
      <ReviewHand class="aside review" :to="reviewPath" :ending="view.hands.at(0)?.ending" :busy />
      <BetPicker
        v-if="view.legalMoves.includes('bet')"
        v-model="bet"
        :bank="view.bank"
        :busy
        @deal="emit('move', { type: 'bet', amount: bet })"
      />
      <div v-else class="refill">
        <UiButton
          data-move="refill"
          variant="primary"
          size="lg"
          hotkey="b"
          :icon="IconRefill"
          :busy
          @click="emit('move', { type: 'refill' })"
        >
          {{ t('casino.refill') }}
        </UiButton>
        <p>{{ t('casino.broke') }}</p>
      </div>
      <UiButton class="aside leave" hotkey="l" :icon="IconLeave" :busy @click="leave">
        {{ t('blackjack.moves.leave') }}
      </UiButton>
    </template>
    <PlayButtons
      v-else-if="view.phase !== 'left'"
      :plays="view.phase === 'player' ? view.legalMoves : ['hit', 'stay']"
      :busy
      :best="advice?.choices[0].move.type"
      :notes
      @play="play"
    />
  </div>
</template>

<style scoped>
.casino-controls {
  position: absolute;
  top: 34.9rem;
  left: calc(50% - 21rem);
  width: 42rem;
}

.aside {
  position: absolute;
  top: -3.7rem;
  padding-inline: var(--space-3);
}

.review {
  left: 0;
}

.leave {
  right: 0;
}

.refill {
  display: grid;
  justify-items: center;
  gap: 0.35rem;
  font: 600 var(--text-sm) / 1.2 var(--font-number);
}
</style>
