<script setup lang="ts">
import IconPractice from '~icons/game-icons/abacus';
import { t } from '@renderer/i18n';
import { useKept } from '@renderer/ui/trail';
import UiButton from '@renderer/ui/UiButton.vue';
import UiPanel from '@renderer/ui/UiPanel.vue';
import UiTextField from '@renderer/ui/UiTextField.vue';
import { MAX_SEED_TEXT_LENGTH } from '@shared/core/limits';
import { useSeat, type Variant } from './use-seat';

const props = defineProps<{ variant: Variant; text: string }>();
const { isWaiting, sit } = useSeat(props.variant);
const seed = useKept('seed', '');
</script>

<template>
  <UiPanel :title="t('common.modes.practice')" :icon="IconPractice">
    <form class="grid gap-3" @submit.prevent="sit('practice', seed)">
      <p class="muted">{{ text }}</p>
      <p v-if="isWaiting('practice')">{{ t('blackjack.start.practiceWaiting') }}</p>
      <UiTextField
        v-else
        v-model="seed"
        :label="t('blackjack.start.seed')"
        :hint="t('blackjack.start.seedHint')"
        :maxlength="MAX_SEED_TEXT_LENGTH"
      />
      <UiButton type="submit">
        {{ t(isWaiting('practice') ? 'blackjack.start.continuePractice' : 'blackjack.start.practise') }}
      </UiButton>
    </form>
  </UiPanel>
</template>
