<script setup lang="ts">
import { LANES, type Lane } from '@shared/battle/content/card';
import { isUsable, VALUE_NAMES, type ShownCard, type ValueName } from './card-look';
import { valueText } from './card-text';

const {
  card,
  lane = null,
  highlight,
} = defineProps<{ card: ShownCard; lane?: Lane | null; highlight?: ValueName | null }>();

const BLADES = [
  { x: 35, y: 29, angle: -90 },
  { x: 100, y: 29, angle: 0 },
  { x: 165, y: 29, angle: 90 },
];
const SHIELD_X = [34, 100, 166];

const ARROW = { d: 'M0-10L10 1H4.5V9H-4.5V1H-10Z', fill: '#5fe08d' };
const ARROW_DOWN = { d: 'M0 10L10-1H4.5V-9H-4.5V-1H-10Z', fill: '#ff7a66' };

const changeAt = (place: number): number => card.changes?.[place] ?? 0;
const arrowAt = (place: number): typeof ARROW => (changeAt(place) > 0 ? ARROW : ARROW_DOWN);

/** The arrow tells what the run has done to a value. The face tells that too, unless the battle has changed it since. */
function stateOf(kind: ValueName['kind'], direction: Lane): Record<string, boolean> {
  const place = VALUE_NAMES.findIndex((name) => name.kind === kind && name.direction === direction);
  const boost = card.boosts?.[place] ?? 0;
  const tone = boost === 0 ? changeAt(place) : boost;
  return {
    raised: tone > 0,
    lowered: tone < 0,
    long: valueText(card[kind][LANES.indexOf(direction)]).length > 1,
    unusable: !isUsable(direction, lane),
    highlighted: highlight?.kind === kind && highlight.direction === direction,
  };
}
</script>

<template>
  <svg class="card-values" viewBox="0 0 200 280">
    <g v-for="(direction, at) in LANES" :key="direction" :transform="`translate(${BLADES[at].x} ${BLADES[at].y})`">
      <g class="value blade" :class="stateOf('attack', direction)">
        <g :transform="`rotate(${BLADES[at].angle})`">
          <path fill="#5b3420" d="M-3.5 20h7v7h-7Z" />
          <path class="face" d="M0-33Q13-23 18-10L16 17H-16L-18-10Q-13-23 0-33Z" />
          <path class="shade" d="M0-31Q12-22 17-10L15 17H0Z" />
          <path
            class="trim"
            d="M-23 13Q-19 16-14 16H14Q19 16 23 13Q23 22 15 22H-15Q-23 22-23 13ZM-5 26h10l-2 3.5h-6Z"
          />
        </g>
        <text y="11">{{ valueText(card.attack[at]) }}</text>
        <path v-if="changeAt(at)" v-bind="arrowAt(at)" transform="translate(17 22)" />
      </g>
    </g>
    <g v-for="(direction, at) in LANES" :key="direction" :transform="`translate(${SHIELD_X[at]} 252)`">
      <g class="value shield" :class="stateOf('defend', direction)">
        <path class="trim" d="M0-24Q11-18 24-19V0Q24 18 0 28Q-24 18-24 0V-19Q-11-18 0-24Z" />
        <path class="face" d="M0-20Q10-15 20.5-15.5V0Q20.5 15.5 0 24Q-20.5 15.5-20.5 0V-15.5Q-10-15 0-20Z" />
        <path class="shade" d="M0-20Q10-15 20.5-15.5V0Q20.5 15.5 0 24Z" />
        <text y="13">{{ valueText(card.defend[at]) }}</text>
        <path v-if="changeAt(3 + at)" v-bind="arrowAt(3 + at)" transform="translate(20 -17)" />
      </g>
    </g>
  </svg>
</template>

<style scoped>
.card-values {
  overflow: visible;
}

.value {
  --trim: #d9b25f;
  stroke: #0b0a10;
  stroke-width: 1.6;
  stroke-linejoin: round;
}

.blade {
  --face: #f6f8fb;
  --digit: #14121c;
}

.shield {
  --face: #27406e;
  --digit: #fff;
}

.raised {
  --face: #b9f5cb;
  --digit: #0b2a17;
}

.lowered {
  --face: #ffc4b8;
  --digit: #4a0f16;
}

.long text {
  font-size: 31px;
  letter-spacing: -1px;
}

.unusable {
  --face: #3a3b44;
  --trim: #55565f;
  --digit: #a4a6b0;
  transform: scale(0.76);
}

.highlighted {
  --face: #ffd95e;
  --trim: #fff;
  --digit: #14121c;
  transform: scale(1.28);
}

.face {
  fill: var(--face);
}

.shade {
  fill: #0b1a3a;
  fill-opacity: 0.17;
  stroke: none;
}

.trim {
  fill: var(--trim);
}

text {
  fill: var(--digit);
  stroke: none;
  font: 700 36px var(--font-number);
  text-anchor: middle;
  /* Or each scale of a card would have a font of its own, and a card that grows would be laid out again. */
  text-rendering: geometricPrecision;
}
</style>
