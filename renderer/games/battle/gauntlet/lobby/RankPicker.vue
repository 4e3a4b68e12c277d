<script setup lang="ts">
import { computed, ref } from 'vue';
import IconBest from '~icons/game-icons/laurel-crown';
import IconLocked from '~icons/lucide/lock';
import { formatDate, formatNumber, t } from '@renderer/i18n';
import { playSound } from '@renderer/ui/sound';
import UiButton from '@renderer/ui/UiButton.vue';
import UiDialog from '@renderer/ui/UiDialog.vue';
import type { Lobby } from '@shared/battle/campaign/gauntlet-progress';
import { hardshipsAt, RANKS, type Rank } from '@shared/battle/gauntlet/limits';
import { scoreOf } from '@shared/battle/gauntlet/spoils';
import RankCrest from '../../cards/RankCrest.vue';
import { rankName, roadName } from '../road/words';
import FinalDeck from './FinalDeck.vue';
import ScoreTally from './ScoreTally.vue';

const { lobby } = defineProps<{ lobby: Lobby }>();
const rank = defineModel<Rank>({ required: true });

const isOpen = (at: Rank): boolean => lobby.open && at <= lobby.rank;
const hardships = computed(() => hardshipsAt(rank.value));
const best = computed(() => lobby.best.find((run) => run.rank === rank.value));
const showsBest = ref(false);
</script>

<template>
  <div class="rank-picker flex items-center gap-4 outlined rounded-lg">
    <div class="flex flex-none" role="radiogroup" :aria-label="t('gauntlet.lobby.ranks')">
      <label v-for="at in RANKS" :key="at" class="relative rounded">
        <input v-model="rank" class="sr-only" type="radio" name="rank" :value="at" @change="playSound('select')" />
        <RankCrest class="block" width="4.2rem" :rank="at" :locked="!isOpen(at)" />
        <IconLocked v-if="!isOpen(at)" class="padlock absolute" aria-hidden="true" />
        <span class="sr-only">{{ rankName(at) }} {{ isOpen(at) ? '' : t('collection.locked') }}</span>
      </label>
    </div>
    <div class="terms grid flex-1">
      <h3>{{ roadName(rank) }}</h3>
      <p class="text-warn">{{ hardships.map((id) => t(`gauntlet.hardships.${id}.name`)).join(' · ') }}</p>
      <p v-if="hardships.length > 0">{{ t(`gauntlet.hardships.${hardships.at(-1)}.text`) }}</p>
    </div>
    <UiButton v-if="best" class="best-run flex-none" size="sm" :icon="IconBest" hotkey="s" @click="showsBest = true">
      {{ t('gauntlet.lobby.best', { score: formatNumber(scoreOf(best, rank)) }) }}
    </UiButton>
    <UiDialog
      v-if="best"
      v-model:open="showsBest"
      size="xl"
      :title="t('gauntlet.lobby.bestRun', { rank })"
      :description="formatDate(best.finishedAt)"
    >
      <div class="best felt grid gap-4 p-4 rounded-lg" tabindex="-1" data-autofocus>
        <ScoreTally class="tally" :run="best" :rank />
        <FinalDeck :run="best" />
      </div>
    </UiDialog>
  </div>
</template>

<style scoped>
.rank-picker {
  height: 6rem;
  padding-inline: var(--space-2) var(--space-3);
  background: color-mix(in srgb, var(--surface-sunken) 80%, transparent);
}

label {
  padding: 0.15rem;
  border: 0.14rem solid transparent;
  cursor: pointer;

  &:has(:focus-visible) {
    outline: 0.17rem solid var(--focus);
  }

  &:has(:checked) {
    border-color: var(--accent);
    background: var(--surface-raised);
  }

  @media (forced-colors: active) {
    &:not(:has(:checked)) {
      border-color: Canvas;
    }
  }
}

.padlock {
  right: 0.2rem;
  bottom: 0.2rem;
  font-size: 1rem;
}

.terms {
  font: 600 1rem / 1.15 var(--font-number);
}

h3 {
  font-size: 1.15rem;
}

.best {
  outline: none;
}

.tally {
  justify-self: center;
  width: 20rem;
}
</style>
