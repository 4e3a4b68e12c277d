<script setup lang="ts">
import { t } from '@renderer/i18n';
import { tAt } from '@renderer/play/words';
import type { BattleView, ShownBattleEvent } from '@shared/battle/rules/model';
import { sourceName } from '../../cards/effects/words';
import { charmsAtWork } from '../../cards/effects/working';
import { foeName } from '../../cards/faces/card-text';
import { slotSpot, styleAt, TABLE } from '../common/geometry';
import { isForcedClash, mustCall } from './calls';
import ClashPlate from './ClashPlate.vue';
import CoinToss from './CoinToss.vue';
import { revealCaption } from './event-words';
import ForcedTag from './ForcedTag.vue';
import TableRibbon from './TableRibbon.vue';

/** What lies over the cards while an event is played. */
defineProps<{ event: ShownBattleEvent; before: BattleView; view: BattleView }>();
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
  <TableRibbon
    v-else-if="event.type === 'revealed'"
    :key="event.source"
    :source="event.source"
    :title="sourceName(event.source)"
    :text="revealCaption(event, view)"
  />
  <TableRibbon
    v-else-if="event.type === 'passed'"
    source="reserves"
    :title="t('field.passed.title')"
    :text="tAt(view, `field.passed.${event.side}`, { rival: foeName(view) })"
  />
  <ForcedTag
    v-else-if="event.type === 'called' && mustCall(before)"
    class="at-spot"
    :style="styleAt({ x: slotSpot(event.by, event.lane).x, y: TABLE.height / 2 })"
    call
    aria-hidden="true"
  />
</template>
