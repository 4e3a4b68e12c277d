<script setup lang="ts">
import { onMounted, ref, shallowRef } from 'vue';
import IconRoll from '~icons/game-icons/rolling-dices';
import IconHelp from '~icons/lucide/book-open';
import { call } from '@renderer/api/client';
import { t } from '@renderer/i18n';
import { usePlayStore } from '@renderer/screens/play/store';
import { useAppStore } from '@renderer/state/app';
import ScreenFrame from '@renderer/ui/ScreenFrame.vue';
import UiButton from '@renderer/ui/UiButton.vue';
import type { ResultTotals } from '@shared/contract/records';
import type { Level, Mode } from '@shared/core/terms';
import LevelChoice from './LevelChoice.vue';
import PracticePanel from './PracticePanel.vue';

const app = useAppStore();
const play = usePlayStore();
const level = ref<Level>('normal');
const results = shallowRef<readonly ResultTotals[]>([]);

function waitingIn(mode: Mode): string | null {
  const game = app.inProgress.find((slot) => slot.kind === 'yahtzee' && slot.mode === mode);
  return game ? t('yahtzee.start.inProgress', { level: t(`common.levels.${game.opponent}`) }) : null;
}

onMounted(async () => {
  const [statistics] = await Promise.all([call('stats.get'), app.refresh()]);
  // The records only adorn the levels, so a game can start without them.
  if (statistics.ok) results.value = statistics.value.results;
});
</script>

<template>
  <ScreenFrame :title="t('common.games.yahtzee')" :subtitle="t('yahtzee.start.lead')">
    <template #actions>
      <UiButton :icon="IconHelp" to="/help/yahtzee">{{ t('yahtzee.start.help') }}</UiButton>
    </template>
    <section class="table felt rimmed">
      <h2>{{ t('yahtzee.start.opponent') }}</h2>
      <LevelChoice v-model="level" :results="results" />
      <div v-if="waitingIn('regular')" class="waiting">
        <p>{{ waitingIn('regular') }}</p>
        <UiButton variant="primary" size="lg" hotkey="p" :icon="IconRoll" to="/play/yahtzee/regular">
          {{ t('common.continue') }}
        </UiButton>
      </div>
      <UiButton
        v-else
        variant="primary"
        size="lg"
        hotkey="p"
        :icon="IconRoll"
        @click="play.start({ kind: 'yahtzee', mode: 'regular', level })"
      >
        {{ t('yahtzee.start.play') }}
      </UiButton>
    </section>
    <PracticePanel
      :waiting="waitingIn('practice')"
      @start="play.start({ kind: 'yahtzee', mode: 'practice', level, seed: $event })"
    />
  </ScreenFrame>
</template>

<style scoped>
.table {
  display: grid;
  flex: 1;
  align-content: space-evenly;
  justify-items: center;
  gap: var(--space-4);
  padding: var(--space-4) var(--space-5);

  h2 {
    font-size: var(--text-xl);
  }

  .ui-button {
    min-width: 16rem;
  }
}

.waiting {
  display: flex;
  align-items: center;
  gap: var(--space-5);
}
</style>
