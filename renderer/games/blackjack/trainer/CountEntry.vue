<script setup lang="ts">
import { ref } from 'vue';
import IconLess from '~icons/lucide/minus';
import IconMore from '~icons/lucide/plus';
import { t } from '@renderer/i18n';
import UiButton from '@renderer/ui/UiButton.vue';
import UiTextField from '@renderer/ui/UiTextField.vue';
import { formatCount, parseCount } from './words';

const emit = defineEmits<{ answer: [count: number] }>();

const typed = ref('');
const isFaulty = ref(false);

function step(change: number): void {
  typed.value = formatCount((parseCount(typed.value) ?? 0) + change);
  isFaulty.value = false;
}

function submit(): void {
  const count = parseCount(typed.value);
  isFaulty.value = count === null;
  if (count !== null) emit('answer', count);
}
</script>

<template>
  <form class="flex items-start justify-center gap-3" @submit.prevent="submit">
    <UiButton size="lg" :icon="IconLess" :label="t('drills.less')" repeatable @click="step(-1)" />
    <UiTextField
      v-model="typed"
      :label="t('drills.yourCount')"
      :hint="t('drills.countHint')"
      :error="isFaulty ? t('drills.notACount') : null"
      maxlength="12"
      hide-label
      @keydown.up.prevent="step(1)"
      @keydown.down.prevent="step(-1)"
    />
    <UiButton size="lg" :icon="IconMore" :label="t('drills.more')" repeatable @click="step(1)" />
    <UiButton type="submit" variant="primary" size="lg">{{ t('drills.check') }}</UiButton>
  </form>
</template>

<style scoped>
.ui-text-field {
  width: 17rem;
  text-align: center;
}

form :deep(input) {
  height: 3.2rem;
  font: 700 1.7rem var(--font-number);
  text-align: center;
}
</style>
