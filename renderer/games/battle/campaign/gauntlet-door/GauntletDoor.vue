<script setup lang="ts">
import { computed } from 'vue';
import IconLocked from '~icons/lucide/lock';
import { t } from '@renderer/i18n';
import { endingPath, playPath } from '@renderer/play/places';
import UiButton from '@renderer/ui/UiButton.vue';
import { rankOf } from '@shared/battle/gauntlet/limits';
import type { PlayerStatus } from '@shared/contract/player';
import RankCrest from '../../cards/RankCrest.vue';
import { useLobby } from './use-lobby';

/** The way in from the menu and the ladder, which says what waits behind it. */
const { player } = defineProps<{ player: PlayerStatus }>();
const { value: lobby } = useLobby();

const run = computed(() => player.inProgress.find(({ kind, mode }) => kind === 'gauntlet' && mode === 'regular'));
const rank = computed(() => (run.value && rankOf(run.value.opponent)) ?? lobby.value?.rank ?? 1);
const door = computed(() => {
  const ended = player.unseenEndings.find(({ kind }) => kind === 'gauntlet');
  if (ended) return { to: endingPath(ended), words: t('menu.seeEnding') };
  if (run.value) return { to: playPath(run.value), words: t('gauntlet.lobby.continue') };
  if (!lobby.value) return { to: '/gauntlet', words: t('common.loading') };
  const { open, best, prizes } = lobby.value;
  if (!open) return { to: '/gauntlet', words: t('gauntlet.door.locked') };
  const news = best.length === 0 ? t('gauntlet.door.new') : prizes.length > 0 && t('gauntlet.door.prize');
  return { to: '/gauntlet', words: news || t('gauntlet.rank', { rank: rank.value }), isNews: Boolean(news) };
});
</script>

<template>
  <UiButton class="gauntlet-door" :class="{ news: door.isNews }" hotkey="g" :to="door.to">
    <RankCrest class="crest absolute" :rank :locked="lobby?.open === false" />
    <span class="eyebrow flex items-center nowrap"
      >{{ t('gauntlet.name') }} <IconLocked v-if="lobby?.open === false" aria-hidden="true"
    /></span>
    <span>{{ door.words }}</span>
  </UiButton>
</template>

<style scoped>
.gauntlet-door {
  justify-content: start;
  max-width: 15.5rem;
  min-height: 3.4rem;
  padding-left: 3.7rem;
  border-radius: 1.7rem var(--radius) var(--radius) 1.7rem;
  padding-right: var(--space-2);
  /* It shares the ladder's header, which has no room for it to grow. */
  font-size: 1rem;
  line-height: 1.1;
  text-align: start;
  white-space: normal;
  animation: fade-in var(--slow);
}

.news {
  border-color: var(--accent);
  box-shadow: var(--glow);
}

.crest {
  top: calc(50% - 2rem);
  left: -0.5rem;
  width: 4rem;
}

.eyebrow {
  gap: 0.3em;
  font-size: 0.8125rem;
}
</style>
