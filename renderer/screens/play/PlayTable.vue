<script setup lang="ts">
import { until, useDocumentVisibility } from '@vueuse/core';
import { shallowRef, useTemplateRef, watch } from 'vue';
import { manifestOf } from '@renderer/games';
import { t, tForVariant } from '@renderer/i18n';
import type { GameSession } from '@renderer/play/game-session';
import type { WayOn } from '@renderer/play/manifest';
import { describeRunningScore } from '@renderer/play/words';
import { call, useAppStore } from '@renderer/state';
import { guide } from '@renderer/ui/announce';
import { useScreenTitle } from '@renderer/ui/focus';
import { dialogIsOpen, useReadTable } from '@renderer/ui/hotkeys';
import KeyZone from '@renderer/ui/KeyZone.vue';
import RecordNote from '@renderer/ui/RecordNote.vue';
import { duoAfter } from '@shared/core/duo';
import { describeCurtain } from './curtain-words';
import PlayBar from './PlayBar.vue';
import PlayCurtain from './PlayCurtain.vue';
import PlayStrip from './PlayStrip.vue';
import { useSkip } from './use-skip';

const props = defineProps<{ session: GameSession }>();
defineEmits<{ withdraw: [] }>();
const { game, before, view, event, busy, looksBusy, advice, pending, presenter } = props.session;

// What a result means for the profile is nothing to two players.
const AfterGame = game.value.duo ? undefined : manifestOf(game.value.kind).AfterGame;
const { Tutorial } = manifestOf(game.value.kind);
/** Null until `AfterGame` has said, so that the focus lands once. */
const way = shallowRef<WayOn | null>(AfterGame ? null : {});
const bar = useTemplateRef('bar');

useSkip(props.session);
useScreenTitle(() => tForVariant(game.value, 'name'));
useReadTable(() =>
  game.value.curtain ? describeCurtain(game.value, presenter) : presenter.describeTable(before.value),
);

/** Holds the focus when a move has taken its control off the table, or a screen reader would go back to browsing. */
const rest = useTemplateRef('rest');

watch(
  [view, event],
  () => {
    const isLost = busy.value && document.activeElement === document.body && !dialogIsOpen();
    if (isLost) rest.value?.focus({ preventScroll: true });
  },
  { flush: 'post' },
);

let isFirst = true;

/** Whenever the table comes to rest, tells a screen reader what can be done. */
function tell(): void {
  if (busy.value || game.value.waitsForOpponent) return;
  const { view, outcome, curtain, reviewable } = game.value;
  if (curtain) return guide(describeCurtain(game.value, presenter));
  const over = tForVariant(game.value, reviewable ? 'play.guide.over' : 'play.guide.overWithoutReview');
  const lines = [presenter.describeTurn(view), outcome ? over : isFirst && t('play.guide.keys')];
  isFirst = false;
  guide(lines.filter(Boolean).join(' '));
}

watch(busy, tell, { immediate: true, flush: 'post' });

const app = useAppStore();
const visibility = useDocumentVisibility();

// The host is told once the ending has been played out where the player can see it.
void until(() => game.value.outcome !== null && !busy.value && visibility.value === 'visible')
  .toBe(true)
  .then(async () => {
    // If this cannot be saved, the ending is only shown once more.
    await call('game.seen', { gameId: game.value.gameId });
    await app.refresh();
  });
</script>

<template>
  <main
    class="play grid fades-in relative"
    :aria-disabled="(busy && !looksBusy) || undefined"
    :data-busy="busy"
    :data-step="game.step"
    :data-event="event?.type"
    data-testid="play"
  >
    <KeyZone :label="tForVariant(game, 'name')">
      <PlayBar ref="bar" :session />
      <Transition name="curtain">
        <PlayCurtain v-if="game.curtain" :game :seat="game.curtain.seat" :presenter @lift="session.lift()" />
      </Transition>
      <div v-if="!game.curtain" class="board-room">
        <component
          :is="presenter.Board"
          :view
          :before
          :event
          :busy="looksBusy || game.waitsForOpponent"
          :advice
          :pending
          :mode="game.mode"
          purpose="play"
          :review-path="`/review/${game.gameId}?round=last`"
          @pending="session.keep($event)"
          @move="session.move($event)"
          @withdraw="$emit('withdraw')"
          @hint="bar?.askForHint($event)"
        >
          <template #after-game>
            <component :is="AfterGame" v-if="AfterGame && game.outcome && !busy" :game @lead="way = $event" />
            <RecordNote
              v-else-if="game.duo && game.outcome && !busy"
              :text="t('play.runningScore', { score: describeRunningScore(duoAfter(game.duo, game.outcome)) })"
              class="running-score wrap-anywhere"
              :is-new="false"
            />
          </template>
        </component>
      </div>
      <PlayStrip v-if="!game.curtain" :session :way />
      <component :is="Tutorial" v-if="Tutorial" :view :busy />
      <!-- Orca would read a focused paragraph twice. -->
      <h2 ref="rest" class="sr-only" tabindex="-1">{{ t('play.guide.skip') }}</h2>
    </KeyZone>
  </main>
</template>

<style scoped>
.play {
  grid-template: 3rem minmax(0, 1fr) 4rem / minmax(0, 1fr);
  min-width: 80rem;
  height: var(--window-height);
  /* Cards that fly in from beyond the table must not make the page scroll. */
  overflow: clip;
}

.running-score {
  white-space: pre-line;
}

/* The room and the cloth are one opaque layer, painted once. What changes around the table lies on layers above it. */
.play-bar,
.strip {
  z-index: 1;
  will-change: opacity;
}
</style>
