<script setup lang="ts">
import { shallowRef, useTemplateRef } from 'vue';
import { manifestOf } from '@renderer/games';
import { t } from '@renderer/i18n';
import type { GameSession } from '@renderer/play/game-session';
import type { WayOn } from '@renderer/play/manifest';
import { describeRunningScore, gameName } from '@renderer/play/words';
import { announce } from '@renderer/ui/announce';
import { useScreenTitle } from '@renderer/ui/focus';
import { useHotkey } from '@renderer/ui/hotkeys';
import KeyZone from '@renderer/ui/KeyZone.vue';
import RecordNote from '@renderer/ui/RecordNote.vue';
import { duoAfter } from '@shared/core/duo';
import { describeCurtain } from './curtain-words';
import FocusRest from './FocusRest.vue';
import PlayBar from './PlayBar.vue';
import PlayCurtain from './PlayCurtain.vue';
import PlayStrip from './PlayStrip.vue';
import { useGuidance } from './use-guidance';
import { useSeen } from './use-seen';
import { useSkip } from './use-skip';

const props = defineProps<{ session: GameSession }>();
defineEmits<{ withdraw: [] }>();
const { game, before, view, event, busy, looksBusy, advice, pending, presenter } = props.session;

// What a result means for the profile is nothing to two players.
const Sequel = game.value.duo ? undefined : manifestOf(game.value.kind).Sequel;
const { Primer } = manifestOf(game.value.kind);
/** Null until the sequel has said, so that the focus lands once. */
const way = shallowRef<WayOn | null>(Sequel ? null : {});
const bar = useTemplateRef('bar');

useSkip(props.session);
useGuidance(props.session);
void useSeen(props.session);
useScreenTitle(() => gameName(game.value.kind));
useHotkey(
  't',
  () => announce(game.value.curtain ? describeCurtain(game.value, presenter) : presenter.describeTable(view.value)),
  { label: () => t('play.readTable') },
);
</script>

<template>
  <main
    class="play"
    :aria-disabled="(busy && !looksBusy) || undefined"
    :data-busy="busy"
    :data-step="game.step"
    :data-event="event?.type"
    data-testid="play"
  >
    <KeyZone :label="gameName(game.kind)">
      <PlayBar ref="bar" :session="session" />
      <Transition name="curtain">
        <PlayCurtain v-if="game.curtain" :game :seat="game.curtain.seat" :presenter @lift="session.lift()" />
      </Transition>
      <div v-if="!game.curtain" class="board-room">
        <component
          :is="presenter.Board"
          :view="view"
          :before="before"
          :event="event"
          :busy="looksBusy || game.waitsForOpponent"
          :advice="advice"
          :pending="pending"
          :mode="game.mode"
          purpose="play"
          :review-path="`/review/${game.gameId}?round=last`"
          @pending="session.keep($event)"
          @move="session.move($event)"
          @withdraw="$emit('withdraw')"
          @hint="bar?.askForHint($event)"
        >
          <template #sequel>
            <component :is="Sequel" v-if="Sequel && game.outcome && !busy" :game @lead="way = $event" />
            <RecordNote
              v-else-if="game.duo && game.outcome && !busy"
              :text="t('play.runningScore', { score: describeRunningScore(duoAfter(game.duo, game.outcome)) })"
              class="running-score"
              :is-new="false"
            />
          </template>
        </component>
      </div>
      <PlayStrip v-if="!game.curtain" :session="session" :way />
      <component :is="Primer" v-if="Primer" :view :busy />
      <FocusRest :session="session" />
    </KeyZone>
  </main>
</template>

<style scoped>
.play {
  position: relative;
  display: grid;
  grid-template: 3rem minmax(0, 1fr) 4rem / minmax(0, 1fr);
  min-width: 80rem;
  height: var(--window-height);
  /* Cards that fly in from beyond the table must not make the page scroll. */
  overflow: clip;
  animation: fade-in var(--smooth);
}

.running-score {
  white-space: pre-line;
  overflow-wrap: anywhere;
}

.board-room {
  position: relative;
  container-type: size;
}

/* The room and the cloth are one opaque layer, painted once. What changes around the table lies on layers above it. */
.play-bar,
.strip {
  z-index: 1;
  will-change: opacity;
}
</style>
