<script setup lang="ts">
import { t } from '@renderer/i18n';
import type { RunView } from '@shared/battle/gauntlet/model';
import type { Outcome } from '@shared/core/terms';
import RoadMap from '../road/RoadMap.vue';
import { actName } from '../road/words';

/** A road, and what each result does on it. The second release's runs have no kit, and other words. */
defineProps<{ view: RunView }>();

const RESULTS: readonly Outcome[] = ['win', 'loss', 'tie'];
</script>

<template>
  <div class="run-lesson grid gap-4">
    <p>{{ t(`gauntlet.help.${view.kit ? 'run' : 'oldRun'}.text`) }}</p>
    <div class="grid gap-2">
      <div v-for="act in new Set(view.road.map((step) => step.act))" :key="act" class="flex items-center gap-4">
        <h3 v-if="view.kit" class="nowrap">{{ actName(act) }}</h3>
        <RoadMap class="flex-1" :view :act />
      </div>
    </div>
    <div class="grid grid-cols-3 gap-3">
      <p v-for="result in RESULTS" :key="result" class="p-3 outlined rounded sunken leading-tight">
        {{ t(`gauntlet.help.${view.kit ? 'run' : 'oldRun'}.${result}`, { lives: view.limits.lives }) }}
      </p>
    </div>
  </div>
</template>
