<script setup lang="ts">
import type { Component } from 'vue';
import IconDraft from '~icons/game-icons/card-pick';
import IconRoad from '~icons/game-icons/crossroad';
import IconRewards from '~icons/game-icons/gem-pendant';
import IconPrize from '~icons/game-icons/open-treasure-chest';
import { t } from '@renderer/i18n';

const STAGES: Record<string, Component> = { draft: IconDraft, road: IconRoad, rewards: IconRewards, prize: IconPrize };
</script>

<template>
  <ol class="run-outline plain-list grid gap-2">
    <li v-for="(icon, stage) in STAGES" :key="stage" class="grid items-center p-3 outlined rounded">
      <component :is="icon" class="text-accent" aria-hidden="true" />
      <h3>{{ t(`gauntlet.outline.${stage}.title`) }}</h3>
      <p>{{ t(`gauntlet.outline.${stage}.text`) }}</p>
    </li>
  </ol>
</template>

<style scoped>
.run-outline {
  grid-template-columns: repeat(4, 1fr);
}

li {
  grid-template: auto 1fr / auto 1fr;
  gap: var(--space-1) var(--space-2);
  background: color-mix(in srgb, var(--surface-sunken) 80%, transparent);
}

svg {
  font-size: 2rem;
}

h3 {
  font-size: 1.05rem;
}

p {
  grid-column: 1 / -1;
  align-self: start;
  font-size: min(var(--text-sm), 1rem);
  line-height: 1.3;
}
</style>
