<script setup lang="ts">
import { computed, ref } from 'vue';
import IconBlackjack from '~icons/game-icons/card-ace-spades';
import IconBattle from '~icons/game-icons/crossed-swords';
import IconYahtzee from '~icons/game-icons/rolling-dices';
import IconKeys from '~icons/lucide/keyboard';
import { t } from '@renderer/i18n';
import { showKeyList } from '@renderer/ui/key-list';
import ScreenFrame from '@renderer/ui/ScreenFrame.vue';
import UiButton from '@renderer/ui/UiButton.vue';
import UiTabs from '@renderer/ui/UiTabs.vue';
import { GAME_KINDS, type GameKind } from '@shared/core/terms';
import { GUIDES } from './guides';

const ICONS = { battle: IconBattle, blackjack: IconBlackjack, yahtzee: IconYahtzee };

const props = defineProps<{ kind?: GameKind | '' }>();
const shown = ref<GameKind>(props.kind || 'battle');
const tabs = computed(() =>
  GAME_KINDS.map((value) => ({ value, label: t(`common.games.${value}`), icon: ICONS[value] })),
);
</script>

<template>
  <ScreenFrame :title="t('help.title')">
    <template #actions>
      <UiButton size="sm" :icon="IconKeys" hotkey="?" @click="showKeyList">{{ t('ui.keyList.title') }}</UiButton>
    </template>
    <UiTabs v-model="shown" :label="t('menu.games')" :options="tabs">
      <component :is="GUIDES[shown]" />
    </UiTabs>
  </ScreenFrame>
</template>
