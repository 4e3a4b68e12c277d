<script setup lang="ts">
import { computed, ref } from 'vue';
import IconFlag from '~icons/lucide/flag';
import IconRun from '~icons/lucide/map';
import { t } from '@renderer/i18n';
import type { BoardProps } from '@renderer/play/presenter';
import { confirm } from '@renderer/ui/confirm';
import { useMusic } from '@renderer/ui/music';
import UiButton from '@renderer/ui/UiButton.vue';
import type { RunMove, Signpost } from '@shared/battle/gauntlet/model';
import type { BattleMove } from '@shared/battle/rules/model';
import type { Pending } from '@shared/contract/play';
import BattleBoard from '../../board/BattleBoard.vue';
import CoinCount from '../road/CoinCount.vue';
import LifeRow from '../road/LifeRow.vue';
import { actAt, actName, stepName } from '../road/words';
import ResultNote from './ResultNote.vue';
import RivalEntrance from './RivalEntrance.vue';
import RoadBoard from './RoadBoard.vue';
import RunDialog from './RunDialog.vue';

const { view, before, event, purpose, busy, mode } = defineProps<BoardProps<'gauntlet'>>();
const emit = defineEmits<{ move: [move: RunMove | BattleMove]; pending: [pending: Pending] }>();

const overviewIsOpen = ref(false);
const playable = computed(() => purpose === 'play');
const active = computed(() => playable.value && !busy && !event && view.phase !== 'over');
const table = computed(() => {
  const { battle, seat, phase } = view;
  return battle && seat && phase !== 'over'
    ? { battle, seat, rival: view.road[seat.step].places[seat.way] as Signpost }
    : null;
});
const bout = computed(() => (view.phase === 'result' ? view.bouts.at(-1) : undefined));

const isAtChampion = computed(
  () =>
    ['road', 'battle', 'result'].includes(view.phase) && view.road[view.seat?.step ?? view.step].kind === 'champion',
);

useMusic(() => (isAtChampion.value ? 'champion' : 'run'));

function send(move: RunMove): void {
  if (active.value) emit('move', move);
}

async function abandon(): Promise<void> {
  overviewIsOpen.value = false;
  const [title, action] = [t('gauntlet.abandon.title'), t('gauntlet.abandon.action')];
  const text = t(`gauntlet.abandon.${mode === 'daily' && view.record.champions ? 'dailyKept' : mode}`);
  if (await confirm({ title, text, action, danger: true })) send({ type: 'abandon' });
}
</script>

<template>
  <div class="relative h-full" :data-run-phase="view.phase">
    <RoadBoard
      v-if="!table"
      :view
      :before
      :event
      :pending
      :playable
      :active
      @choose="send"
      @overview="overviewIsOpen = true"
      @pending="emit('pending', $event)"
    >
      <template #tools>
        <div v-if="playable && view.phase !== 'over'" class="flex gap-1">
          <UiButton size="sm" :icon="IconRun" hotkey="r" @click="overviewIsOpen = true">
            {{ t('gauntlet.overview.map') }}
          </UiButton>
          <UiButton
            variant="ghost"
            size="sm"
            :icon="IconFlag"
            :label="t('gauntlet.abandon.action')"
            hotkey="x"
            :busy="!active"
            @click="abandon"
          />
        </div>
      </template>
      <template #after-game><slot name="after-game" /></template>
    </RoadBoard>
    <RivalEntrance
      v-else-if="table.battle.hand.length === 0"
      :table="table.rival"
      :is-champion="view.road[table.seat.step].kind === 'champion'"
      :arriving="!!event"
    />
    <template v-else>
      <BattleBoard
        :view="table.battle"
        :before="before.battle ?? table.battle"
        :event="event?.type === 'battle' ? event.event : null"
        :purpose
        :busy
        :advice="advice as BoardProps<'battle'>['advice']"
        :pending
        :mode
        @move="emit('move', $event)"
        @pending="emit('pending', $event)"
      >
        <template v-if="table.battle.outcome" #note>
          <ResultNote
            v-if="bout"
            :view
            :bout
            :purse="before.coins"
            :arriving="event?.type === 'settled'"
            :playable
            :active
            :review-path
            @rise="send({ type: 'rise' })"
          />
          <span v-else />
        </template>
      </BattleBoard>
      <div class="pill night absolute flex items-center gap-2 sunken">
        {{ view.kit ? actName(actAt(view, table.seat.step)) : stepName(view, table.seat.step) }}
        <LifeRow :view />
        <CoinCount v-if="view.kit && !bout" :coins="view.coins" />
        <UiButton v-if="playable" variant="ghost" size="sm" hotkey="r" @click="overviewIsOpen = true">
          {{ t('gauntlet.overview.map') }}
        </UiButton>
      </div>
    </template>
    <RunDialog v-if="overviewIsOpen" :view :active @close="overviewIsOpen = false" @abandon="abandon" />
  </div>
</template>

<style scoped>
.pill {
  top: 0.1rem;
  right: 2rem;
  height: 2.1rem;
  padding-inline: var(--space-3);
  border: var(--hairline) solid var(--brass-dark);
  border-radius: 1.1rem;
  color: var(--heading);
  font: 700 0.95rem var(--font-display);

  .ui-button {
    min-height: max(1.9rem, 24px);
    margin-right: -0.6rem;
    border-radius: 1rem;
    font-size: 0.95rem;
  }
}
</style>
