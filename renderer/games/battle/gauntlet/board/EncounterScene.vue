<script setup lang="ts">
import { computed } from 'vue';
import IconGive from '~icons/lucide/circle-minus';
import IconGet from '~icons/lucide/circle-plus';
import { t } from '@renderer/i18n';
import TermPlate from '../../cards/effects/TermPlate.vue';
import { ENCOUNTER_PICTURES } from '../road/pictures';
import CardSeat from './CardSeat.vue';
import { sourcesOf, termsOf } from './deal-words';
import type { Dealing } from './use-dealing';

const { dealing } = defineProps<{ dealing: Dealing; playable: boolean }>();

const offer = computed(() => dealing.view.offer);
/** A charm has a plate, which names it. */
const terms = computed(() => termsOf({ ...offer.value, charms: [] }));
/** The card on offer, or else the chosen one as it would be. */
const card = computed(() => offer.value.cards.at(0) ?? dealing.after?.deck.find(({ id }) => id === dealing.picking[1]));
</script>

<template>
  <div
    v-if="offer.encounter"
    class="encounter-scene flex items-center justify-center gap-5"
    :class="{ made: dealing.isMade }"
  >
    <span class="portrait roundel shadow-md"
      ><component :is="ENCOUNTER_PICTURES[offer.encounter.id]" aria-hidden="true"
    /></span>
    <div class="tale grid grid-cols-2 gap-3">
      <p class="paper flavour rounded col-span-full">{{ t(`gauntlet.encounters.${offer.encounter.id}.scene`) }}</p>
      <div
        v-for="(lines, side) in terms"
        :key="side"
        class="terms grid content-start gap-1 p-3 sunken rounded"
        :class="side"
      >
        <h3 class="flex items-center gap-2">
          <component :is="side === 'give' ? IconGive : IconGet" aria-hidden="true" />{{ t(`gauntlet.terms.${side}`) }}
        </h3>
        <p v-for="line in lines" :key="line">{{ line }}</p>
        <template v-if="side === 'get'">
          <TermPlate v-for="source in sourcesOf(offer)" :key="source" :source show="sentence" />
        </template>
      </div>
    </div>
    <CardSeat v-if="card || typeof offer.encounter.chosen === 'object'" :card :focusable="playable" />
  </div>
</template>

<style scoped>
.portrait {
  width: 14rem;
  height: 14rem;
  border: 0.4rem double var(--brass);
  background: radial-gradient(circle at 50% 35%, oklch(0.45 0.08 var(--hue)), oklch(0.16 0.03 var(--hue)));
  color: var(--brass-light);
  font-size: 9rem;
}

.tale {
  width: 44rem;
}

.flavour {
  padding: var(--space-2) var(--space-4);
  font-size: 1.45rem;
  line-height: 1.15;
}

.terms {
  --sentence-size: 0.95rem;
  --name-size: 1.15rem;
  min-height: 7rem;
  border-top: 0.2rem solid var(--side);
  font: 600 1.25rem / 1.2 var(--font-number);
}

h3 {
  color: var(--side);
  font-size: 1.15rem;
}

.give {
  --side: var(--bad);
}

.get {
  --side: var(--good);
}

.made :is(.get, .card-seat) {
  --start: scale(1.12);
  animation: move-in var(--slow) var(--ease-pop);
}
</style>
