<script setup lang="ts">
import { nextTick, ref, useTemplateRef } from 'vue';
import IconMore from '~icons/lucide/chevron-right';
import { t } from '@renderer/i18n';
import UiButton from '@renderer/ui/UiButton.vue';
import UiTextField from '@renderer/ui/UiTextField.vue';
import { MAX_SEED_TEXT_LENGTH } from '@shared/core/limits';

defineProps<{ label: string; hint: string }>();
const code = defineModel<string>({ required: true });
const isAskedFor = ref(code.value !== '');
const field = useTemplateRef('field');

async function show(): Promise<void> {
  isAskedFor.value = true;
  await nextTick();
  field.value?.focus();
}
</script>

<template>
  <UiTextField v-if="isAskedFor" ref="field" v-model="code" :label :hint :maxlength="MAX_SEED_TEXT_LENGTH" />
  <UiButton v-else class="game-code" variant="ghost" :icon="IconMore" @click="show">{{ t('play.useCode') }}</UiButton>
</template>
