<script setup lang="ts">
import type { Signpost } from '@shared/battle/gauntlet/model';
import TermPlate, { type Shown } from '../../cards/effects/TermPlate.vue';

/** How a champion breaks the rules, which is its first charm. What else it brings is a picture. */
defineProps<{ champion: Signpost; show: Shown }>();
</script>

<template>
  <div class="champion-note flex items-center gap-2">
    <TermPlate
      v-for="(source, at) in [...champion.charms, ...champion.added]"
      :key="source"
      :class="{ 'flex-none': at > 0 }"
      :source
      holder="them"
      :show="at === 0 ? show : 'picture'"
    />
  </div>
</template>
