<script setup lang="ts">
import { playSound } from '@renderer/ui/sound';
import UiDialog from '@renderer/ui/UiDialog.vue';
import { cardById } from '@shared/battle/content/catalog';
import CardSpotlight from '../../board/exchange/CardSpotlight.vue';
import { describePrize, type Reward } from '../../campaign/collection/rewards';

const { note = '' } = defineProps<{ title: string; reward: Reward; note?: string }>();
defineEmits<{ close: [] }>();

playSound('exchange');
</script>

<template>
  <UiDialog
    open
    :title
    :description="`${describePrize(reward)} ${note}`.trim()"
    size="lg"
    @update:open="$emit('close')"
  >
    <div v-if="reward.card" class="stage felt grid flex-none place-items-center rounded" :class="reward.state">
      <CardSpotlight kind="won" :cards="[cardById(reward.card)]" arriving />
    </div>
    <template #actions><slot /></template>
  </UiDialog>
</template>

<style scoped>
.stage {
  height: 30rem;
  overflow: clip;
}

/* It is not the player's yet. */
.waiting :deep(figcaption) {
  visibility: hidden;
}
</style>
