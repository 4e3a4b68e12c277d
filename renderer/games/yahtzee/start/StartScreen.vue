<script setup lang="ts">
import IconPractice from '~icons/game-icons/archery-target';
import IconRoll from '~icons/game-icons/rolling-dices';
import IconHelp from '~icons/lucide/book-open';
import IconDuo from '~icons/lucide/users';
import { t } from '@renderer/i18n';
import GameCode from '@renderer/play/GameCode.vue';
import { useLaunchStore } from '@renderer/play/launch';
import { call, useAppStore, usePlayerReply } from '@renderer/state';
import { useGuide } from '@renderer/ui/announce';
import ScreenFrame from '@renderer/ui/ScreenFrame.vue';
import { useKept } from '@renderer/ui/trail';
import UiButton from '@renderer/ui/UiButton.vue';
import UiPanel from '@renderer/ui/UiPanel.vue';
import type { Level, Mode } from '@shared/core/terms';
import LevelChoice from './LevelChoice.vue';

const app = useAppStore();
const launch = useLaunchStore();
const level = useKept<Level>('level', 'normal');
const seed = useKept('seed', '');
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
    <section class="table felt rimmed grid flex-1 justify-items-center gap-4">
      <h2 class="text-xl">{{ t('yahtzee.start.opponent') }}</h2>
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
    <UiPanel class="flex items-center gap-6">
      <div class="flex-1 text-sm">
        <h2 class="practice flex items-center gap-2">
          <IconPractice aria-hidden="true" />{{ t('common.modes.practice') }}
        </h2>
        <p class="muted">{{ waitingIn('practice') ?? t('play.practiceText') }}</p>
      </div>
      <UiButton v-if="waitingIn('practice')" to="/play/yahtzee/practice">{{
        t('yahtzee.start.continuePractice')
      }}</UiButton>
      <form
        v-else
        class="grid items-center gap-3"
        @submit.prevent="launch.start({ kind: 'yahtzee', mode: 'practice', level, seed: seed.trim() || undefined })"
      >
        <GameCode v-model="seed" :label="t('yahtzee.start.seed')" :hint="t('yahtzee.start.seedExample')" />
        <UiButton type="submit">{{ t('yahtzee.start.practise') }}</UiButton>
      </form>
    </UiPanel>
  </ScreenFrame>
</template>

<style scoped>
.table {
  align-content: space-evenly;
  padding: var(--space-4) var(--space-5);

  .ui-button {
    min-width: 16rem;
  }
}

.practice {
  margin-bottom: var(--space-1);
}

form {
  grid-template-columns: 18rem auto;
}
</style>
