<script setup lang="ts">
import { ref } from 'vue';
import { t } from '@renderer/i18n';
import { useAppStore } from '@renderer/state';
import UiButton from '@renderer/ui/UiButton.vue';
import UiDialog from '@renderer/ui/UiDialog.vue';
import type { RunView } from '@shared/battle/gauntlet/model';
import RuleTutorial from '../../learn/guide/RuleTutorial.vue';
import RunLesson from './RunLesson.vue';

/** Shows the road before a profile's first draft, and then each rule as it is met. */
defineProps<{ view: RunView; busy: boolean }>();

const LESSON = 'run';

const app = useAppStore();
/** Kept here too, in case the settings cannot be saved. */
const isTaught = ref(app.settings.rulesTaught.includes(LESSON));

function finish(): void {
  isTaught.value = true;
  void app.updateSettings({ rulesTaught: [...app.settings.rulesTaught, LESSON] });
}
</script>

<template>
  <RuleTutorial v-if="view.battle" :view="view.battle" :busy />
  <UiDialog
    v-else-if="!isTaught && !busy && view.kit && view.phase === 'draft'"
    open
    size="xl"
    :title="t('gauntlet.help.run.title')"
    @update:open="finish"
  >
    <RunLesson class="felt p-4 rounded-lg" :view />
    <template #actions>
      <UiButton variant="primary" hotkey="n" data-autofocus @click="finish">{{ t('gauntlet.help.run.done') }}</UiButton>
    </template>
  </UiDialog>
</template>
