<script setup lang="ts">
import { computed, ref } from 'vue';
import IconDeck from '~icons/lucide/layers';
import IconLocked from '~icons/lucide/lock';
import IconBattle from '~icons/lucide/swords';
import IconPractice from '~icons/lucide/target';
import { t } from '@renderer/i18n';
import { useLaunchStore, usePreparing } from '@renderer/play/launch';
import { playPath } from '@renderer/play/places';
import { useAppStore } from '@renderer/state';
import { useGuide } from '@renderer/ui/announce';
import UiButton from '@renderer/ui/UiButton.vue';
import { isOpen, type Campaign } from '@shared/battle/campaign/campaign';
import { rulesAgainst } from '@shared/battle/campaign/houses';
import { rivalById, RIVALS, type RivalId } from '@shared/battle/content/rivals';
import { rivalName } from '../../cards/faces/card-text';
import { nextRival } from '../collection/progress';
import PracticeDialog from './PracticeDialog.vue';

const { campaign, houseRules } = defineProps<{ campaign: Campaign; houseRules: boolean }>();
const rivalId = defineModel<RivalId>({ required: true });
const app = useAppStore();
const launch = useLaunchStore();
const practising = ref(false);

const waiting = computed(() => app.inProgress.find(({ kind, mode }) => kind === 'battle' && mode === 'regular'));
const below = computed(() => RIVALS[RIVALS.findIndex(({ id }) => id === rivalId.value) - 1]);

// Only a master at Classic thinks for long. A battle that waits has decks of its own, and the dialog prepares its own choice.
const thinksLong = computed(() => !houseRules && rivalById(rivalId.value).level === 'master');
usePreparing(() =>
  !waiting.value && !practising.value && isOpen(campaign, rivalId.value) && thinksLong.value
    ? { kind: 'battle', mode: 'regular', rivalId: rivalId.value }
    : null,
);

useGuide(() => {
  if (!isOpen(campaign, rivalId.value)) return t('ladder.locked', { rival: rivalName(below.value.id) });
  return t('ladder.keys', { rival: rivalName(waiting.value?.opponent ?? rivalId.value) });
});
</script>

<template>
  <div v-if="isOpen(campaign, rivalId)" class="rival-actions flex items-center gap-3">
    <UiButton :icon="IconDeck" hotkey="d" :to="`/deck?rival=${rivalId}`">{{ t('deck.title') }}</UiButton>
    <UiButton :icon="IconPractice" hotkey="p" @click="practising = true">{{ t('common.modes.practice') }}</UiButton>
    <UiButton
      class="main"
      variant="primary"
      size="lg"
      :icon="waiting ? undefined : IconBattle"
      hotkey="b"
      :to="waiting && playPath(waiting)"
      @click="waiting || launch.start({ kind: 'battle', mode: 'regular', rivalId, houseRules })"
    >
      {{ waiting ? t('ladder.continue', { rival: rivalName(waiting.opponent) }) : t('ladder.battle') }}
    </UiButton>
    <PracticeDialog
      :key="`${rivalId}/${houseRules}`"
      v-model:open="practising"
      :rival-id
      :usual="rulesAgainst(rivalId, houseRules)"
    />
  </div>
  <div v-else class="rival-actions flex items-center gap-3">
    <IconLocked class="lock text-accent" aria-hidden="true" />
    <p>{{ t('ladder.locked', { rival: rivalName(below.id) }) }}</p>
    <UiButton class="main" @click="rivalId = nextRival(campaign)">{{
      t('ladder.goTo', { rival: rivalName(nextRival(campaign)) })
    }}</UiButton>
  </div>
</template>

<style scoped>
.rival-actions {
  min-height: 3.2rem;
}

.main {
  flex: 0 1 18rem;
  min-width: max-content;
  margin-left: auto;
}

.lock {
  font-size: 1.4rem;
}
</style>
