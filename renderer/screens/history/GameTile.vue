<script setup lang="ts">
import { computed, useId } from 'vue';
import IconReview from '~icons/lucide/chart-line';
import IconReplay from '~icons/lucide/film';
import { opponentName } from '@renderer/games';
import OpponentMedal from '@renderer/games/OpponentMedal.vue';
import { PREVIEWS } from '@renderer/games/previews';
import { formatDateTime, formatNumber, formatPercent, t, tFor, tForVariant } from '@renderer/i18n';
import GameMarks from '@renderer/play/GameMarks.vue';
import { describeWinner, gameName, moodOf } from '@renderer/play/words';
import SeatMedal from '@renderer/ui/SeatMedal.vue';
import UiBadge from '@renderer/ui/UiBadge.vue';
import UiButton from '@renderer/ui/UiButton.vue';
import type { HistoryEntry } from '@shared/contract/records';

const { entry } = defineProps<{ entry: HistoryEntry }>();
const id = useId();
const { Stake } = PREVIEWS[entry.kind];
const score = computed(() => ({ me: formatNumber(entry.score.me), them: formatNumber(entry.score.them) }));
</script>

<template>
  <li class="game-tile grid" :class="[moodOf(entry, entry.outcome), { duo: entry.duo }]" data-testid="history-entry">
    <div :id class="facts">
      <h2 class="text-md">{{ opponentName(entry.kind, entry.opponent, entry.duo) }}</h2>
      <p class="when muted flex flex-wrap">
        <span>{{ gameName(entry.kind) }}</span>
        <span>{{ formatDateTime(entry.finishedAt) }}</span>
      </p>
      <p class="marks flex flex-wrap gap-1">
        <GameMarks :game="entry" />
        <UiBadge v-if="entry.accuracy !== null">
          {{ tFor(entry.kind, 'history.accuracy', { value: formatPercent(entry.accuracy) }) }}
        </UiBadge>
      </p>
    </div>
    <div
      class="result felt grid justify-items-center place-content-center"
      :class="{ 'red-felt': moodOf(entry, entry.outcome) === 'loss' }"
    >
      <SeatMedal
        v-if="entry.duo && entry.outcome !== 'tie'"
        class="winner"
        :seat="entry.outcome === 'win' ? 'me' : 'them'"
      />
      <OpponentMedal v-else :kind="entry.kind" :opponent="entry.opponent" />
      <strong class="text-heading">{{
        entry.duo ? describeWinner(entry.duo, entry.outcome) : t(`common.outcomes.${entry.outcome}`)
      }}</strong>
      <span v-if="entry.points !== null" class="number">
        {{ t('common.points', { points: formatNumber(entry.points) }, entry.points) }}
      </span>
      <span
        v-else
        class="number text-lg"
        role="img"
        :aria-label="tForVariant(entry, 'history.score', score)"
        :title="tForVariant(entry, 'history.score', score)"
      >
        {{ score.me }} – {{ score.them }}
      </span>
    </div>
    <component :is="Stake" v-if="Stake" class="stake self-center" :entry />
    <div class="links flex flex-wrap">
      <UiButton variant="ghost" size="sm" :icon="IconReplay" :to="`/replay/${entry.gameId}`" :aria-describedby="id">
        {{ t('play.replay') }}
      </UiButton>
      <UiButton
        v-if="entry.reviewable"
        variant="ghost"
        size="sm"
        :icon="IconReview"
        :to="`/review/${entry.gameId}`"
        :aria-describedby="id"
      >
        {{ t('play.review') }}
      </UiButton>
    </div>
  </li>
</template>

<style scoped>
.game-tile {
  grid-template: 'result facts card' 1fr 'result links card' auto / auto minmax(0, 1fr) auto;
  min-height: 8.5rem;
  border: var(--hairline) solid var(--line);
  border-radius: var(--radius-lg);
  background: linear-gradient(var(--surface-raised), var(--surface));
  box-shadow:
    inset 0 var(--hairline) var(--sheen),
    var(--shadow);
}

.result {
  grid-area: result;
  min-width: 5.9rem;
  padding: var(--space-1) var(--space-2);
  border-right: 0.12rem solid var(--brass-dark);
  border-radius: var(--radius-lg) 0 0 var(--radius-lg);
  line-height: 1.2;
}

.tie .result {
  --felt-light: var(--tide-deep);
  --felt: color-mix(in srgb, var(--tide-deep) 75%, black);
  --felt-dark: color-mix(in srgb, var(--tide-deep) 45%, black);
}

.opponent-medal {
  margin-bottom: var(--space-2);
  font-size: 4.1rem;
}

strong {
  font: 700 var(--text-sm) / 1.2 var(--font-display);
}

.winner {
  width: 3.6rem;
  margin-bottom: var(--space-2);
}

.duo strong {
  max-width: 6.4rem;
  text-align: center;
}

.duo :is(strong, h2) {
  overflow-wrap: anywhere;
}

.facts {
  grid-area: facts;
  padding: var(--space-2) 0 0 var(--space-3);
}

.when {
  gap: 0 var(--space-2);
  margin: 0.1rem 0 var(--space-1);
  font: 600 var(--text-sm) / 1.15 var(--font-number);
}

.when :first-child {
  color: var(--text);
}

.links {
  grid-area: links;
  padding: 0 0 var(--space-1) var(--space-1);
}

.links .ui-button {
  gap: 0.35em;
  padding-inline: 0.5em;
  color: var(--accent);
}

.stake {
  grid-area: card;
  padding-right: var(--space-2);
}
</style>
