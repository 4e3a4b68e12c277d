<script setup lang="ts">
import { useTemplateRef } from 'vue';
import IconDeal from '~icons/game-icons/card-play';
import IconLeave from '~icons/lucide/door-open';
import { t } from '@renderer/i18n';
import UiButton from '@renderer/ui/UiButton.vue';
import { PLAYS, type BlackjackMove } from '@shared/blackjack/model';
import type { FirstTableProps as Props } from '../table/board-props';
import { isMeant, safestPlay, useMoveFocus } from '../table/controls';
import ReviewHand from '../table/ReviewHand.vue';
import PlayButton from './PlayButton.vue';

const props = defineProps<{
  view: Props['view'];
  purpose: Props['purpose'];
  busy: boolean;
  advice: Props['advice'];
  reviewPath?: string;
}>();
const emit = defineEmits<{ move: [move: BlackjackMove] }>();

useMoveFocus(useTemplateRef('controls'), props, () =>
  props.view.phase === 'settled' ? 'deal' : safestPlay(props.view.playerTotal),
);

async function make(type: BlackjackMove['type']): Promise<void> {
  const { view } = props;
  if (view.legalMoves.includes(type) && (await isMeant(type, view.playerTotal)) && view === props.view)
    emit('move', { type });
}
</script>

<template>
  <div ref="controls" class="table-controls">
    <template v-if="view.phase === 'settled'">
      <ReviewHand class="aside" :to="reviewPath" :ending="view.ending" :busy />
      <UiButton
        class="deal"
        data-move="deal"
        variant="primary"
        size="lg"
        hotkey="d"
        :icon="IconDeal"
        :busy
        silent
        @click="make('deal')"
      >
        {{ t('blackjack.moves.deal') }}
      </UiButton>
      <UiButton v-if="purpose === 'play'" class="aside" hotkey="l" :icon="IconLeave" :busy @click="make('leave')">
        {{ t('blackjack.moves.leave') }}
      </UiButton>
    </template>
    <div v-else-if="view.phase !== 'left'" class="plays">
      <PlayButton v-for="play in PLAYS" :key="play" :play :advice :busy @click="make(play)" />
    </div>
  </div>
</template>

<style scoped>
.table-controls {
  position: absolute;
  top: 34.9rem;
  left: calc(50% - 20.5rem);
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
  align-items: center;
  gap: var(--space-3);
  width: 41rem;
}

.deal,
.plays {
  grid-column: 2;
}

.deal {
  min-width: 14rem;
}

.plays {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: var(--space-4);
}

.aside {
  padding-inline: var(--space-3);
  line-height: 1;
  text-align: center;
  white-space: normal;
}
</style>
