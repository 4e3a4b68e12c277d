<script setup lang="ts">
import { t } from '@renderer/i18n';
import type { RunView } from '@shared/battle/gauntlet/model';
import type { Outcome } from '@shared/core/terms';
import RoadMap from '../road/RoadMap.vue';

/** A road, and what each result does on it. The second release's runs have no kit, and other words. */
defineProps<{ view: RunView }>();

const RESULTS: readonly Outcome[] = ['win', 'loss', 'tie'];
</script>

<template>
  <div class="run-lesson grid gap-4">
    <p>{{ t(`gauntlet.help.${view.kit ? 'run' : 'oldRun'}.text`) }}</p>
    <RoadMap :view />
    <div class="grid grid-cols-3 gap-3">
      <p v-for="result in RESULTS" :key="result" class="p-3 outlined rounded sunken leading-tight">
        {{ t(`gauntlet.help.${view.kit ? 'run' : 'oldRun'}.${result}`, { lives: view.limits.lives }) }}
      </p>
    </div>
  </div>
</template>
