<script setup lang="ts">
import Tide from '~icons/lucide/droplet';
import Ember from '~icons/lucide/flame';
import Grove from '~icons/lucide/leaf';
import Dusk from '~icons/lucide/moon';
import Stone from '~icons/lucide/mountain';
import Gale from '~icons/lucide/wind';
import type { CardType } from '@shared/battle/content/card';

defineProps<{ type: CardType }>();

const ICONS = { ember: Ember, tide: Tide, gale: Gale, stone: Stone, grove: Grove, dusk: Dusk };
</script>

<template>
  <component :is="ICONS[type]" width="1em" height="1em" aria-hidden="true" />
</template>
