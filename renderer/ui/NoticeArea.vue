<script setup lang="ts">
import { onBeforeUnmount, onMounted, useTemplateRef } from 'vue';
import { noticeArea } from './toasts';

/** The part of a table's bar that notices may cover, since the table itself has no room to spare. */
const area = useTemplateRef('area');

onMounted(() => (noticeArea.value = area.value));
onBeforeUnmount(() => {
  if (noticeArea.value === area.value) noticeArea.value = null;
});
</script>

<template>
  <div ref="area" class="notice-area flex flex-1 items-center gap-2"><slot /></div>
</template>
