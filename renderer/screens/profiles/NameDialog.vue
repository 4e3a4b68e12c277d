<script setup lang="ts">
import { ref, useId, useTemplateRef, watch } from 'vue';
import { t } from '@renderer/i18n';
import { describeRefusal } from '@renderer/ui/toasts';
import UiButton from '@renderer/ui/UiButton.vue';
import UiDialog from '@renderer/ui/UiDialog.vue';
import UiTextField from '@renderer/ui/UiTextField.vue';
import type { Profile } from '@shared/contract/player';
import { MAX_NAME_LENGTH } from '@shared/core/limits';
import type { Result } from '@shared/core/result';

/** Far above the limit on names, so that a long one is refused with its reason and not cut in silence. */
const MAX_TYPED_LENGTH = 1000;

const { profile, save } = defineProps<{
  profile: Profile | null;
  save: (profile: Profile | null, name: string) => Promise<Result<Profile>>;
}>();
const emit = defineEmits<{ close: [] }>();

const form = useId();
const field = useTemplateRef('field');
const name = ref(profile?.name ?? '');
const error = ref<string | null>(null);
const saving = ref(false);

watch(name, () => (error.value = null));

async function submit(): Promise<void> {
  if (saving.value) return;
  saving.value = true;
  const saved = await save(profile, name.value);
  saving.value = false;
  if (saved.ok) return emit('close');
  error.value = describeRefusal(saved.refusal);
  field.value?.focus();
}
</script>

<template>
  <UiDialog open :title="t(profile ? 'profiles.renameTitle' : 'profiles.new')" @update:open="emit('close')">
    <form :id="form" @submit.prevent="submit">
      <UiTextField
        ref="field"
        v-model="name"
        :label="t('profiles.name')"
        :hint="t('profiles.nameHint', { limit: MAX_NAME_LENGTH })"
        :error
        :maxlength="MAX_TYPED_LENGTH"
        data-autofocus
        @focus="($event.target as HTMLInputElement).select()"
      />
    </form>
    <template #actions>
      <UiButton @click="emit('close')">{{ t('common.cancel') }}</UiButton>
      <UiButton variant="primary" type="submit" :form :busy="saving">
        {{ t(profile ? 'common.save' : 'profiles.create') }}
      </UiButton>
    </template>
  </UiDialog>
</template>
