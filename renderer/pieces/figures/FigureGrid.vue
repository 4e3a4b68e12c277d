<script setup lang="ts">
const { columns = '1fr 1fr' } = defineProps<{ columns?: string }>();
</script>

<template>
  <div class="figure-grid" :style="{ gridTemplateColumns: columns }"><slot /></div>
</template>

<style scoped>
.figure-grid {
  display: grid;
  flex: 1;
  gap: var(--space-4);
}
</style>
