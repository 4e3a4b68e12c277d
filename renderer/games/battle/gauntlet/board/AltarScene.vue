<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@renderer/i18n';
import type { Source } from '@shared/battle/effects/kit';
import TermPlate from '../../cards/effects/TermPlate.vue';
import BattleCard from '../../cards/faces/BattleCard.vue';
import TalentSign from '../../cards/faces/TalentSign.vue';
import { MARKS } from '../road/pictures';
import CardSeat from './CardSeat.vue';
import type { Dealing } from './use-dealing';

const { dealing } = defineProps<{ dealing: Dealing }>();

const given = computed(() => dealing.view.deck.find(({ id }) => id === dealing.picking[1]));
const heir = computed(() => dealing.view.deck.find(({ id }) => id === dealing.picking[2]));
const blessed = computed(() => dealing.after?.deck.find(({ id }) => id === heir.value?.id));
const kinds = computed(() => [...new Set(given.value?.talents)] as Source[]);
</script>

<template>
  <div class="altar-scene relative flex items-center justify-center gap-6" :class="{ made: dealing.isMade }">
    <CardSeat class="burning" :card="given" :caption="t('gauntlet.altar.given')" />
    <div class="stone grid justify-items-center gap-2">
      <component :is="MARKS.altar.icon" class="picture" aria-hidden="true" />
      <div class="flex flex-wrap justify-center gap-2">
        <TermPlate v-for="source in kinds" :key="source" :source :show="kinds.length > 1 ? 'name' : 'sentence'" />
      </div>
    </div>
    <CardSeat :card="heir" :caption="t('gauntlet.altar.heir')">
      <span v-if="dealing.isMade && blessed" class="blessed absolute inset-0"
        ><BattleCard :card="blessed" decorative
      /></span>
    </CardSeat>
    <template v-if="dealing.isMade">
      <TalentSign
        v-for="(talent, at) in given?.talents"
        :key="at"
        class="flying absolute"
        :talent
        :style="{ '--at': at }"
      />
    </template>
  </div>
</template>

<style scoped>
.stone {
  width: 22rem;
}

.picture {
  color: oklch(0.85 0.1 var(--hue));
  font-size: 9rem;
}

.made .burning {
  opacity: 0;
  transform: translateY(-2rem) scale(0.9);
  transition: calc(900ms * var(--motion)) var(--smooth) ease-in;
  transition-property: transform, opacity;
}

.blessed {
  --start: scale(1.15);
  z-index: 2;
  animation: enter var(--smooth) calc(1050ms * var(--motion)) var(--ease) backwards;
}

.flying {
  z-index: 3;
  width: 3.2rem;
  border-radius: 50%;
  box-shadow: var(--glow);
  opacity: 0;
  animation: travel calc(1200ms * var(--motion)) calc(var(--at) * 50ms * var(--motion)) ease-in-out;
}

/* From the sign's place on one card, over the altar, to its place on the other. */
@keyframes travel {
  0% {
    opacity: 1;
    transform: translateX(-14.9rem);
  }

  45% {
    transform: translateY(-6rem) scale(2);
  }

  90% {
    opacity: 1;
    transform: translateX(22.7rem);
  }

  100% {
    transform: translateX(22.7rem) scale(1.8);
  }
}
</style>
