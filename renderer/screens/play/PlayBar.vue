<script setup lang="ts">
import { useEventListener } from '@vueuse/core';
import { computed, ref } from 'vue';
import IconHelp from '~icons/lucide/book-open';
import IconBack from '~icons/lucide/chevron-left';
import IconHint from '~icons/lucide/lightbulb';
import IconUndo from '~icons/lucide/undo-2';
import IconPlayers from '~icons/lucide/users';
import { isFirstBattle, manifestOf } from '@renderer/games';
import { t, tFor, tForVariant } from '@renderer/i18n';
import FairPlaySeal from '@renderer/play/FairPlaySeal.vue';
import type { GameSession } from '@renderer/play/game-session';
import { describeRunningScore, otherDay } from '@renderer/play/words';
import { useAppStore } from '@renderer/state';
import MuteButton from '@renderer/state/MuteButton.vue';
import { confirm } from '@renderer/ui/confirm';
import { HELP_REQUEST } from '@renderer/ui/hotkeys';
import NoticeArea from '@renderer/ui/NoticeArea.vue';
import UiBadge from '@renderer/ui/UiBadge.vue';
import UiButton from '@renderer/ui/UiButton.vue';
import UiDialog from '@renderer/ui/UiDialog.vue';
import { duoAfter } from '@shared/core/duo';

const props = defineProps<{ session: GameSession }>();
const { game, looksBusy, awaitingHint, presenter } = props.session;
const app = useAppStore();
const helpIsOpen = ref(false);
const isScripted = isFirstBattle(game.value);
const takesHelp = computed(() => game.value.outcome === null && !isScripted && !game.value.duo);
const { duoPath } = manifestOf(game.value.kind);
const day = computed(() => otherDay(game.value.dailyDate, app.today));

useEventListener(window, HELP_REQUEST, (request) => {
  request.preventDefault();
  helpIsOpen.value = true;
});

async function askForHint(inDepth = false): Promise<void> {
  const { kind, mode, assisted } = game.value;
  const costsSomething = mode === 'regular' && !assisted;
  const warning = {
    title: t('play.hintWarning.title'),
    text: tFor(kind, `play.hintWarning.${kind === 'battle' ? 'textWithStakes' : 'text'}`),
    action: t('play.hintWarning.action'),
  };
  if (!costsSomething || (await confirm(warning))) await props.session.hint(inDepth);
}

defineExpose({ askForHint });
</script>

<template>
  <header class="play-bar button-bar flex items-center gap-2" data-never-skips>
    <UiButton variant="ghost" size="sm" :icon="IconBack" hotkey="Escape" to="/">{{ t('common.menu') }}</UiButton>
    <NoticeArea>
      <h1 tabindex="-1">{{ tForVariant(game, 'name') }}</h1>
      <UiBadge v-if="isScripted" tone="info">{{ t('first.title') }}</UiBadge>
      <p v-else-if="game.duo" class="score number text-accent" data-testid="running-score">
        <span class="sr-only">{{ t('play.gamesWon') }}</span>
        {{ describeRunningScore(duoAfter(game.duo, game.outcome)) }}
      </p>
      <UiBadge v-else-if="game.mode !== 'regular'" tone="info">
        {{ t(`common.modes.${game.mode}`) }}<template v-if="day"> ({{ day }})</template>
      </UiBadge>
      <UiBadge v-else-if="game.kind === 'battle'" tone="brass">{{ t('play.forStakes') }}</UiBadge>
      <UiBadge v-if="game.assisted" tone="warn">{{ t('common.assisted') }}</UiBadge>
    </NoticeArea>
    <div class="flex items-center gap-2">
      <FairPlaySeal v-if="!isScripted" :game="game" />
      <UiButton
        v-if="game.mode === 'practice' && takesHelp"
        size="sm"
        :icon="IconUndo"
        hotkey="u"
        :busy="looksBusy || !game.canUndo"
        @click="session.undo()"
      >
        {{ t('play.undo') }}
      </UiButton>
      <UiButton
        v-if="game.mode !== 'daily' && takesHelp"
        size="sm"
        :icon="IconHint"
        hotkey="i"
        :busy="looksBusy || awaitingHint || !presenter.hasChoice(game.view)"
        @click="askForHint()"
      >
        {{ game.hintsLeft === null ? t('play.hint') : t('play.hintsLeft', { count: game.hintsLeft }, game.hintsLeft) }}
      </UiButton>
      <UiButton v-if="game.duo" size="sm" :icon="IconPlayers" :to="duoPath">{{ t('play.players') }}</UiButton>
      <UiButton size="sm" :icon="IconHelp" hotkey="F1" @click="helpIsOpen = true">{{ t('help.title') }}</UiButton>
      <MuteButton />
    </div>
    <UiDialog
      v-if="helpIsOpen"
      v-model:open="helpIsOpen"
      size="xl"
      :title="t('help.titleFor', { game: tForVariant(game, 'name') })"
    >
      <component :is="manifestOf(game.kind).Guide" :game />
    </UiDialog>
  </header>
</template>

<style scoped>
.play-bar {
  padding: 0 var(--space-3);
}

.score {
  font-size: min(var(--text-md), 1.15rem);
  line-height: 1;
}

h1 {
  margin: 0 var(--space-2);
  font-size: 1.25rem;
  /* Two lines fit, where the badges leave no room for one. */
  line-height: 1;
}
</style>
