<script setup lang="ts">
import IconRoll from '~icons/game-icons/rolling-dices';
import IconHelp from '~icons/lucide/book-open';
import IconDuo from '~icons/lucide/users';
import { t } from '@renderer/i18n';
import { useLaunchStore } from '@renderer/play/launch';
import { useAppStore } from '@renderer/state/app';
import { call } from '@renderer/state/client';
import { usePlayerReply } from '@renderer/state/use-reply';
import { useGuide } from '@renderer/ui/announce';
import ScreenFrame from '@renderer/ui/ScreenFrame.vue';
import { useKept } from '@renderer/ui/trail';
import UiButton from '@renderer/ui/UiButton.vue';
import type { Level, Mode } from '@shared/core/terms';
import LevelChoice from './LevelChoice.vue';
import PracticePanel from './PracticePanel.vue';

const app = useAppStore();
const launch = useLaunchStore();
const level = useKept<Level>('level', 'normal');
// The records only adorn the levels, so a game can start without them.
const { value: statistics } = usePlayerReply(() => call('stats.get'));

function waitingIn(mode: Mode): string | null {
  const game = app.inProgress.find((slot) => slot.kind === 'yahtzee' && slot.mode === mode);
  return game ? t('yahtzee.start.inProgress', { level: t(`common.levels.${game.opponent}`) }) : null;
}

void app.refresh();

useGuide(() => waitingIn('regular') ?? t('yahtzee.guide.start', { level: t(`common.levels.${level.value}`) }));
</script>

<template>
  <ScreenFrame :title="t('yahtzee.name')" :subtitle="t('yahtzee.start.lead')" keyed>
    <template #actions>
      <UiButton :icon="IconDuo" to="/start/yahtzee/duo">{{ t('common.modes.duo') }}</UiButton>
      <UiButton :icon="IconHelp" to="/help/yahtzee">{{ t('yahtzee.start.help') }}</UiButton>
    </template>
    <section class="table felt rimmed">
      <h2>{{ t('yahtzee.start.opponent') }}</h2>
      <LevelChoice v-model="level" :results="statistics?.variants.classic.results ?? []" />
      <div v-if="waitingIn('regular')" class="waiting flex items-center gap-5">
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
        @click="launch.start({ kind: 'yahtzee', mode: 'regular', level })"
      >
        {{ t('yahtzee.start.play') }}
      </UiButton>
    </section>
    <PracticePanel
      :waiting="waitingIn('practice')"
      @start="launch.start({ kind: 'yahtzee', mode: 'practice', level, seed: $event })"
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
</style>
