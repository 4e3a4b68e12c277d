<script setup lang="ts">
import { onBeforeUnmount, onMounted, useTemplateRef } from 'vue';
import { noticeBerth } from './toasts';

/** The part of a table's bar that notices may cover, since the table itself has no room to spare. */
const berth = useTemplateRef('berth');

onMounted(() => (noticeBerth.value = berth.value));
onBeforeUnmount(() => {
  if (noticeBerth.value === berth.value) noticeBerth.value = null;
});
</script>

<template>
  <div ref="berth" class="notice-berth flex flex-1 items-center gap-2"><slot /></div>
</template>
