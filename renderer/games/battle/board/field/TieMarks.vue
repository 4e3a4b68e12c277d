<script setup lang="ts">
import { computed } from 'vue';
import IconApart from '~icons/lucide/unlink';
import { t } from '@renderer/i18n';
import { LANES } from '@shared/battle/content/card';
import type { BattleView } from '@shared/battle/rules/model';
import { hasReserves } from '@shared/battle/rules/table';
import { otherSide, SIDES, type Side } from '@shared/core/terms';
import { between, slotSpot, styleAt, TABLE, type Spot } from '../common/geometry';
import { fellTogether } from './event-words';

const { view } = defineProps<{ view: BattleView }>();

function lastCardOf(side: Side): Spot {
  return slotSpot(side, LANES[view.rows[side]!.findIndex(({ destroyed }) => !destroyed)]);
}

/** Each last card reaches for the other along its row, and is stopped where its reach ends. */
const marks = computed(() =>
  (fellTogether(view) ? [] : SIDES).map((side) => {
    const spot = lastCardOf(side);
    const corner = { x: lastCardOf(otherSide(side)).x, y: spot.y };
    const [start, stop] = [0.22, 0.75].map((part) => between(spot, corner, part).x);
    const y = spot.y + (side === 'me' ? 3.4 : -3.4);
    return { side, spot, reach: `M${stop} ${y}H${start}`, bar: `M${stop} ${y - 1.3}v2.6`, beyond: { ...corner, y } };
  }),
);
</script>

<template>
  <div class="tie-marks absolute inset-0 pointer-events-none fades-in">
    <svg fill="none" :viewBox="`0 0 ${TABLE.width} ${TABLE.height}`" aria-hidden="true">
      <g v-for="{ side, spot, reach, bar } in marks" :key="side" stroke="var(--brass-light)" stroke-width="0.26">
        <rect :x="spot.x - 6" :y="spot.y - 8.1" width="12" height="16.2" rx="1" />
        <path :d="reach" stroke-dasharray="0.8 0.55" />
        <path :d="bar" stroke-width="0.5" />
      </g>
    </svg>
    <span
      v-for="{ side, beyond } in marks"
      :key="side"
      class="at-spot plate table-plate flex items-center rounded"
      :style="styleAt(beyond)"
      aria-hidden="true"
    >
      <IconApart />
    </span>
    <p
      class="at-spot plate table-plate flex items-center rounded reason"
      :style="styleAt({ x: TABLE.width / 2, y: 25.4 })"
    >
      {{
        t(fellTogether(view) ? 'field.tieTogether' : hasReserves(view.setup) ? 'field.tieWithReserves' : 'field.tie')
      }}
    </p>
  </div>
</template>

<style scoped>
.tie-marks {
  z-index: 3;
}

.plate {
  gap: 0.35em;
  padding: 0.25em 0.7em;
  font: 600 1.1rem / 1.2 var(--font-number);
  white-space: nowrap;
}

.reason {
  width: 15rem;
  text-align: center;
  white-space: normal;
}
</style>
