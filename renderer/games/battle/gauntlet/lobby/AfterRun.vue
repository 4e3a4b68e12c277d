<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue';
import { useRouter } from 'vue-router';
import IconRun from '~icons/game-icons/gauntlet';
import IconCalendar from '~icons/lucide/calendar-days';
import IconPrize from '~icons/lucide/gift';
import { formatList, formatNumber, sentences, t } from '@renderer/i18n';
import type { WayOn } from '@renderer/play/manifest';
import { call, usePlayerReply } from '@renderer/state';
import { useGuide } from '@renderer/ui/announce';
import RecordNote from '@renderer/ui/RecordNote.vue';
import type { OpenPrize } from '@shared/battle/campaign/gauntlet-progress';
import { KIT_IDS, RANKS } from '@shared/battle/gauntlet/limits';
import { scoreOf } from '@shared/battle/gauntlet/spoils';
import type { GameUpdate } from '@shared/contract/play';
import { useLobby } from '../../campaign/gauntlet-door/use-lobby';
import { charmName } from '../../cards/effects/words';
import { rankName } from '../road/words';
import FeatRewards from './FeatRewards.vue';
import { firstDoneBy, openedBy } from './feats';
import PrizeDialog from './PrizeDialog.vue';
import { useBegin } from './use-begin';
import { kitName } from './words';

const { game } = defineProps<{ game: GameUpdate<'gauntlet'> }>();
const emit = defineEmits<{ lead: [way: WayOn] }>();
const router = useRouter();
const begin = useBegin();
const { value: lobby, problem, reload } = useLobby();
const history = usePlayerReply(() => call('history.page', { filter: { kind: 'gauntlet' } }));

const { rank, kit, record } = game.view;
const isRegular = game.mode === 'regular';
const isPrizeRun = isRegular && record.cleared;
const nextRank = (isPrizeRun && RANKS.at(rank)) || rank;

const prize = computed(() => {
  const ids = record.deck.map(({ id }) => id).join();
  return isPrizeRun ? lobby.value?.prizes.findLast(({ cards }) => cards.join() === ids) : undefined;
});
const claiming = shallowRef<OpenPrize | null>(null);

/** What the run has changed, which is all that bears the time of its end. */
const news = computed(() => {
  if (!lobby.value || !(history.value.value ?? history.problem.value)) return null;
  const { finishedAt = NaN } = history.value.value?.entries.find(({ gameId }) => gameId === game.gameId) ?? {};
  const best = lobby.value.best.find((run) => run.rank === rank);
  const feats = firstDoneBy(record, finishedAt, lobby.value);
  const [score, isBest] = [best ? scoreOf(best, rank) : 0, best?.finishedAt === finishedAt];
  return { feats, ...openedBy(feats), score, isBest };
});

const nextRoad = nextRank > rank ? 'rankOpen' : 'lastRank';
const noteKey = isRegular ? isPrizeRun && nextRoad : game.dailyDate ? 'daily' : 'practice';
const note = computed(() => (noteKey ? t(`gauntlet.after.${noteKey}`, { rank: nextRank }) : ''));

const way = computed((): WayOn | null => {
  if (game.dailyDate)
    return { next: { label: t('gauntlet.after.calendar'), icon: IconCalendar, go: () => router.push('/daily') } };
  if (!isRegular || problem.value) return {};
  if (!news.value) return null;
  const waiting = prize.value;
  if (waiting)
    return { next: { label: t('gauntlet.prize.claim'), icon: IconPrize, go: () => (claiming.value = waiting) } };
  const next = news.value.kits.at(0) ?? kit ?? KIT_IDS[0];
  const detail = `${kitName(next)} · ${rankName(nextRank)}`;
  if (next === kit && nextRank === rank) return { stake: detail };
  const go = (): Promise<void> => begin({ kind: 'gauntlet', mode: 'regular', rank: nextRank, kit: next });
  return { next: { label: t('gauntlet.after.next'), detail, icon: IconRun, go } };
});

// Not behind the dialog, or the main button would change without taking the focus.
watch([way, claiming], () => way.value && !claiming.value && emit('lead', way.value), { immediate: true });

useGuide(() => `${t('gauntlet.score.total')}: ${formatNumber(scoreOf(record, rank))}.`);
useGuide(() => {
  if (!isRegular || !news.value) return isRegular ? null : note.value;
  const { kits, charms } = news.value;
  const names = [...kits.map(kitName), ...charms.map(charmName)];
  const opened = names.length > 0 && `${t('gauntlet.after.opened')}: ${formatList(names)}.`;
  return sentences(opened, note.value);
});

async function afterClaim(): Promise<void> {
  await reload();
  claiming.value = null;
}
</script>

<template>
  <div v-if="news || !isRegular" class="after-run grid gap-2 rises-in" data-testid="after-run">
    <template v-if="isRegular && news">
      <RecordNote
        v-if="news.score > 0"
        :text="t(`gauntlet.after.${news.isBest ? 'best' : 'bestStands'}`, { rank, score: formatNumber(news.score) })"
        :is-new="news.isBest"
      />
      <section v-if="news.feats.length > 0" class="opened grid gap-2 p-3 outlined-strong rounded sunken">
        <h3 class="eyebrow">{{ t('gauntlet.after.opened') }}</h3>
        <FeatRewards :feats="news.feats" />
      </section>
    </template>
    <p v-if="note" class="note text-center text-balance rounded sunken">{{ note }}</p>
  </div>
  <PrizeDialog v-if="claiming" :prize="claiming" @close="afterClaim" />
</template>

<style scoped>
.after-run {
  font-size: min(var(--text-md), 1.05rem);
  line-height: 1.3;
}

.note {
  padding: var(--space-1) var(--space-2);
}

.opened {
  box-shadow: var(--glow);
}
</style>
