<script setup lang="ts">
import { computed } from 'vue';
import { LANES, type Lane } from '@shared/battle/content/card';
import { isFarCorner } from '@shared/battle/effects/table-rules';
import { isDoomed, type Fate, type Prospect } from '@shared/battle/rules/prospects';
import { CARD_HEIGHT, slotSpot, styleAt, TABLE, type Spot } from '../common/geometry';
import AttackChip from './AttackChip.vue';
import ForcedTag from './ForcedTag.vue';

const { prospects, quiz } = defineProps<{
  prospects: readonly Prospect[];
  /** The attacker whose arrows stand out. */
  from: Lane | null;
  aimed: Prospect | null;
  forced: boolean;
  underTerms: boolean;
  /** A reserve is chosen, so every arrow steps back. */
  calling: boolean;
  /** Bare arrows, which give no answer away. */
  quiz: boolean;
}>();
defineEmits<{ point: [prospect: Prospect | null]; aim: [prospect: Prospect] }>();

/** From a card's middle to the chip above its outer blade, and to its outer shield. */
const CHIP_OFFSET = 4.22;
const SHIELD_OFFSET = 3.6;

const point = (x: number): string => `M${x} 0l-1.3 -.75l.3 .75l-.3 .75Z`;

/** Drawn at the end of an arrow of that length. A sure win has two points, and a sure loss is stopped by a bar. */
const HEADS: Readonly<Record<Fate, (length: number) => string>> = {
  win: (length) => point(length) + point(length - 0.85),
  dice: point,
  loss: (length) => `M${length - 0.25} -.85h-.4v1.7h.4Z`,
};

/** Long Reach's arrow rises from its chip, arches over the others, and comes up to its shield. It is drawn unrotated. */
function arcOf(tail: Spot, tip: Spot, way: number): { arc: string; start: Spot } {
  const start = { x: tip.x - way * 2.2, y: tip.y + 0.9 };
  const rise = `M${tail.x} ${tail.y}C${tail.x} 15.6 ${tail.x + way * 8} 16.9 ${tail.x + way * 14} 17.6`;
  return { arc: `${rise}S${start.x - way * 3.4} ${start.y + 1.4} ${start.x} ${start.y}`, start };
}

/**
 * Each arrow leaves the blade that strikes and ends at the shield that meets it. That to the far corner shares its
 * blade, so its chip takes the place that a corner has spare.
 */
const drawn = computed(() =>
  prospects.map((prospect) => {
    const shift = Math.sign(LANES.indexOf(prospect.to) - LANES.indexOf(prospect.from));
    const isFar = isFarCorner(prospect.from, prospect.to);
    const [mine, theirs] = [slotSpot('me', prospect.from), slotSpot('them', prospect.to)];
    const tail = {
      x: mine.x + (isFar ? -shift : shift) * CHIP_OFFSET,
      y: mine.y - CARD_HEIGHT / 2 - (quiz ? 1.3 : 2.5),
    };
    const tip = { x: theirs.x - shift * SHIELD_OFFSET, y: theirs.y + CARD_HEIGHT / 2 + 0.3 };
    const fate = quiz ? null : prospect.fate;
    const { arc, start } = isFar ? arcOf(tail, tip, shift) : { arc: null, start: tail };
    const length = Math.hypot(tip.x - start.x, tip.y - start.y);
    const angle = (Math.atan2(tip.y - start.y, tip.x - start.x) * 180) / Math.PI;
    return {
      prospect,
      fate,
      arc,
      key: prospect.from + prospect.to,
      shaft: `M${length - 0.8} 0H0`,
      head: (fate ? HEADS[fate] : point)(length),
      transform: `translate(${start.x} ${start.y}) rotate(${angle})`,
      tail,
    };
  }),
);

/** On the side of a lone chip that is nearer the middle, unless its arrow leaves that way. */
const tagSpot = computed(() => {
  const [{ prospect, tail }] = drawn.value;
  const shift = LANES.indexOf(prospect.to) - LANES.indexOf(prospect.from);
  if (isFarCorner(prospect.from, prospect.to)) return { x: tail.x + 6 * Math.sign(shift), y: tail.y };
  return { x: tail.x + 6 * (-shift || (prospect.from === 'right' ? -1 : 1)), y: tail.y };
});
const doomed = computed(() => !quiz && isDoomed(prospects));
</script>

<template>
  <div class="attack-arrows" aria-hidden="true">
    <svg :viewBox="`0 15 ${TABLE.width} 8`">
      <g
        v-for="{ prospect, fate, key, arc, shaft, head, transform } in drawn"
        :key
        :class="[fate, { aside: from ? prospect.from !== from : calling }]"
      >
        <path v-if="arc" class="shaft arc" :d="arc" />
        <path class="shaft" :d="shaft" :transform />
        <path class="head" :d="head" :transform />
      </g>
    </svg>
    <AttackChip
      v-for="{ prospect, key, tail } in quiz ? [] : drawn"
      :key
      class="at-spot chip"
      :class="{ aimed: prospect === aimed }"
      :style="styleAt(tail)"
      :prospect
      :under-terms
      @pointerenter="$emit('point', prospect)"
      @pointerleave="$emit('point', null)"
      @mousedown.prevent
      @click="$emit('aim', prospect)"
    />
    <ForcedTag v-if="forced && prospects.length > 0" class="at-spot" :style="styleAt(tagSpot)" :doomed />
  </div>
</template>

<style scoped>
.attack-arrows {
  position: absolute;
  z-index: 3;
  top: 0;
  left: 0;
  pointer-events: none;
}

/* Only as large as the gap between the rows, so that a change repaints no card. */
svg {
  position: absolute;
  top: 15rem;
  width: 44rem;
  max-width: none;
  height: 8rem;
  color: var(--brass);
}

.shaft {
  fill: none;
  stroke: currentColor;
  stroke-width: 0.28;
}

.head {
  fill: currentColor;
  stroke: var(--on-brass);
  stroke-width: 0.07;
  stroke-linejoin: round;
}

.win {
  color: var(--good);
}

.win .shaft {
  stroke-width: 0.5;
}

.dice {
  color: var(--warn);
}

.dice .shaft {
  stroke-width: 0.36;
  stroke-dasharray: 0 0.6;
  stroke-linecap: round;
}

.loss {
  color: var(--bad);
}

.loss .shaft {
  stroke-dasharray: 0.55 0.4;
}

.aside {
  opacity: 0.2;
}

.chip {
  cursor: pointer;
  pointer-events: auto;
}

.chip.aimed {
  z-index: 1;
  outline: 0.18rem solid var(--focus);
  outline-offset: 0.08rem;
}
</style>
