<script setup lang="ts">
import { computed } from 'vue';
import IconFailed from '~icons/game-icons/broken-tablet';
import IconEarned from '~icons/lucide/check';
import IconLocked from '~icons/lucide/lock';
import { GAME_KINDS } from '@renderer/games';
import { emblemOf, STATISTICS } from '@renderer/games/statistics';
import { formatDate, t } from '@renderer/i18n';
import type { Goal } from '@renderer/play/manifest';
import { gameName } from '@renderer/play/words';
import { call, usePlayerReply } from '@renderer/state';
import WhenLoaded from '@renderer/state/WhenLoaded.vue';
import UiProgress from '@renderer/ui/UiProgress.vue';

const reply = usePlayerReply(() => call('stats.get'));

const list = computed(() => reply.value.value?.achievementList ?? []);
const earned = computed(() => reply.value.value?.achievements ?? {});
const shelves = computed(() =>
  [...GAME_KINDS, 'all' as const]
    .map((shelf) => ({
      shelf,
      title: shelf === 'all' ? t('stats.allGames') : gameName(shelf),
      achievements: list.value.filter(({ game }) => game === shelf),
    }))
    .filter(({ achievements }) => achievements.length > 0),
);
/** A count can be full without the achievement, after games with hints. */
const goals = computed((): Partial<Record<string, Goal>> => {
  const statistics = reply.value.value;
  const all = statistics
    ? GAME_KINDS.flatMap((kind) => Object.entries(STATISTICS[kind].goals?.(statistics) ?? {}))
    : [];
  return Object.fromEntries(all.filter(([id, { value, max }]) => value < max && !(id in earned.value)));
});
const count = computed(() => list.value.filter(({ id }) => id in earned.value).length);
const progress = computed(() => t('stats.trophies.progress', { earned: count.value, all: list.value.length }));
</script>

<template>
  <WhenLoaded :reply :failure="t('stats.failed')" :icon="IconFailed">
    <div class="shelves grid">
      <section v-for="{ shelf, title, achievements } in shelves" :key="shelf" :class="shelf">
        <h2 class="eyebrow col-span-full">{{ title }}</h2>
        <ul class="plain-list">
          <li
            v-for="{ id, game } in achievements"
            :key="id"
            class="achievement flex items-center gap-3 rounded-lg relative"
            :class="id in earned ? 'is-earned felt' : 'is-locked'"
          >
            <span class="medal roundel relative" aria-hidden="true">
              <component :is="emblemOf({ id, game })" />
              <span class="seal grid text-accent sunken outlined-strong"
                ><component :is="id in earned ? IconEarned : IconLocked"
              /></span>
            </span>
            <div class="flex-1">
              <h3>{{ t(`achievements.${id}.name`) }}</h3>
              <p class="text-xs leading-tight">{{ t(`achievements.${id}.description`) }}</p>
              <p v-if="goals[id]" class="goal date grid items-center gap-2">
                <UiProgress v-bind="goals[id]" :label="t(`achievements.${id}.name`)" />
                {{ t('stats.overview.outOf', { ...goals[id] }) }}
              </p>
              <p v-if="earned[id] === undefined" class="sr-only">{{ t('stats.trophies.locked') }}</p>
              <p v-else class="date">{{ t('stats.trophies.earned', { date: formatDate(earned[id]) }) }}</p>
            </div>
          </li>
        </ul>
      </section>
      <div class="progress grid content-center gap-2 text-xl text-heading">
        <p class="number">{{ progress }}</p>
        <UiProgress :value="count" :max="list.length" :label="progress" />
        <p class="muted text-sm">{{ t('stats.trophies.note') }}</p>
      </div>
    </div>
  </WhenLoaded>
</template>

<style scoped>
.shelves {
  grid-template-columns: repeat(4, minmax(0, 1fr));
  gap: var(--space-2) var(--space-3);
}

section,
ul {
  display: grid;
  grid-column: 1 / -1;
  grid-template-columns: subgrid;
  row-gap: var(--space-1);
}

ul {
  row-gap: var(--space-2);
}

.all {
  grid-column: span 1;
}

.progress {
  grid-column: span 3;
  padding: var(--space-4) 0 0 var(--space-5);
}

.achievement {
  min-height: 5.2rem;
  padding: 0.35rem var(--space-3);
  border: var(--hairline) solid var(--line);
}

.medal {
  width: 3.8rem;
  height: 3.8rem;
  border: 0.13rem dashed var(--line-strong);
  color: var(--line-strong);
  font-size: 1.9rem;
}

.seal {
  position: absolute;
  right: -0.25rem;
  bottom: -0.15rem;
  padding: 0.2rem;
  border-radius: 50%;
  font-size: 0.65rem;
}

.is-locked {
  background: var(--surface);
  color: var(--text-muted);

  h3 {
    color: var(--text);
  }
}

.is-earned {
  border-color: var(--brass);
  box-shadow: var(--shadow);

  .medal {
    border: 0.13rem solid var(--brass-dark);
    background: var(--brass-fill) var(--brass);
    box-shadow:
      inset 0 0 0 0.16rem var(--brass-light),
      var(--glow);
    color: var(--on-brass);
  }
}

.goal {
  grid-template-columns: 1fr auto;
}

.date {
  color: var(--accent);
  font: 600 var(--text-xs) var(--font-number);
}
</style>
