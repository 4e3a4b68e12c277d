<script setup lang="ts">
import { t } from '@renderer/i18n';
import ScoringLab from './ScoringLab.vue';
import TrialTurn from './TrialTurn.vue';
</script>

<template>
  <div class="yahtzee-help grid">
    <p class="flavour goal text-lg text-center col-span-full">{{ t('yahtzee.help.goal') }}</p>
    <section>
      <h2>{{ t('yahtzee.help.turn.title') }}</h2>
      <p>{{ t('yahtzee.help.turn.text') }}</p>
      <TrialTurn />
      <p class="flavour muted text-lg text-center">{{ t('yahtzee.help.turn.try') }}</p>
    </section>
    <section>
      <h2>{{ t('yahtzee.help.scoring.title') }}</h2>
      <p>{{ t('yahtzee.help.scoring.text') }}</p>
      <ScoringLab />
      <p class="flavour muted text-lg text-center">{{ t('yahtzee.help.lab.text') }}</p>
    </section>
  </div>
</template>

<style scoped>
.yahtzee-help {
  grid-template: repeat(5, auto) / repeat(2, minmax(0, 1fr));
  gap: var(--space-2) var(--space-5);
}

section {
  display: grid;
  grid-row: span 4;
  grid-template-rows: subgrid;
}

.goal {
  margin-bottom: var(--space-2);
}
</style>
