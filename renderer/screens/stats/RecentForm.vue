<script setup lang="ts">
import { computed } from 'vue';
import { opponentName } from '@renderer/games';
import OpponentMedal from '@renderer/games/OpponentMedal.vue';
import { t } from '@renderer/i18n';
import { gameName } from '@renderer/play/words';
import { call, usePlayerReply } from '@renderer/state';
import UiBadge from '@renderer/ui/UiBadge.vue';
import type { HistoryEntry } from '@shared/contract/records';
import { ok, type Result } from '@shared/core/result';
import { counts } from '@shared/core/terms';

const GAMES_SHOWN = 10;
/** Bounds the search past a long run of practice. */
const PAGES_READ = 5;
const TONES = { win: 'brass', tie: 'neutral', loss: 'bad' } as const;

/** Oldest first. */
async function latestGames(): Promise<Result<HistoryEntry[]>> {
  const games: HistoryEntry[] = [];
  let before: number | undefined;
  for (let read = 0; read < PAGES_READ && games.length < GAMES_SHOWN; read++) {
    const page = await call('history.page', { filter: {}, before });
    if (!page.ok) return page;
    games.push(...page.value.entries.filter(({ mode }) => counts(mode)));
    if (page.value.next === null) break;
    before = page.value.next;
  }
  return ok(games.slice(0, GAMES_SHOWN).reverse());
}

const { value: found } = usePlayerReply(latestGames);
const games = computed(() => found.value ?? []);
const wins = computed(() => games.value.filter(({ outcome }) => outcome === 'win').length);

function describe({ kind, opponent, outcome }: HistoryEntry): string {
  const game = t('menu.against', { game: gameName(kind), opponent: opponentName(kind, opponent) });
  return `${t(`common.outcomes.${outcome}`)}: ${game}`;
}
</script>

<template>
  <section
    class="recent-form felt felt-tile flex items-center justify-between gap-4"
    :aria-label="t('stats.overview.form')"
  >
    <div>
      <h2 class="text-xl">{{ t('stats.overview.form') }}</h2>
      <p v-if="games.length > 0" class="flavour text-lg">
        {{ t('stats.overview.lately', { wins, count: games.length }, games.length) }}
      </p>
    </div>
    <ol class="flex gap-1 plain-list">
      <li v-for="game in games" :key="game.gameId">
        <RouterLink :to="`/replay/${game.gameId}`" :aria-label="describe(game)" :title="describe(game)">
          <OpponentMedal class="medal" :kind="game.kind" :opponent="game.opponent" />
          <UiBadge :tone="TONES[game.outcome]">{{ t(`common.outcomes.${game.outcome}`) }}</UiBadge>
        </RouterLink>
      </li>
    </ol>
  </section>
</template>

<style scoped>
.recent-form {
  min-height: 7rem;
  padding: var(--space-2) var(--space-5);
}

.flavour {
  line-height: 1.15;
}

a {
  display: grid;
  gap: var(--space-1);
  justify-items: center;
  min-width: 4.6rem;
  border-radius: var(--radius);
  text-decoration: none;
}

.medal {
  font-size: 3.6rem;
}

.ui-badge {
  font-size: 0.9rem;
  letter-spacing: 0;
  text-transform: none;
}
</style>
