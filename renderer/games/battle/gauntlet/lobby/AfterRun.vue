<script setup lang="ts">
import { computed, ref, shallowRef, watch } from 'vue';
import IconPrize from '~icons/lucide/gift';
import IconRank from '~icons/lucide/shield';
import { t } from '@renderer/i18n';
import { useLaunchStore } from '@renderer/play/launch';
import type { WayOn } from '@renderer/play/manifest';
import { useGuide } from '@renderer/ui/announce';
import type { OpenPrize } from '@shared/battle/campaign/gauntlet-progress';
import { RANKS, STEPS } from '@shared/battle/gauntlet/limits';
import type { GameUpdate } from '@shared/contract/play';
import { useLobby } from '../../campaign/gauntlet-door/use-lobby';
import RankCrest from '../../cards/RankCrest.vue';
import NoteSlate from '../road/NoteSlate.vue';
import { rankName, roadName } from '../road/words';
import PrizeDialog from './PrizeDialog.vue';

const { game } = defineProps<{ game: GameUpdate<'gauntlet'> }>();
const emit = defineEmits<{ lead: [way: WayOn] }>();
const launch = useLaunchStore();
const { value: lobby, problem, reload } = useLobby();

const { rank, deck, step } = game.view;
const isPrizeRun = game.mode === 'regular' && step === STEPS;
const nextRank = isPrizeRun ? RANKS.at(rank) : undefined;
const idsOf = (cards: readonly { id: string }[]): string => cards.map(({ id }) => id).join();

const prize = computed(() =>
  isPrizeRun ? lobby.value?.prizes.findLast(({ cards }) => cards.join() === idsOf(deck)) : undefined,
);
const claiming = shallowRef<OpenPrize | null>(null);
const hadPrize = ref(false);
watch(prize, () => (hadPrize.value = true));

const news = computed(() => {
  if (game.mode !== 'regular') return [t('gauntlet.after.practice')];
  const best = lobby.value?.best.find((run) => run.rank === rank);
  if (!best) return [];
  const isBest = best.steps === step && idsOf(best.deck) === idsOf(deck);
  return [
    isPrizeRun && t(`gauntlet.after.${prize.value ? 'prize' : hadPrize.value ? 'claimed' : 'noPrize'}`),
    isBest
      ? step > 0 && t('gauntlet.after.best')
      : t(best.cleared ? 'gauntlet.after.bestCleared' : 'gauntlet.after.bestStands', {
          count: best.steps,
          steps: STEPS,
        }),
    isPrizeRun && !nextRank && t('gauntlet.after.lastRank'),
  ].filter((line) => typeof line === 'string');
});

const way = computed((): WayOn | null => {
  if (!lobby.value) return problem.value && {};
  const waiting = prize.value;
  if (waiting)
    return { next: { label: t('gauntlet.prize.claim'), icon: IconPrize, go: () => (claiming.value = waiting) } };
  if (!nextRank) return {};
  const go = (): Promise<void> =>
    launch.start({ kind: 'gauntlet', mode: 'regular', rank: nextRank, kit: game.view.kit ?? 'grove' });
  return { next: { label: t('gauntlet.lobby.begin', { rank: nextRank }), icon: IconRank, go } };
});

// Not behind the dialog, or the main button would change without taking the focus.
watch([way, claiming], () => way.value && !claiming.value && emit('lead', way.value));
useGuide(() => news.value.join(' '));

async function afterClaim(): Promise<void> {
  await reload();
  claiming.value = null;
}
</script>

<template>
  <NoteSlate v-if="news.length > 0" class="after-run" data-testid="after-run">
    <p v-if="nextRank" class="next flex items-center gap-2 text-heading">
      <RankCrest width="4.6rem" :rank="nextRank" />
      <span
        ><span class="eyebrow block">{{ t('gauntlet.after.opened', { rank: rankName(nextRank) }) }}</span>
        {{ roadName(nextRank) }}</span
      >
    </p>
    <p v-for="line in news" :key="line">{{ line }}</p>
  </NoteSlate>
  <PrizeDialog v-if="claiming" :prize="claiming" @close="afterClaim" />
</template>

<style scoped>
.after-run {
  font-size: min(var(--text-md), 1.05rem);
  line-height: 1.3;
}

.next {
  font: 700 1.2rem / 1.15 var(--font-display);
}
</style>
