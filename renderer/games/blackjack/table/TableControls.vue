<script setup lang="ts">
import { computed, nextTick, useTemplateRef, watch } from 'vue';
import IconReview from '~icons/lucide/chart-line';
import IconLeave from '~icons/lucide/door-open';
import { formatPercent, t } from '@renderer/i18n';
import type { BoardProps } from '@renderer/play/presenter';
import { describeChips } from '@renderer/play/words';
import { confirm, confirmLoss } from '@renderer/ui/confirm';
import { dialogIsOpen } from '@renderer/ui/hotkeys';
import UiButton from '@renderer/ui/UiButton.vue';
import { BEST_TOTAL, DEALER_STAYS_AT } from '@shared/blackjack/cards';
import { isCasino, type CasinoPlay } from '@shared/blackjack/casino/model';
import { PLAYS } from '@shared/blackjack/classic/model';
import PlayButtons from './PlayButtons.vue';
import { handInPlay } from './words';

export type Move = { type: CasinoPlay | 'leave' };

const { view, busy, advice } =
  defineProps<Pick<BoardProps<'blackjack'>, 'view' | 'busy' | 'advice' | 'purpose' | 'reviewPath'>>();
const emit = defineEmits<{ move: [move: Move]; withdraw: [] }>();

const legalMoves = computed<readonly string[]>(() => view.legalMoves);
const ending = computed(() => (isCasino(view) ? view.hands.at(0) : view)?.ending);

function worthsAs(describe: (share: number) => string): Record<string, string> {
  return Object.fromEntries(advice?.choices.map(({ move, share }) => [move.type, describe(share)]) ?? []);
}

/** A hint's chances go on the buttons, and its chips under them. */
const hint = computed(() => {
  if (!advice || !('bust' in advice.insight)) return { notes: worthsAs(describeChips) };
  const hit = t('blackjack.odds.bust', { bust: formatPercent(advice.insight.bust) });
  return { worths: worthsAs((share) => formatPercent(share)), notes: { hit, stay: t('blackjack.odds.scale') } };
});

async function play(type: CasinoPlay): Promise<void> {
  const asked = view;
  if (legalMoves.value.includes(type) && (await isMeant(type)) && asked === view) emit('move', { type });
}

/** Taking a card at 21 is legal and nearly always a slip, so it is asked about first. */
async function isMeant(type: CasinoPlay): Promise<boolean> {
  const { total, soft } = handInPlay(view)!.total;
  if ((type !== 'hit' && type !== 'double') || total !== BEST_TOTAL) return true;
  return confirm({
    title: t(type === 'hit' ? 'blackjack.slip.title' : 'casino.slip.title'),
    text: t(soft ? 'blackjack.slip.soft' : 'blackjack.slip.hard'),
    action: t(type === 'hit' ? 'blackjack.slip.action' : 'casino.slip.action'),
    danger: true,
  });
}

/** Before the first bet there is no game to end, and so nothing to ask. */
async function leave(): Promise<void> {
  if (!legalMoves.value.includes('leave')) return emit('withdraw');
  if (await confirmLoss('blackjack.leave')) emit('move', { type: 'leave' });
}

/** The move that does least harm if Enter is pressed without looking. */
function safestMove(): string {
  if (view.phase !== 'player') return view.legalMoves[0];
  return handInPlay(view)!.total.total >= DEALER_STAYS_AT ? 'stay' : 'hit';
}

const controls = useTemplateRef('controls');
watch([controls, () => busy, () => view], async () => {
  await nextTick();
  if (!busy && !dialogIsOpen()) controls.value?.querySelector<HTMLElement>(`[data-move="${safestMove()}"]`)?.focus();
});
</script>

<template>
  <div ref="controls" class="table-controls absolute" :class="isCasino(view) ? 'casino' : 'classic'">
    <template v-if="view.phase === 'settled' || view.phase === 'betting'">
      <!-- A hand that a Blackjack settled held no choice to review. -->
      <UiButton
        v-if="reviewPath && ending && !ending.endsWith('blackjack')"
        class="aside"
        :to="reviewPath"
        hotkey="r"
        :icon="IconReview"
        :busy
      >
        {{ t('blackjack.reviewHand') }}
      </UiButton>
      <slot />
      <UiButton v-if="purpose === 'play'" class="aside leave" hotkey="l" :icon="IconLeave" :busy @click="leave">
        {{ t('blackjack.moves.leave') }}
      </UiButton>
    </template>
    <PlayButtons
      v-else-if="view.phase !== 'left'"
      :plays="view.phase === 'player' ? view.legalMoves : PLAYS"
      :best="advice?.choices[0].move.type"
      :wide="!isCasino(view)"
      :busy
      v-bind="hint"
      @play="play"
    />
  </div>
</template>

<style scoped>
.table-controls {
  top: 34.9rem;
  left: calc(50% - 21rem);
  width: 42rem;
}

.aside {
  padding-inline: var(--space-3);
}

.classic {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
  align-items: center;
  gap: var(--space-3);
  padding-inline: 0.5rem;

  .play-buttons {
    grid-column: 2;
  }

  .aside {
    line-height: 1;
    text-align: center;
    white-space: normal;
  }
}

/* The chips take the whole row, so these stand above it. */
.casino .aside {
  position: absolute;
  top: -3.7rem;

  &.leave {
    right: 0;
  }
}
</style>
