<template>
  <div class="note-slate"><slot /></div>
</template>

<style scoped>
.note-slate {
  display: grid;
  gap: var(--space-2);
  padding: var(--space-3);
  border: var(--hairline) solid var(--line-strong);
  border-radius: var(--radius);
  background: var(--surface-sunken);
  animation: rise-in var(--smooth) var(--ease);
}
</style>
