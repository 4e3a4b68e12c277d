<script setup lang="ts">
import { useAsyncState } from '@vueuse/core';
import { ref } from 'vue';
import IconCharms from '~icons/game-icons/gem-pendant';
import IconHelp from '~icons/lucide/book-open';
import IconFeats from '~icons/lucide/key-round';
import { t } from '@renderer/i18n';
import { useAppStore } from '@renderer/state';
import WhenLoaded from '@renderer/state/WhenLoaded.vue';
import ScreenFrame from '@renderer/ui/ScreenFrame.vue';
import UiButton from '@renderer/ui/UiButton.vue';
import UiDialog from '@renderer/ui/UiDialog.vue';
import { closedCharms } from '@shared/battle/gauntlet/kits';
import { useLobby } from '../../campaign/gauntlet-door/use-lobby';
import CharmCase from '../guide/CharmCase.vue';
import FeatList from './FeatList.vue';
import KitTable from './KitTable.vue';

// The rank that is shown first is that of a run in progress, which an old status may have wrong.
const { isReady } = useAsyncState(useAppStore().refresh(), undefined);
const reply = useLobby();
const detail = ref<'feats' | 'charms' | null>(null);
</script>

<template>
  <ScreenFrame :title="t('gauntlet.name')" fill keyed>
    <template #actions>
      <UiButton :icon="IconFeats" hotkey="o" @click="detail = 'feats'">{{ t('gauntlet.lobby.feats') }}</UiButton>
      <UiButton :icon="IconCharms" hotkey="c" @click="detail = 'charms'">{{ t('gauntlet.lobby.charms') }}</UiButton>
      <UiButton :icon="IconHelp" hotkey="h" to="/help/gauntlet">{{ t('help.title') }}</UiButton>
    </template>
    <WhenLoaded v-slot="{ value }" :reply :failure="t('gauntlet.lobby.unreadable')">
      <KitTable v-if="isReady" :lobby="value" @claimed="reply.reload" />
      <UiDialog v-if="detail" open size="xl" :title="t(`gauntlet.lobby.${detail}`)" @update:open="detail = null">
        <!-- It takes the focus, or the first charm would, and open its note. -->
        <div class="detail grid gap-3" tabindex="-1" data-autofocus>
          <FeatList v-if="detail === 'feats'" :lobby="value" />
          <CharmCase v-else :closed="closedCharms(Object.keys(value.feats))" />
        </div>
      </UiDialog>
    </WhenLoaded>
  </ScreenFrame>
</template>

<style scoped>
.detail {
  outline: none;
}
</style>
