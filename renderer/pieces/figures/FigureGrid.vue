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

.figure-grid > :deep(:first-child:nth-last-child(odd)) {
  grid-column: span 2;
}
</style>
