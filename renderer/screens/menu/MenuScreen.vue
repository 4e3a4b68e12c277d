<script setup lang="ts">
import IconQuit from '~icons/lucide/power';
import IconProfile from '~icons/lucide/user-round';
import { GAMES, MENU_KINDS } from '@renderer/games';
import { t } from '@renderer/i18n';
import { formatName } from '@renderer/i18n/format';
import { gameName } from '@renderer/play/game-name';
import { useAppStore } from '@renderer/state/app';
import MuteButton from '@renderer/state/MuteButton.vue';
import KeyZone from '@renderer/ui/KeyZone.vue';
import { useScreenTitle } from '@renderer/ui/screen-title';
import UiButton from '@renderer/ui/UiButton.vue';
import { useGuide } from '@renderer/ui/use-guide';
import GameEntry from './GameEntry.vue';
import MenuDock from './MenuDock.vue';
import TitleLogo from './TitleLogo.vue';

/** On the left what the games offer, and on the right the doors to the ways to play within them. */
const CORNERS = {
  offers: GAMES.flatMap(({ within, MenuCorner }) => (!within && MenuCorner) || []),
  doors: GAMES.flatMap(({ within, MenuCorner }) => (within && MenuCorner) ?? []),
};

const app = useAppStore();

/**
 * The first game has the middle, and the others sit to its left and right by turns. An order below zero would put a
 * game under the table's inner line, which would then take its clicks.
 */
const seatOf = (index: number): number => GAMES.length + (index % 2 ? -index : index);

useScreenTitle(() => '');
void app.refresh();

useGuide(() => {
  const games = MENU_KINDS.map((kind, index) => t('menu.guide.game', { key: index + 1, game: gameName(kind) }));
  return t('menu.guide.keys', { games: games.join(', ') });
});
</script>

<template>
  <main class="menu">
    <KeyZone :label="t('common.menu')">
      <TitleLogo class="logo" />
      <nav class="table felt rimmed" :aria-label="t('menu.games')">
        <GameEntry
          v-for="(kind, index) in MENU_KINDS"
          :key="kind"
          :kind="kind"
          :hotkey="String(index + 1)"
          :style="{ order: seatOf(index) }"
        />
      </nav>
      <MenuDock class="dock" />
      <template v-if="app.player">
        <div v-for="(corners, side) in CORNERS" :key="side" :class="side">
          <component :is="corner" v-for="(corner, at) in corners" :key="at" :player="app.player" />
        </div>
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
