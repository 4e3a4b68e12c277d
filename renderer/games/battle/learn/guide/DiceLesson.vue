<script setup lang="ts">
import IconDice from '~icons/lucide/dices';
import IconShield from '~icons/lucide/shield';
import IconSword from '~icons/lucide/sword';
import { t } from '@renderer/i18n';
import DieFace from '@renderer/ui/dice/DieFace.vue';
import UiButton from '@renderer/ui/UiButton.vue';
import { describeClash } from '../../board/common/words';
import { EQUAL_LINEUPS, sampleTable } from './samples';
import SparringLesson from './SparringLesson.vue';
import { useTableAtHand } from './table-at-hand';

const START = sampleTable(...EQUAL_LINEUPS);

const points = ['die', 'edge', ...(useTableAtHand()?.setup.charms ? ['charms'] : [])];
</script>

<template>
  <SparringLesson v-slot="{ view, last, busy, attack, reset }" :start="START" topic="dice" :points>
    <div class="flex gap-5 items-center">
      <div class="chart grid gap-1" role="img" :aria-label="t('battle.help.dice.chart')">
        <span />
        <DieFace v-for="theirs in 6" :key="theirs" :face="theirs" />
        <template v-for="mine in 6" :key="mine">
          <DieFace :face="mine" />
          <span
            v-for="theirs in 6"
            :key="theirs"
            class="cell grid place-items-center text-muted"
            :class="{ won: mine > theirs, rolled: last?.dice?.[0] === mine && last.dice[1] === theirs }"
          >
            <component :is="mine > theirs ? IconSword : IconShield" />
          </span>
        </template>
      </div>
      <div class="grid gap-3 justify-items-start">
        <p>{{ last ? describeClash(last, view) : t('battle.help.dice.try') }}</p>
        <UiButton :icon="IconDice" :busy @click="(reset(), attack({ from: 'center', to: 'center' }))">
          {{ t('battle.help.dice.roll') }}
        </UiButton>
      </div>
    </div>
  </SparringLesson>
</template>

<style scoped>
.chart {
  grid-template-columns: repeat(7, 1em);
  font-size: 1.65rem;
}

.cell {
  border-radius: 0.2rem;
  background: var(--surface-raised);
  font-size: 0.9rem;
}

.won {
  background: var(--brass);
  color: var(--on-brass);
}

.rolled {
  outline: 0.2rem solid var(--focus);
}
</style>
