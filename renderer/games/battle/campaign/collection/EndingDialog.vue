<script setup lang="ts">
import type { Campaign } from '@shared/battle/campaign/campaign';
import type { Ending } from '@shared/battle/campaign/seen';
import FullSetEnding from './FullSetEnding.vue';
import LadderEnding from './LadderEnding.vue';

defineProps<{ ending: Ending; campaign: Campaign }>();
defineEmits<{ close: [] }>();
</script>

<template>
  <component :is="ending === 'ladder' ? LadderEnding : FullSetEnding" :campaign @close="$emit('close')" />
</template>
