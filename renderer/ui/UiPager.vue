<script setup lang="ts">
import { computed } from 'vue';
import IconPrevious from '~icons/lucide/chevron-left';
import IconNext from '~icons/lucide/chevron-right';
import { formatNumber, t } from '@renderer/i18n';
import UiButton from './UiButton.vue';

const props = defineProps<{ page: number; pageCount?: number; hasNext?: boolean }>();
defineEmits<{ previous: []; next: [] }>();

const atEnd = computed(() => (props.pageCount === undefined ? !props.hasNext : props.page >= props.pageCount));
const place = computed(() => {
  const page = formatNumber(props.page);
  if (props.pageCount === undefined) return t('ui.page', { page });
  return t('ui.pageOf', { page, count: formatNumber(Math.max(props.pageCount, 1)) });
});
</script>

<template>
  <nav class="ui-pager flex items-center justify-center gap-4 nowrap" :aria-label="t('ui.pages')">
    <UiButton size="sm" :icon="IconPrevious" hotkey="PageUp" repeatable :busy="page <= 1" @click="$emit('previous')">
      {{ t('common.previous') }}
    </UiButton>
    <span class="number" aria-live="polite">{{ place }}</span>
    <UiButton size="sm" :icon="IconNext" hotkey="PageDown" repeatable :busy="atEnd" @click="$emit('next')">
      {{ t('common.next') }}
    </UiButton>
  </nav>
</template>
