<script setup lang="ts">
const { columns = '1fr 1fr' } = defineProps<{ columns?: string }>();
</script>

<template>
  <div class="grid flex-1 gap-4" :style="{ gridTemplateColumns: columns }"><slot /></div>
</template>
