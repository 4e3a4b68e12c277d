<script setup lang="ts">
import { defineAsyncComponent } from 'vue';
import IconCoach from '~icons/game-icons/owl';
import IconLog from '~icons/game-icons/quill-ink';
import { isFirstBattle } from '@renderer/games';
import { t } from '@renderer/i18n';
import type { GameSession } from '@renderer/play/game-session';
import type { WayOn } from '@renderer/play/manifest';
import ShowMe from '@renderer/play/ShowMe.vue';
import CertaintyBadge from '@renderer/ui/CertaintyBadge.vue';
import UiButton from '@renderer/ui/UiButton.vue';
import EndActions from './EndActions.vue';

const FirstBattleActions = defineAsyncComponent(
  () => import('@renderer/games/battle/learn/first-battle/FirstBattleActions.vue'),
);

const props = defineProps<{ session: GameSession; way: WayOn | null }>();
const { game, view, log, looksBusy, advice, awaitingHint, presenter } = props.session;
</script>

<template>
  <div class="strip button-bar flex items-center gap-4 min-h-0">
    <!-- Not a live region: each line is announced as it is written. -->
    <section class="log flex flex-1 text-sm text-muted" tabindex="0" :aria-label="t('play.log')" data-testid="log">
      <p v-if="log.length === 0">{{ t('play.logIsEmpty') }}</p>
      <ol v-else class="plain-list">
        <li v-for="{ id, text } in log" :key="id">{{ text }}</li>
      </ol>
    </section>
    <IconLog class="quill" aria-hidden="true" />
    <FirstBattleActions v-if="isFirstBattle(game)" :session />
    <div v-else-if="advice" class="coach" data-testid="hint">
      <IconCoach aria-hidden="true" />
      <p>{{ presenter.describeAdvice(advice, view) }}</p>
      <CertaintyBadge :exact="advice.exact" />
      <ShowMe size="sm" :presenter :advice :view />
    </div>
    <div v-else-if="awaitingHint" class="coach">
      <IconCoach aria-hidden="true" />
      <p class="muted">{{ t('play.coachThinks') }}</p>
    </div>
    <EndActions v-else-if="way && game.outcome && !looksBusy" :game="game" :way />
    <UiButton
      v-else-if="game.waitsForOpponent && !looksBusy"
      variant="primary"
      hotkey="Enter"
      @click="session.advance()"
    >
      {{ t('common.retry') }}
    </UiButton>
  </div>
</template>

<style scoped>
.strip {
  padding: 0 var(--space-4);
}

.coach {
  position: relative;
  display: flex;
  flex: 0 1 auto;
  align-items: center;
  /* Three lines fit at any text size. A fourth rises over the table's rim. */
  align-self: end;
  gap: var(--space-3);
  max-width: 60rem;
  min-height: 3.6rem;
  margin-bottom: 0.15rem;
  padding: 0 var(--space-3);
  border: var(--hairline) solid var(--line-strong);
  border-radius: var(--radius);
  background: var(--surface-raised);
  box-shadow: var(--shadow-sm);
  font-size: var(--text-sm);
  line-height: min(1.22em, 1.2rem);
  animation: fade-in var(--smooth);
}

.coach > :not(p) {
  flex: none;
}

.coach > svg {
  color: var(--accent);
  font-size: 1.7rem;
}

@container bar (width < 70em) {
  .coach p {
    font-family: var(--font-number);
    font-weight: 600;
  }
}

.quill {
  order: -1;
  color: var(--line-strong);
  font-size: 1.5rem;
}

/* Reversed, so that it stays scrolled to the latest line. */
.log {
  flex-direction: column-reverse;
  min-width: 17rem;
  min-height: max(1lh, 24px);
  max-height: round(down, 3.65rem, 1lh);
  overflow-y: auto;
  line-height: min(1.28em, 1.2rem);
  scrollbar-width: thin;
}

li:last-child {
  color: var(--text);
  font-weight: 600;
  animation: fade-in var(--smooth);
}
</style>
