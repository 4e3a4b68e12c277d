<script setup lang="ts">
import { t } from '@renderer/i18n';
import { useDuoOptions } from '@renderer/play/duo';
import DuoSetup from '@renderer/play/DuoSetup.vue';
import { useLaunchStore } from '@renderer/play/launch';
import DieFace from '@renderer/ui/dice/DieFace.vue';

const DICE = { me: [6, 6, 6, 2, 5], them: [4, 4, 1, 4, 4] };

const launch = useLaunchStore();
const options = useDuoOptions('yahtzee');
</script>

<template>
  <DuoSetup kind="yahtzee" :lead="t('duo.yahtzee.lead')" :options @start="launch.start({ kind: 'yahtzee', ...$event })">
    <template #seat="{ side }">
      <div class="dice flex justify-center gap-4 w-full" aria-hidden="true">
        <DieFace v-for="(face, at) in DICE[side]" :key="at" class="die" :face />
      </div>
      <p class="flavour order w-full text-lg text-center">{{ t(`duo.yahtzee.order.${side}`) }}</p>
    </template>
  </DuoSetup>
</template>

<style scoped>
.dice {
  padding: 7rem 0 5rem;
}

.die {
  font-size: 4.6rem;
  rotate: -9deg;
}

.die:nth-child(even) {
  rotate: 12deg;
  translate: 0 1.1rem;
}

.order {
  margin-bottom: var(--space-6);
}
</style>
