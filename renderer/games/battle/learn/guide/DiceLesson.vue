<script setup lang="ts">
import IconDice from '~icons/lucide/dices';
import IconShield from '~icons/lucide/shield';
import IconSword from '~icons/lucide/sword';
import { t } from '@renderer/i18n';
import DieFace from '@renderer/ui/dice/DieFace.vue';
import UiButton from '@renderer/ui/UiButton.vue';
import { describeClash } from '../../board/common/words';
import LessonPage from './LessonPage.vue';
import { EQUAL_LINEUPS, sampleTable } from './samples';
import SparringTable from './SparringTable.vue';
import { useSparring } from './use-sparring';

const sparring = useSparring(sampleTable(...EQUAL_LINEUPS));
const { view, event, last, attack, reset } = sparring;

function roll(): void {
  reset();
  attack({ from: 'center', to: 'center' });
}
</script>

<template>
  <LessonPage topic="dice" :points="['die', 'edge']">
    <template #table>
      <SparringTable :sparring />
    </template>
    <div class="flex gap-5 items-center">
      <div class="chart" role="img" :aria-label="t('battle.help.dice.chart')">
        <span />
        <DieFace v-for="theirs in 6" :key="theirs" :face="theirs" />
        <template v-for="mine in 6" :key="mine">
          <DieFace :face="mine" />
          <span
            v-for="theirs in 6"
            :key="theirs"
            class="cell"
            :class="{ won: mine > theirs, rolled: last?.dice?.[0] === mine && last.dice[1] === theirs }"
          >
            <component :is="mine > theirs ? IconSword : IconShield" />
          </span>
        </template>
      </div>
      <div class="grid gap-3 justify-items-start">
        <p>{{ last ? describeClash(last, view) : t('battle.help.dice.try') }}</p>
        <UiButton :icon="IconDice" :busy="!!event" @click="roll">{{ t('battle.help.dice.roll') }}</UiButton>
      </div>
    </div>
  </LessonPage>
</template>

<style scoped>
.chart {
  display: grid;
  grid-template-columns: repeat(7, 1em);
  gap: 0.25rem;
  font-size: 1.65rem;
}

.cell {
  display: grid;
  place-items: center;
  border-radius: 0.2rem;
  background: var(--surface-raised);
  color: var(--text-muted);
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
