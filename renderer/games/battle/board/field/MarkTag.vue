<script setup lang="ts">
import type { BattleView } from '@shared/battle/rules/model';
import { signed } from '../../cards/effects/words';
import { addedBy } from '../../cards/effects/working';

defineProps<{ view: BattleView; marks?: number }>();
</script>

<template>
  <span v-if="marks" class="mark-tag number text-center" :class="{ hurts: marks < 0 }">{{
    signed(addedBy(marks, view))
  }}</span>
</template>

<style scoped>
/* One that helps is round, and one that hurts is square. */
.mark-tag {
  z-index: 2;
  padding: 0 0.3em;
  border: 0.08em solid #0b0a10;
  border-radius: 1em;
  background: #b9f5cb;
  box-shadow: var(--shadow-sm);
  color: #0b2a17;
  line-height: 1.15;
}

.hurts {
  border-radius: 0.12em;
  background: #ffc4b8;
  color: #4a0f16;
}
</style>
