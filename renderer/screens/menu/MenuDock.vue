<script setup lang="ts">
import IconHelp from '~icons/game-icons/candle-holder';
import IconDeck from '~icons/game-icons/card-pick';
import IconSettings from '~icons/game-icons/cog';
import IconStats from '~icons/game-icons/histogram';
import IconPuzzles from '~icons/game-icons/jigsaw-piece';
import IconAchievements from '~icons/game-icons/laurels-trophy';
import IconHistory from '~icons/game-icons/scroll-quill';
import IconAlbum from '~icons/game-icons/spell-book';
import { t } from '@renderer/i18n';
import UiButton from '@renderer/ui/UiButton.vue';

/** By path. */
const ENTRIES = {
  deck: IconDeck,
  album: IconAlbum,
  history: IconHistory,
  puzzles: IconPuzzles,
  stats: IconStats,
  achievements: IconAchievements,
  help: IconHelp,
  settings: IconSettings,
};
</script>

<template>
  <nav class="menu-dock flex items-end justify-center gap-1" :aria-label="t('menu.more')">
    <UiButton v-for="(icon, name) in ENTRIES" :key="name" variant="ghost" :to="`/${name}`">
      <span class="medal"><component :is="icon" aria-hidden="true" /></span>
      {{ t(`menu.entries.${name}`) }}
    </UiButton>
  </nav>
</template>

<style scoped>
.ui-button {
  min-width: 8.4rem;
  padding: var(--space-2);
  color: var(--heading);
  font: 700 var(--text-sm) var(--font-display);
}

.medal {
  display: grid;
  place-items: center;
  width: 3.4rem;
  height: 3.4rem;
  margin: 0 auto var(--space-2);
  border: 0.12rem solid var(--line-strong);
  border-radius: 50%;
  background: radial-gradient(circle at 50% 25%, var(--surface-raised), var(--surface-sunken));
  box-shadow: var(--shadow);
  color: var(--accent);
  font-size: 1.7rem;
  transition: transform var(--smooth) var(--ease-pop);
}

.ui-button:is(:hover, :focus-visible) .medal {
  transform: scale(1.1);
}
</style>
