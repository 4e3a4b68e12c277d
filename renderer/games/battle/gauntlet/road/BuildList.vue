<script setup lang="ts">
import { t } from '@renderer/i18n';
import { BUILDS, type Build } from '@shared/battle/gauntlet/builds';
import TermPlate from '../../cards/effects/TermPlate.vue';

defineProps<{ build: Build; named?: boolean }>();
</script>

<template>
  <div class="build-list grid content-start gap-1" :class="{ named }">
    <h3>{{ t(`gauntlet.builds.${build}.name`) }}</h3>
    <p>{{ t(`gauntlet.builds.${build}.idea`) }}</p>
    <div class="charms flex flex-wrap gap-1">
      <TermPlate v-for="charm in BUILDS[build]" :key="charm" :source="charm" :show="named ? 'name' : 'picture'" />
    </div>
  </div>
</template>

<style scoped>
.build-list {
  --picture: 2.6rem;
}

h3 {
  font-size: 1.25rem;
}

p {
  font-size: min(var(--text-md), 1.05rem);
  line-height: 1.3;
}

.named .charms {
  display: grid;
  grid-template-columns: 1fr 1fr;
}
</style>
