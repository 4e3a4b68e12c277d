<script setup lang="ts">
import IconPractice from '~icons/game-icons/archery-target';
import { t } from '@renderer/i18n';
import { useKept } from '@renderer/ui/trail';
import UiButton from '@renderer/ui/UiButton.vue';
import UiPanel from '@renderer/ui/UiPanel.vue';
import UiTextField from '@renderer/ui/UiTextField.vue';
import { MAX_SEED_TEXT_LENGTH } from '@shared/core/limits';

defineProps<{
  /** Says what is waiting, if a practice game is in progress. */
  waiting: string | null;
}>();
const emit = defineEmits<{ start: [seed: string | undefined] }>();
const seed = useKept('seed', '');
</script>

<template>
  <UiPanel class="practice">
    <div class="flex-1 text-sm">
      <h2><IconPractice aria-hidden="true" />{{ t('common.modes.practice') }}</h2>
      <p class="muted">{{ waiting ?? t('yahtzee.start.practiceText') }}</p>
    </div>
    <UiButton v-if="waiting" to="/play/yahtzee/practice">{{ t('yahtzee.start.continuePractice') }}</UiButton>
    <form v-else @submit.prevent="emit('start', seed.trim() || undefined)">
      <UiTextField
        v-model="seed"
        :label="t('yahtzee.start.seed')"
        :placeholder="t('yahtzee.start.seedExample')"
        :maxlength="MAX_SEED_TEXT_LENGTH"
      />
      <UiButton type="submit">{{ t('yahtzee.start.practise') }}</UiButton>
    </form>
  </UiPanel>
</template>

<style scoped>
.practice {
  display: flex;
  align-items: center;
  gap: var(--space-6);
}

h2 {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  margin-bottom: var(--space-1);
}

form {
  display: grid;
  grid-template-columns: 18rem auto;
  align-items: end;
  gap: var(--space-3);
}
</style>
