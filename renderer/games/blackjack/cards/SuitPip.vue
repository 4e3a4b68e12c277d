<script setup lang="ts">
import type { Suit } from '@shared/blackjack/cards';
import { SUIT_PATHS } from './pips';

const { x = 0, y = 0 } = defineProps<{ suit: Suit; size: number; x?: number; y?: number }>();
</script>

<template>
  <path
    :d="SUIT_PATHS[suit]"
    :transform="`translate(${x} ${y}) scale(${((y > 0 ? -1 : 1) * size) / 100})`"
    fill="currentColor"
  />
</template>
