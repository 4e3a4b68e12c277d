<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@renderer/i18n';
import { tAt } from '@renderer/play/words';
import type { BattleView, Fired, ShownBattleEvent } from '@shared/battle/rules/model';
import TermPlate from '../../cards/effects/TermPlate.vue';
import SourcePicture from '../../cards/effects/SourcePicture.vue';
import { sourceName } from '../../cards/effects/words';
import { charmsAtWork } from '../../cards/effects/working';
import { foeName } from '../../cards/faces/card-text';
import { slotSpot, styleAt, TABLE } from '../common/geometry';
import SideMedal from '../common/SideMedal.vue';
import ChainTrail from './ChainTrail.vue';
import ClashPlate from './ClashPlate.vue';
import { firedGist, isForcedClash, mustCall, revealCaption } from './event-words';
import FiredEffect from './FiredEffect.vue';
import ForcedTag from './ForcedTag.vue';

/** What lies over the cards while an event is played. */
const { event, view, chain } = defineProps<{
  event: ShownBattleEvent;
  before: BattleView;
  view: BattleView;
  chain: readonly Fired[];
}>();

/** Two events alike, one after the other, are each played from the start. */
const key = computed(() => JSON.stringify([event, chain.length]));

/** Those of the first side that have a part in the coin. */
const charms = computed(() => (event.type === 'coin' ? charmsAtWork(event, event.first, view) : []));
/** Names what a rule, a talent or a charm is doing, between the rows. The log and the screen reader have it in words. */
const ribbon = computed(() => {
  if (event.type === 'revealed')
    return { source: event.source, title: sourceName(event.source), text: revealCaption(event, view) };
  if (event.type === 'fired')
    return { source: event.source, title: sourceName(event.source), text: firedGist(event, view) };
  if (event.type !== 'passed') return null;
  const text = tAt(view, `field.passed.${event.side}`, { rival: foeName(view) });
  return { source: 'reserves' as const, title: t('field.passed.title'), text };
});
</script>

<template>
  <ClashPlate
    v-if="event.type === 'clash'"
    :key="view.clashes.length"
    :clash="event"
    :view
    :forced="isForcedClash(event, before, view)"
  />
  <div
    v-else-if="event.type === 'coin'"
    class="coin-toss grid place-content-center place-items-center"
    aria-hidden="true"
  >
    <div class="flight">
      <div class="coin grid" :class="event.first">
        <SideMedal class="face" :view side="me" />
        <SideMedal class="face tails" :view side="them" />
      </div>
    </div>
    <p class="call table-plate table-caption absolute nowrap">
      {{ tAt(view, `battle.field.first.${event.first}`, { rival: foeName(view) }) }}
    </p>
    <div v-if="charms.length > 0" class="charms table-plate absolute grid gap-1 rounded-lg">
      <TermPlate v-for="charm in charms" :key="charm" :source="charm" :holder="event.first" show="sentence" />
    </div>
  </div>
  <!-- One ribbon stays up for a whole chain. -->
  <div
    v-else-if="ribbon"
    :key="chain.length > 0 ? 'chain' : key"
    class="table-ribbon table-band across gap-4"
    :class="event.type"
    aria-hidden="true"
  >
    <ChainTrail v-if="chain.length > 1" :chain />
    <SourcePicture :key="ribbon.source" class="source" :source="ribbon.source" />
    <p :key>
      <span class="title block text-heading">{{ ribbon.title }}</span> <span class="gist">{{ ribbon.text }}</span>
    </p>
  </div>
  <ForcedTag
    v-else-if="event.type === 'called' && mustCall(before)"
    class="at-spot"
    :style="styleAt({ x: slotSpot(event.by, event.lane).x, y: TABLE.height / 2 })"
    call
    aria-hidden="true"
  />
  <FiredEffect v-if="event.type === 'fired'" :key="`flare ${key}`" :fired="event" :before />
</template>

<style scoped>
.table-ribbon {
  --start: scaleX(0.3);
  border-image: linear-gradient(90deg, transparent, var(--brass) 20% 80%, transparent) 1;
  background: linear-gradient(90deg, transparent, var(--surface-sunken) 14% 86%, transparent);
  font: 600 1.2rem / 1.2 var(--font-number);
  pointer-events: none;
  animation: enter var(--quick) var(--ease);
}

.source {
  --start: scale(0.2) rotate(-40deg);
  width: 4.2rem;
  animation: move-in calc(300ms * var(--motion)) var(--ease-pop);
}

.fired .gist {
  animation: fade-in var(--quick) var(--landing) backwards;
}

.title {
  font: 700 1.8rem / 1.15 var(--font-display);
  letter-spacing: 0.06em;
}

.coin-toss {
  --flight: calc(380ms * var(--motion));
  z-index: 6;
  pointer-events: none;
  position: absolute;
  inset: 0;
}

.flight {
  animation: arc calc(var(--flight) / 2) ease-out 2 alternate;
}

.coin {
  --start: rotateX(0deg);
  --landing: 720deg;
  width: 6.4rem;
  transform: rotateX(var(--landing));
  transform-style: preserve-3d;
  animation: move-in var(--flight) linear;
}

.coin.them {
  --landing: 900deg;
}

.face {
  grid-area: 1 / 1;
  width: 100%;
  backface-visibility: hidden;
}

.tails {
  transform: rotateX(180deg);
}

.call {
  top: calc(50% + 3.4rem);
  padding: 0.3em 1.2em;
  border-radius: 2em;
  box-shadow: var(--shadow);
  animation: rise-in var(--quick) var(--flight) backwards;
}

.charms {
  --picture: 3.4rem;
  bottom: calc(50% + 3.6rem);
  padding: var(--space-2) var(--space-4);
  box-shadow: var(--glow);
  animation: rise-in var(--quick) var(--flight) backwards;
}

@keyframes arc {
  to {
    transform: translateY(-7rem) scale(1.7);
  }
}
</style>
