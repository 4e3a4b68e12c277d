<script setup lang="ts">
import { computed } from 'vue';
import IconAce from '~icons/game-icons/card-ace-spades';
import IconLessons from '~icons/lucide/graduation-cap';
import IconKeys from '~icons/lucide/keyboard';
import { GAMES, manifestOf } from '@renderer/games';
import { t } from '@renderer/i18n';
import { gameName } from '@renderer/play/words';
import { showKeyList } from '@renderer/ui/hotkeys';
import ScreenFrame from '@renderer/ui/ScreenFrame.vue';
import { useKept } from '@renderer/ui/trail';
import UiButton from '@renderer/ui/UiButton.vue';
import UiTabs from '@renderer/ui/UiTabs.vue';
import type { GameKind } from '@shared/games';

const props = defineProps<{ kind?: GameKind | '' }>();
const shown = useKept<GameKind>('tab', props.kind || 'battle');
const tabs = computed(() =>
  GAMES.map(({ kind, icon }) => ({ value: kind, label: gameName(kind), icon: kind === 'blackjack' ? IconAce : icon })),
);
</script>

<template>
  <ScreenFrame :title="t('help.title')">
    <template #actions>
      <UiButton size="sm" :icon="IconLessons" to="/lessons">{{ t('lessons.title') }}</UiButton>
      <UiButton size="sm" :icon="IconKeys" hotkey="?" @click="showKeyList">{{ t('ui.keyList.title') }}</UiButton>
    </template>
    <UiTabs v-model="shown" :label="t('menu.games')" :options="tabs">
      <component :is="manifestOf(shown).Guide" />
    </UiTabs>
  </ScreenFrame>
</template>
