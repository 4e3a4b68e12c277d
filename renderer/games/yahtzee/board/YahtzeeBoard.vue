<script setup lang="ts">
import { computed, useTemplateRef } from 'vue';
import IconFlag from '~icons/lucide/flag';
import { t } from '@renderer/i18n';
import type { BoardProps } from '@renderer/play/presenter';
import { tAt } from '@renderer/play/words';
import { confirm } from '@renderer/ui/confirm';
import UiButton from '@renderer/ui/UiButton.vue';
import type { YahtzeeMove } from '@shared/yahtzee/model';
import ChoiceList from './ChoiceList.vue';
import { advisedKeeps } from './choices';
import DiceTray from './DiceTray.vue';
import GameResult from './GameResult.vue';
import OpponentCard from './OpponentCard.vue';
import ScorePlaque from './ScorePlaque.vue';
import ScoreSheet from './ScoreSheet.vue';
import { READING_MS } from './timing';
import TurnControls from './TurnControls.vue';
import TurnHeading from './TurnHeading.vue';
import { useBoard } from './use-board';
import { useTurnFocus } from './use-turn-focus';
import { describeResult, describeTotals, rollsLeft } from './words';

const props = defineProps<BoardProps<'yahtzee'>>();
const emit = defineEmits<{ move: [move: YahtzeeMove]; pending: [kept: readonly number[]] }>();

const { side, dice, rolling, dimmed, kept, choosable, prospect, plaque, moment } = useBoard(props, (places) =>
  emit('pending', places),
);
const playersTurn = computed(() => props.purpose !== 'watch' && !props.busy && props.view.toMove === 'me');
const keeps = computed(() => (props.advice && props.view.dice ? advisedKeeps(props.advice, props.view.dice) : []));
const scoring = computed(() => props.event?.type === 'scored');
const keepDelay = computed(() =>
  props.event?.type === 'kept' && props.event.side === 'them' ? `calc(${READING_MS}ms * var(--motion))` : '0s',
);

useTurnFocus(useTemplateRef<HTMLElement>('root'), () => (playersTurn.value ? moment.value : null));

async function abandon(): Promise<void> {
  const action = t('yahtzee.controls.abandon');
  const text = tAt(props.view, `yahtzee.controls.${props.mode === 'practice' ? 'abandonPractice' : 'abandonText'}`);
  const question = { title: tAt(props.view, 'yahtzee.controls.abandonTitle'), text };
  if (await confirm({ ...question, action, danger: true })) emit('move', { type: 'abandon' });
}
</script>

<template>
  <div ref="root" class="yahtzee-board felt rimmed">
    <div class="middle" :style="{ '--keep-delay': keepDelay }">
      <TurnHeading :side="side" :duo="view.duo" :rolls-left="scoring || !side ? null : rollsLeft(view)" />
      <DiceTray
        v-model:kept="kept"
        :dimmed="dimmed"
        :closed="view.outcome !== null"
        :watched="purpose === 'watch'"
        :dice="dice"
        :rolling="rolling"
        :advised="keeps[0]?.places"
        :choosable="choosable"
      >
        <p v-if="choosable" class="invitation">{{ t('yahtzee.tray.invitation') }}</p>
      </DiceTray>
      <GameResult
        v-if="view.outcome"
        :outcome="view.outcome"
        :duo="view.duo"
        :summary="view.duo && !view.abandoned ? describeTotals(view) : describeResult(view)"
        ><slot name="sequel"
      /></GameResult>
      <template v-else>
        <ScorePlaque v-bind="plaque" :dice="dice" />
        <TurnControls
          v-if="purpose !== 'watch'"
          :prospect="view.toMove === 'me' ? prospect : null"
          :kept="kept"
          :busy="!playersTurn"
          :advice="advice"
          @move="emit('move', $event)"
        />
      </template>
    </div>
    <div class="aside">
      <OpponentCard
        :level="view.level"
        :duo="view.duo"
        :side="side ?? (view.outcome === 'loss' ? 'them' : 'me')"
        :round="(scoring ? before : view).round"
      />
      <ChoiceList v-if="keeps.length > 0" v-model:kept="kept" :keeps="keeps" :dice="dice" :choosable="choosable" />
      <p v-else-if="!view.duo" class="flavour manner">{{ t(`yahtzee.levels.${view.level}`) }}</p>
      <UiButton
        v-if="purpose === 'play' && view.legal.includes('abandon')"
        class="abandon"
        variant="ghost"
        size="sm"
        :icon="IconFlag"
        :busy="busy"
        @click="abandon"
      >
        {{ t('yahtzee.controls.abandon') }}
      </UiButton>
    </div>
    <ScoreSheet :view="view" :prospect="prospect" :scoring="scoring" />
  </div>
</template>

<style scoped>
.yahtzee-board {
  display: grid;
  grid-template: 'aside middle sheet' minmax(0, 1fr) / 14rem 37rem 21rem;
  align-items: center;
  justify-content: space-evenly;
  height: 100%;
  padding: var(--space-4) 0;
}

.middle {
  display: grid;
  grid-area: middle;
  grid-template: 3rem auto 1fr auto / minmax(0, 1fr);
  gap: var(--space-2);
  height: 37rem;
}

.dice-tray {
  --tray-floor: 2.45em;
  grid-row: 2;
  font-size: 5.1rem;
}

.invitation {
  position: absolute;
  inset: 0.2rem 0 auto;
  color: var(--brass-light);
  font-size: 0.95rem;
  line-height: 1.3rem;
  text-align: center;
  pointer-events: none;
}

.game-result {
  grid-row: 3 / 5;
  margin-top: var(--space-3);
}

.aside {
  display: flex;
  flex-direction: column;
  grid-area: aside;
  gap: var(--space-3);
  height: 37rem;
}

.manner {
  padding-inline: var(--space-3);
  font-size: var(--text-lg);
  line-height: 1.3;
  text-align: center;
}

.abandon {
  align-self: start;
  margin-top: auto;
}

.score-sheet {
  grid-area: sheet;
}
</style>
