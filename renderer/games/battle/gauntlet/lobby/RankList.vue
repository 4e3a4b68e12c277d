<script setup lang="ts">
import IconCleared from '~icons/game-icons/laurel-crown';
import IconLocked from '~icons/lucide/lock';
import { t } from '@renderer/i18n';
import { playSound } from '@renderer/ui/sound';
import type { Lobby, RankRecord } from '@shared/battle/campaign/gauntlet-progress';
import { RANKS, type Rank } from '@shared/battle/gauntlet/limits';
import RankCrest from '../../cards/RankCrest.vue';
import { describeRecord, rankName, roadName } from '../road/words';

const { lobby, running } = defineProps<{ lobby: Lobby; running: Rank | undefined }>();
const chosen = defineModel<Rank>({ required: true });

const isOpen = (rank: Rank): boolean => lobby.open && rank <= lobby.rank;
const bestAt = (rank: Rank): RankRecord | undefined => lobby.best.find((run) => run.rank === rank);

function standingAt(rank: Rank): string {
  if (rank === running) return t('gauntlet.lobby.running');
  const best = bestAt(rank);
  return best ? describeRecord(best) : t(isOpen(rank) ? 'gauntlet.lobby.untried' : 'collection.locked');
}
</script>

<template>
  <div class="rank-list grid gap-2" role="radiogroup" :aria-label="t('gauntlet.lobby.ranks')">
    <label v-for="rank in RANKS.toReversed()" :key="rank" class="relative grid items-center gap-2 outlined rounded-lg">
      <input v-model="chosen" class="sr-only" type="radio" name="rank" :value="rank" @change="playSound('select')" />
      <RankCrest :rank :locked="!isOpen(rank)" />
      <span class="words">
        <span class="eyebrow">{{ rankName(rank) }}</span>
        <strong class="text-heading">{{ roadName(rank) }}</strong>
        <span class="muted">{{ standingAt(rank) }}</span>
      </span>
      <IconLocked v-if="!isOpen(rank)" class="muted" aria-hidden="true" />
      <IconCleared v-else-if="bestAt(rank)?.cleared" class="laurel text-accent" aria-hidden="true" />
    </label>
  </div>
</template>

<style scoped>
.rank-list {
  grid-auto-rows: 1fr;
}

label {
  grid-template-columns: 5.6rem minmax(0, 1fr) auto;
  padding-inline: var(--space-2);
  cursor: pointer;

  &:has(:focus-visible) {
    outline: 0.17rem solid var(--focus);
  }

  &:hover {
    background: var(--surface);
  }

  &:has(:checked) {
    border-color: var(--accent);
    border-right-width: 0.5rem;
    background: var(--surface-raised);
    box-shadow: var(--shadow);
  }
}

.words {
  display: grid;
  gap: 0.1rem;
  font: 600 min(var(--text-md), 1.05rem) / 1.1 var(--font-number);
}

strong {
  font: 700 1.1rem / 1.1 var(--font-display);
}

.laurel {
  font-size: 1.6rem;
}
</style>
