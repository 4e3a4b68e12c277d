<script setup lang="ts">
import type { Component } from 'vue';
import IconEarned from '~icons/lucide/check';
import IconLocked from '~icons/lucide/lock';
import { t } from '@renderer/i18n';
import { formatDate } from '@renderer/i18n/format';

defineProps<{ id: string; emblem: Component; earnedAt: number | undefined }>();
</script>

<template>
  <li class="achievement" :class="earnedAt === undefined ? 'is-locked' : 'is-earned felt'">
    <span class="medal" aria-hidden="true">
      <component :is="emblem" />
      <span class="seal"><component :is="earnedAt === undefined ? IconLocked : IconEarned" /></span>
    </span>
    <div>
      <h3>{{ t(`achievements.${id}.name`) }}</h3>
      <p class="description">{{ t(`achievements.${id}.description`) }}</p>
      <p v-if="earnedAt === undefined" class="sr-only">{{ t('stats.trophies.locked') }}</p>
      <p v-else class="date">{{ t('stats.trophies.earned', { date: formatDate(earnedAt) }) }}</p>
    </div>
  </li>
</template>

<style scoped>
.achievement {
  position: relative;
  display: flex;
  align-items: center;
  gap: var(--space-3);
  min-height: 5.2rem;
  padding: 0.35rem var(--space-3);
  border: var(--hairline) solid var(--line);
  border-radius: var(--radius-lg);
}

.medal {
  position: relative;
  display: grid;
  flex: none;
  place-items: center;
  width: 3.8rem;
  height: 3.8rem;
  border: 0.13rem dashed var(--line-strong);
  border-radius: 50%;
  color: var(--line-strong);
  font-size: 1.9rem;
}

.seal {
  position: absolute;
  right: -0.25rem;
  bottom: -0.15rem;
  display: grid;
  padding: 0.2rem;
  border: var(--hairline) solid var(--line-strong);
  border-radius: 50%;
  background: var(--surface-sunken);
  color: var(--accent);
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

.description {
  font-size: var(--text-xs);
  line-height: 1.25;
}

.date {
  color: var(--accent);
  font: 600 var(--text-xs) var(--font-number);
}
</style>
