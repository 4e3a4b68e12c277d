<script setup lang="ts">
import { computed } from 'vue';
import IconRecords from '~icons/game-icons/laurel-crown';
import IconReach from '~icons/game-icons/laurels-trophy';
import { GAME_KINDS } from '@renderer/games';
import CampaignHighlights from '@renderer/games/battle/campaign/statistics/CampaignHighlights.vue';
import { emblemOf, STATISTICS } from '@renderer/games/statistics';
import { formatNumber, formatPercent, t, tFor } from '@renderer/i18n';
import type { Fact, Goal } from '@renderer/play/manifest';
import { gameName } from '@renderer/play/words';
import UiPanel from '@renderer/ui/UiPanel.vue';
import UiProgress from '@renderer/ui/UiProgress.vue';
import type { Statistics } from '@shared/contract/records';
import type { GameKind } from '@shared/games';
import { meanOf } from './accuracy';
import RecentForm from './RecentForm.vue';

const GOALS_SHOWN = 5;

const { statistics } = defineProps<{ statistics: Statistics }>();

type Reachable = Statistics['achievementList'][number] & { readonly goal?: Goal };

/** Empty for a game that has not been played. */
function recordsOf(kind: GameKind): Fact[] {
  const totals = statistics.all.results.find((each) => each.kind === kind && each.opponent === null);
  if (!totals) return [];
  const graded = statistics.accuracy[kind].map(({ value }) => value);
  const { wins, losses, ties } = totals;
  const won = t('stats.overview.outOf', { value: formatNumber(wins), max: formatNumber(wins + losses + ties) });
  return [
    { label: tFor(kind, 'stats.overview.won'), value: won },
    ...STATISTICS[kind].records(statistics),
    ...(totals.bestStreak > 1 ? [{ label: t('stats.overview.streak'), value: formatNumber(totals.bestStreak) }] : []),
    ...(graded.length > 0 ? [{ label: t('stats.tabs.accuracy'), value: formatPercent(meanOf(graded)) }] : []),
  ];
}

/** Achievements still to be earned, the nearest first. Those that cannot be counted towards keep their order. */
function withinReach(): Reachable[] {
  const goals = new Map(GAME_KINDS.flatMap((kind) => Object.entries(STATISTICS[kind].goals?.(statistics) ?? {})));
  const nearness = ({ goal }: Reachable): number => (goal ? goal.value / goal.max : 0);
  return statistics.achievementList
    .filter(({ id }) => !(id in statistics.achievements))
    .map((achievement): Reachable => {
      const goal = goals.get(achievement.id);
      // A count can be full without the achievement, after games with hints.
      return goal && goal.value < goal.max ? { ...achievement, goal } : achievement;
    })
    .sort((a, b) => nearness(b) - nearness(a));
}

const records = computed(() =>
  GAME_KINDS.map((kind) => ({ kind, facts: recordsOf(kind) })).filter(({ facts }) => facts.length > 0),
);
const goals = computed(() => withinReach().slice(0, GOALS_SHOWN));
</script>

<template>
  <RecentForm />
  <div class="overview grid flex-1 gap-4">
    <CampaignHighlights />
    <UiPanel v-if="records.length > 0" :title="t('stats.overview.records')" :icon="IconRecords">
      <template v-for="{ kind, facts } in records" :key="kind">
        <h3 class="eyebrow">{{ gameName(kind) }}</h3>
        <dl>
          <div v-for="{ label, value } in facts" :key="label" class="flex items-baseline justify-between gap-3 text-sm">
            <dt>{{ label }}</dt>
            <dd class="number nowrap text-lg text-heading">{{ value }}</dd>
          </div>
        </dl>
      </template>
    </UiPanel>
    <UiPanel v-if="goals.length > 0" :title="t('stats.overview.reach')" :icon="IconReach">
      <ul class="plain-list grid gap-4">
        <li v-for="each in goals" :key="each.id" class="grid items-center gap-3 text-sm leading-tight">
          <component :is="emblemOf(each)" aria-hidden="true" />
          <div>
            <h3>{{ t(`achievements.${each.id}.name`) }}</h3>
            <p class="muted">{{ t(`achievements.${each.id}.description`) }}</p>
            <p v-if="each.goal" class="count number grid items-center gap-2">
              <UiProgress v-bind="each.goal" :label="t(`achievements.${each.id}.name`)" />
              {{ t('stats.overview.outOf', { ...each.goal }) }}
            </p>
          </div>
        </li>
      </ul>
    </UiPanel>
  </div>
</template>

<style scoped>
.overview {
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
}

dl {
  margin: 0 0 var(--space-3);
}

dl > div {
  border-bottom: var(--hairline) solid var(--line);
}

li {
  grid-template-columns: auto 1fr;
}

li > svg {
  color: var(--accent);
  font-size: 2.2rem;
}

.count {
  grid-template-columns: 1fr auto;
}
</style>
