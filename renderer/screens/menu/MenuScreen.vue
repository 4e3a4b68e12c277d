<script setup lang="ts">
import { defineAsyncComponent, watch } from 'vue';
import IconHelp from '~icons/game-icons/candle-holder';
import IconDeck from '~icons/game-icons/card-pick';
import IconSettings from '~icons/game-icons/cog';
import IconGriffin from '~icons/game-icons/griffin-symbol';
import IconHistory from '~icons/game-icons/scroll-quill';
import IconAlbum from '~icons/game-icons/spell-book';
import IconQuit from '~icons/lucide/power';
import IconProfile from '~icons/lucide/user-round';
import { useLobby } from '@renderer/games/battle/campaign/gauntlet-door/use-lobby';
import { formatName, t } from '@renderer/i18n';
import { gameName } from '@renderer/play/words';
import { useAppStore } from '@renderer/state';
import MuteButton from '@renderer/state/MuteButton.vue';
import { useGuide } from '@renderer/ui/announce';
import { useScreenTitle } from '@renderer/ui/focus';
import KeyZone from '@renderer/ui/KeyZone.vue';
import UiButton from '@renderer/ui/UiButton.vue';
import type { Lobby } from '@shared/battle/campaign/gauntlet-progress';
import ContinueButton from './ContinueButton.vue';
import GameEntry from './GameEntry.vue';
import { lastLobby as lobby } from './last-lobby';

const DailyChallenge = defineAsyncComponent(() => import('@renderer/games/battle/campaign/daily/DailyChallenge.vue'));
const LadderProgress = defineAsyncComponent(() => import('@renderer/games/battle/campaign/ladder/LadderProgress.vue'));
const RankCrest = defineAsyncComponent(() => import('@renderer/games/battle/cards/RankCrest.vue'));
/** The first game has the middle. An order below zero would put one under the table's inner line, which takes clicks. */
const SEATS = [
  {
    kind: 'battle',
    order: 2,
    Art: defineAsyncComponent(() => import('@renderer/games/battle/campaign/previews/StillLife.vue')),
  },
  {
    kind: 'blackjack',
    order: 1,
    Art: defineAsyncComponent(() => import('@renderer/games/blackjack/previews/StillLife.vue')),
  },
  {
    kind: 'yahtzee',
    order: 4,
    Art: defineAsyncComponent(() => import('@renderer/games/yahtzee/previews/StillLife.vue')),
  },
] as const;

const app = useAppStore();

useScreenTitle(() => '');
void app.refresh();
watch(useLobby().value, (found) => (lobby.value = found));

function describeGauntlet({ best, prizes, rank }: Lobby): string {
  if (prizes.length > 0) return t('gauntlet.door.prize');
  const isRunning = app.inProgress.some(({ kind, mode }) => kind === 'gauntlet' && mode === 'regular');
  if (isRunning) return t('gauntlet.door.running');
  return best.length === 0 ? t('gauntlet.pitch') : `${t('gauntlet.rank', { rank })}: ${t(`gauntlet.roads.${rank}`)}`;
}

useGuide(() => {
  const games = SEATS.map(({ kind }, index) => t('menu.guide.game', { key: index + 1, game: gameName(kind) }));
  return t('menu.guide.keys', { games: games.join(', ') });
});

/** By path. */
const DOCK = {
  deck: IconDeck,
  album: IconAlbum,
  history: IconHistory,
  help: IconHelp,
  settings: IconSettings,
};
</script>

<template>
  <main class="menu grid place-content-center relative">
    <KeyZone :label="t('common.menu')">
      <header class="title-logo flex items-center justify-center gap-4 text-center">
        <IconGriffin class="supporter" aria-hidden="true" />
        <div>
          <h1 tabindex="-1">Trilane</h1>
          <p class="flavour flex items-center gap-3 text-muted">{{ t('menu.tagline') }}</p>
        </div>
        <IconGriffin class="supporter" aria-hidden="true" />
      </header>
      <nav class="table felt rimmed flex relative" :aria-label="t('menu.games')">
        <GameEntry
          v-for="({ kind, order, Art }, at) in SEATS"
          :key="kind"
          :kind
          :hotkey="String(at + 1)"
          :style="{ order }"
        >
          <template #art><component :is="Art" /></template>
          <LadderProgress v-if="kind === 'battle'" />
        </GameEntry>
        <GameEntry v-if="lobby?.open" kind="gauntlet" hotkey="g" :style="{ order: 3 }">
          <template #art><RankCrest class="crest" :rank="lobby.rank" /></template>
          {{ describeGauntlet(lobby) }}
        </GameEntry>
        <ContinueButton />
      </nav>
      <nav class="menu-dock flex items-end justify-center gap-5" :aria-label="t('menu.more')">
        <UiButton v-for="(icon, name) in DOCK" :key="name" variant="ghost" :to="`/${name}`">
          <span class="medal text-accent shadow-md roundel"><component :is="icon" aria-hidden="true" /></span>
          {{ t(`menu.entries.${name}`) }}
        </UiButton>
      </nav>
      <div v-if="app.player" class="offers"><DailyChallenge :player="app.player" /></div>
      <div class="corner">
        <UiButton size="sm" :icon="IconProfile" to="/profiles" class="profile wrap-anywhere">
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
  grid-template: 16.4rem 24.8rem 8.3rem / 77rem;
  height: var(--window-height);
  overflow: clip;
  /* The lamp's cone, and the dark corners of the room. */
  background:
    conic-gradient(from 140deg at 50% -14rem, transparent, var(--lamplight) 25deg 55deg, transparent 80deg) top / 100%
      60% no-repeat,
    radial-gradient(ellipse 75% 80% at 50% 40%, transparent 55%, var(--vignette));
}

.table {
  padding: 0 1.5rem;
  border-width: 1.1rem;
  border-radius: 8rem;
  box-shadow:
    inset 0 0 0 0.14rem var(--brass),
    inset 0 0.4rem 2rem rgb(0 0 0 / 0.65),
    0 0.45rem 0 var(--wood-dark),
    var(--shadow-lg);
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

.crest {
  bottom: 0.8rem;
  left: -10rem;
  width: 20rem;
  transform: translateY(calc(var(--lift) * -0.6rem));
}

.profile {
  max-width: 13rem;
  white-space: normal;
}

.title-logo {
  align-self: start;
  margin-top: 1.4rem;
  animation: fade-in var(--slow);
}

h1 {
  background: var(--title-fill) text;
  font-size: 5.6rem;
  font-weight: 800;
  line-height: 1.05;
  letter-spacing: 0.05em;
  filter: drop-shadow(0 0.12rem 0 var(--title-edge)) drop-shadow(0 0.3rem 0.8rem var(--vignette));
  -webkit-text-fill-color: transparent;
}

p {
  font-size: 1.3rem;
  line-height: 1.2;
}

p::before,
p::after {
  content: '';
  flex: 1;
  height: var(--hairline);
  background: linear-gradient(90deg, transparent, var(--accent));
}

p::after,
.supporter:first-child {
  scale: -1 1;
}

.supporter {
  width: 4.6rem;
  height: 4.6rem;
  color: var(--line-strong);
}

@media (forced-colors: active) {
  h1 {
    filter: none;
    -webkit-text-fill-color: currentColor;
  }
}

.menu-dock .ui-button {
  min-width: 8.4rem;
  padding: var(--space-2);
  color: var(--heading);
  font: 700 var(--text-sm) var(--font-display);
}

.medal {
  width: 3.4rem;
  height: 3.4rem;
  margin: 0 auto var(--space-2);
  border: 0.12rem solid var(--line-strong);
  background: radial-gradient(circle at 50% 25%, var(--surface-raised), var(--surface-sunken));
  font-size: 1.7rem;
  transition: transform var(--smooth) var(--ease-pop);
}

.menu-dock .ui-button:is(:hover, :focus-visible) .medal {
  transform: scale(1.1);
}
</style>
