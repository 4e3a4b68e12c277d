<script setup lang="ts">
import { defineAsyncComponent } from 'vue';
import IconQuit from '~icons/lucide/power';
import IconProfile from '~icons/lucide/user-round';
import { t } from '@renderer/i18n';
import { formatName } from '@renderer/i18n/format';
import { gameName } from '@renderer/play/words';
import { useAppStore } from '@renderer/state/app';
import MuteButton from '@renderer/state/MuteButton.vue';
import { useGuide } from '@renderer/ui/announce';
import { useScreenTitle } from '@renderer/ui/focus';
import KeyZone from '@renderer/ui/KeyZone.vue';
import UiButton from '@renderer/ui/UiButton.vue';
import GameEntry from './GameEntry.vue';
import MenuDock from './MenuDock.vue';
import TitleLogo from './TitleLogo.vue';

const DailyCorner = defineAsyncComponent(() => import('@renderer/games/battle/campaign/daily/DailyCorner.vue'));
const GauntletDoor = defineAsyncComponent(
  () => import('@renderer/games/battle/campaign/gauntlet-door/GauntletDoor.vue'),
);
/** The first game has the middle. */
const SEATS = [
  {
    kind: 'battle',
    order: 2,
    Art: defineAsyncComponent(() => import('@renderer/games/battle/campaign/previews/StillLife.vue')),
  },
  {
    kind: 'blackjack',
    order: 1,
    Art: defineAsyncComponent(() => import('@renderer/games/blackjack/exhibits/StillLife.vue')),
  },
  {
    kind: 'yahtzee',
    order: 3,
    Art: defineAsyncComponent(() => import('@renderer/games/yahtzee/exhibits/StillLife.vue')),
  },
] as const;

const app = useAppStore();

useScreenTitle(() => '');
void app.refresh();

useGuide(() => {
  const games = SEATS.map(({ kind }, index) => t('menu.guide.game', { key: index + 1, game: gameName(kind) }));
  return t('menu.guide.keys', { games: games.join(', ') });
});
</script>

<template>
  <main class="menu">
    <KeyZone :label="t('common.menu')">
      <TitleLogo class="logo" />
      <nav class="table felt rimmed" :aria-label="t('menu.games')">
        <GameEntry
          v-for="({ kind, order, Art }, at) in SEATS"
          :key="kind"
          :kind
          :hotkey="String(at + 1)"
          :style="{ order }"
          ><component :is="Art"
        /></GameEntry>
      </nav>
      <MenuDock class="dock" />
      <template v-if="app.player">
        <div class="offers"><DailyCorner :player="app.player" /></div>
        <div class="doors"><GauntletDoor :player="app.player" /></div>
      </template>
      <div class="corner">
        <UiButton size="sm" :icon="IconProfile" to="/profiles" class="profile">
          <span class="sr-only">{{ t('menu.profile') }}</span> {{ formatName(app.profile?.name ?? '') }}
        </UiButton>
        <MuteButton />
        <UiButton variant="ghost" size="sm" :icon="IconQuit" @click="app.quit()">{{ t('menu.quit') }}</UiButton>
      </div>
    </KeyZone>
  </main>
</template>

<style scoped>
.menu {
  position: relative;
  display: grid;
  grid-template: 16.5rem 25.5rem 7.5rem / 77rem;
  place-content: center;
  height: var(--window-height);
  overflow: clip;
  /* The lamp's cone, and the dark corners of the room. */
  background:
    conic-gradient(from 140deg at 50% -14rem, transparent, var(--lamplight) 25deg 55deg, transparent 80deg) top / 100%
      60% no-repeat,
    radial-gradient(ellipse 75% 80% at 50% 40%, transparent 55%, var(--vignette));
}

.logo {
  margin-top: 1.4rem;
}

.table {
  display: flex;
  padding: 0 1.5rem;
  border-width: 1.1rem;
  border-radius: 8rem;
  box-shadow:
    inset 0 0 0 0.14rem var(--brass),
    inset 0 0.4rem 2rem rgb(0 0 0 / 0.65),
    0 0.45rem 0 var(--wood-dark),
    var(--shadow-lg);
  position: relative;
}

.table::before {
  content: '';
  position: absolute;
  inset: 0.8rem;
  border: var(--hairline) solid var(--line);
  border-radius: 6.2rem;
}

.offers,
.corner {
  position: absolute;
  top: var(--space-4);
  display: flex;
  align-items: start;
  gap: var(--space-1);
}

.offers {
  left: var(--space-4);
}

.corner {
  right: var(--space-4);
}

.doors {
  position: absolute;
  top: 5rem;
  right: var(--space-4);
}

.profile {
  max-width: 13rem;
  white-space: normal;
  overflow-wrap: anywhere;
}
</style>
