<script setup lang="ts">
import { t } from '@renderer/i18n';
import { keyCap, type ListedHotkey } from '@renderer/ui/hotkeys';
import UiDialog from '@renderer/ui/UiDialog.vue';

defineProps<{ hotkeys: readonly ListedHotkey[] }>();
defineEmits<{ close: [] }>();
</script>

<template>
  <UiDialog
    open
    size="lg"
    :title="t('ui.keyList.title')"
    :description="t('ui.keyList.text')"
    @update:open="$emit('close')"
  >
    <dl>
      <div v-for="({ keys, label }, index) in hotkeys" :key="index" class="flex items-center justify-between gap-3">
        <dt>{{ label }}</dt>
        <dd class="flex gap-1">
          <kbd v-for="key in keys" :key="key" class="text-md text-accent sunken">{{ keyCap(key) }}</kbd>
        </dd>
      </div>
    </dl>
  </UiDialog>
</template>

<style scoped>
dl {
  columns: 2;
  column-gap: var(--space-6);
}

dl > div {
  padding: var(--space-2) 0;
  border-top: var(--hairline) solid var(--line);
  break-inside: avoid;
}
</style>
