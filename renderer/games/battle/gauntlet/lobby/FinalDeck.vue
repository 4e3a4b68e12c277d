<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@renderer/i18n';
import { byStrength, strengthOf } from '@shared/battle/content/card';
import { cardById } from '@shared/battle/content/catalog';
import { BUILDS, type Build } from '@shared/battle/gauntlet/builds';
import { dressed } from '@shared/battle/gauntlet/deck';
import { KIT_IDS } from '@shared/battle/gauntlet/limits';
import type { RunRecord } from '@shared/battle/gauntlet/model';
import TableCard from '../../board/common/TableCard.vue';
import TermPlate from '../../cards/effects/TermPlate.vue';
import BattleCard from '../../cards/faces/BattleCard.vue';
import { spokenCard } from '../../cards/faces/card-text';
import { kitName } from './words';

/** What a run ended with, as it fought, and what each card has gained over its print. */
const { run } = defineProps<{ run: RunRecord; arriving?: boolean }>();

const kit = computed(() => KIT_IDS.find((id) => id === run.kit));
const builds = computed(() =>
  (Object.keys(BUILDS) as Build[]).filter((build) => BUILDS[build].every((charm) => run.charms.includes(charm))),
);
const cards = computed(() =>
  dressed({ coins: 0, ...run })
    .sort(byStrength)
    .map((card) => {
      const print = cardById(card.id);
      const talents = (card.talents?.length ?? 0) - print.talents.length;
      return { card, strength: strengthOf(card) - strengthOf(print), talents };
    }),
);
</script>

<template>
  <div class="final-deck grid gap-2" :class="{ arriving }">
    <div class="holding flex items-center justify-center gap-4">
      <p v-if="kit" class="grid text-center">
        <strong class="kit text-heading nowrap">{{ kitName(kit) }}</strong>
        <span class="builds text-accent">{{ builds.map((id) => t(`gauntlet.builds.${id}.name`)).join(' · ') }}</span>
      </p>
      <TermPlate v-for="source in run.charms" :key="source" :source />
    </div>
    <ul class="plain-list grid justify-center gap-1">
      <li v-for="({ card, strength, talents }, at) in cards" :key="card.id" class="text-center" :style="{ '--at': at }">
        <TableCard :label="spokenCard(card)" tabindex="0" :playable="false" :tells="card"
          ><BattleCard :card decorative
        /></TableCard>
        <p v-if="strength > 0" class="mt-1 text-good">{{ t('gauntlet.ending.strength', { strength }) }}</p>
        <p v-if="talents > 0" class="mt-1 text-accent">
          {{ t('gauntlet.ending.talents', { count: talents }, talents) }}
        </p>
      </li>
    </ul>
  </div>
</template>

<style scoped>
.holding {
  --name-size: 1.05rem;
  --plate-gap: 0.2rem;
}

.kit {
  font: 700 1.3rem / 1.1 var(--font-display);
}

.builds,
li {
  font: 600 1rem / 1 var(--font-number);
}

ul {
  grid-auto-columns: minmax(0, 8.6rem);
  grid-auto-flow: column;
}

.arriving li {
  --start: translateY(3rem) scale(0.7);
  animation: enter var(--slow) calc(var(--at) * 70ms * var(--motion)) var(--ease-pop) backwards;
}
</style>
