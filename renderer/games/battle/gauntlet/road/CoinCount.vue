<script setup lang="ts">
import { useMounted, useTransition } from '@vueuse/core';
import { computed } from 'vue';
import IconCoins from '~icons/game-icons/two-coins';
import { motionScale } from '@renderer/ui/motion';
import { coinCount } from './words';

/** It counts to each new sum, and at first from `from`, in `duration` milliseconds at normal speed. */
const {
  coins,
  from = null,
  duration = 500,
} = defineProps<{ coins: number; from?: number | null; duration?: number }>();

const isMounted = useMounted();
const counted = useTransition(() => (isMounted.value ? coins : (from ?? coins)), {
  duration: computed(() => duration * motionScale.value),
  disabled: computed(() => motionScale.value === 0),
});
</script>

<template>
  <span class="coin-count number inline-flex items-center gap-1" role="img" :aria-label="coinCount(coins)">
    <IconCoins :class="{ counting: counted !== coins }" aria-hidden="true" />{{ Math.round(counted) }}
  </span>
</template>

<style scoped>
.coin-count {
  font-variant-numeric: tabular-nums;
}

svg {
  color: #f3c566;
  transition: transform var(--quick) var(--ease-pop);
}

.counting {
  transform: scale(1.35) rotate(-10deg);
}
</style>
