<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@renderer/i18n';
import { tAt } from '@renderer/play/words';
import type { BattleView, ShownBattleEvent } from '@shared/battle/rules/model';
import SourcePicture from '../../cards/effects/SourcePicture.vue';
import { sourceName } from '../../cards/effects/words';
import { charmsAtWork } from '../../cards/effects/working';
import { foeName } from '../../cards/faces/card-text';
import { slotSpot, styleAt, TABLE } from '../common/geometry';
import ClashPlate from './ClashPlate.vue';
import CoinToss from './CoinToss.vue';
import { isForcedClash, mustCall, revealCaption } from './event-words';
import ForcedTag from './ForcedTag.vue';

/** What lies over the cards while an event is played. */
const { event, view } = defineProps<{ event: ShownBattleEvent; before: BattleView; view: BattleView }>();

/** Names what a rule or a charm is doing, between the rows. The log and the screen reader have it in words. */
const ribbon = computed(() => {
  if (event.type === 'revealed')
    return { source: event.source, title: sourceName(event.source), text: revealCaption(event, view) };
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
  <CoinToss
    v-else-if="event.type === 'coin'"
    :first="event.first"
    :view
    :charms="charmsAtWork(event, event.first, view)"
  />
  <div v-else-if="ribbon" :key="ribbon.source" class="table-ribbon table-band across gap-4" aria-hidden="true">
    <SourcePicture class="source" :source="ribbon.source" />
    <p>
      <span class="title block text-heading">{{ ribbon.title }}</span> {{ ribbon.text }}
    </p>
  </div>
  <ForcedTag
    v-else-if="event.type === 'called' && mustCall(before)"
    class="at-spot"
    :style="styleAt({ x: slotSpot(event.by, event.lane).x, y: TABLE.height / 2 })"
    call
    aria-hidden="true"
  />
</template>

<style scoped>
.table-ribbon {
  --start: scaleX(0.3);
  border-image: linear-gradient(90deg, transparent, var(--brass) 20% 80%, transparent) 1;
  background: linear-gradient(90deg, transparent, var(--surface-sunken) 14% 86%, transparent);
  font: 600 1.2rem / 1.2 var(--font-number);
  pointer-events: none;
  animation: enter var(--smooth) var(--ease);
}

.source {
  --start: scale(0.2) rotate(-40deg);
  width: 4.2rem;
  animation: move-in calc(550ms * var(--motion)) var(--ease-pop);
}

.title {
  font: 700 1.8rem / 1.15 var(--font-display);
  letter-spacing: 0.06em;
}
</style>
