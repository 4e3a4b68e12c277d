<script setup lang="ts">
import { computed } from 'vue';
import IconDone from '~icons/lucide/check';
import { t } from '@renderer/i18n';
import type { BattlePhase } from '@shared/battle/rules/model';

/** In the Gauntlet a reward takes the exchange's place: it is `rewarded`. */
const { phase } = defineProps<{ phase: BattlePhase; rewarded: boolean }>();

const PHASES = ['pick', 'battle', 'exchange'] as const;
const current = computed(() => PHASES.indexOf(phase === 'over' ? 'exchange' : phase));
</script>

<template>
  <ol class="phase-bar plain-list flex outlined-strong sunken" :aria-label="t('battle.phases.label')">
    <li v-for="(name, index) in PHASES" :key="name" :aria-current="index === current ? 'step' : undefined">
      <span class="step roundel number" aria-hidden="true"
        ><IconDone v-if="index < current" /><template v-else>{{ index + 1 }}</template></span
      >
      {{ t(`battle.phases.${rewarded && name === 'exchange' ? 'reward' : name}`) }}
    </li>
  </ol>
</template>

<style scoped>
.phase-bar {
  padding: 0.14rem;
  border-radius: 2rem;
  box-shadow: var(--shadow-sm);
}

li {
  display: flex;
  gap: var(--space-2);
  align-items: center;
  height: 1.75rem;
  padding: 0 1.3rem 0 0.9rem;
  border-radius: inherit;
  color: var(--text-muted);
  font: 700 var(--text-sm) / 1 var(--font-display);
  white-space: nowrap;
}

li[aria-current] {
  outline: var(--hairline) solid transparent;
  background: var(--brass-fill) var(--brass);
  color: var(--on-brass);
}

.step {
  width: 1.2rem;
  height: 1.2rem;
  border: var(--hairline) solid;
  font-size: 0.8rem;
}

svg {
  width: 0.8rem;
  height: 0.8rem;
}
</style>
