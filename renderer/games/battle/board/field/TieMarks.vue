<script setup lang="ts">
import { computed } from 'vue';
import IconApart from '~icons/lucide/unlink';
import { t } from '@renderer/i18n';
import { LANES } from '@shared/battle/content/card';
import type { BattleView } from '@shared/battle/rules/model';
import { otherSide, SIDES, type Side } from '@shared/core/terms';
import { between, slotSpot, styleAt, TABLE, type Spot } from '../common/geometry';

const { rows } = defineProps<{ rows: BattleView['rows']; withReserves: boolean }>();

function lastCardOf(side: Side): Spot {
  return slotSpot(side, LANES[rows[side]!.findIndex(({ destroyed }) => !destroyed)]);
}

/** Each last card reaches for the other along its row, and is stopped where its reach ends. */
const marks = computed(() =>
  SIDES.map((side) => {
    const spot = lastCardOf(side);
    const corner = { x: lastCardOf(otherSide(side)).x, y: spot.y };
    const [start, stop] = [0.22, 0.75].map((part) => between(spot, corner, part).x);
    const y = spot.y + (side === 'me' ? 3.4 : -3.4);
    return { side, spot, reach: `M${stop} ${y}H${start}`, bar: `M${stop} ${y - 1.3}v2.6`, beyond: { ...corner, y } };
  }),
);
</script>

<template>
  <div class="tie-marks">
    <svg class="reach" :viewBox="`0 0 ${TABLE.width} ${TABLE.height}`" aria-hidden="true">
      <g v-for="{ side, spot, reach, bar } in marks" :key="side">
        <rect :x="spot.x - 6" :y="spot.y - 8.1" width="12" height="16.2" rx="1" />
        <path :d="reach" stroke-dasharray="0.8 0.55" />
        <path :d="bar" stroke-width="0.5" />
      </g>
    </svg>
    <span
      v-for="{ side, beyond } in marks"
      :key="side"
      class="at-spot plate"
      :style="styleAt(beyond)"
      aria-hidden="true"
    >
      <IconApart />{{ t('battle.field.outOfReach') }}
    </span>
    <p class="at-spot plate reason" :style="styleAt({ x: TABLE.width / 2, y: 25.4 })">
      {{ t(withReserves ? 'field.tieWithReserves' : 'field.tie') }}
    </p>
  </div>
</template>

<style scoped>
.tie-marks {
  position: absolute;
  z-index: 3;
  inset: 0;
  pointer-events: none;
  animation: fade-in var(--smooth);
}

.reach {
  fill: none;
  stroke: var(--brass-light);
  stroke-width: 0.26;
}

.plate {
  display: flex;
  gap: 0.35em;
  align-items: center;
  padding: 0.25em 0.7em;
  border: 0.1rem solid var(--brass);
  border-radius: var(--radius);
  background: var(--surface-sunken);
  font: 600 1.1rem / 1.2 var(--font-number);
  white-space: nowrap;
}

.reason {
  width: 15rem;
  text-align: center;
  white-space: normal;
}
</style>
