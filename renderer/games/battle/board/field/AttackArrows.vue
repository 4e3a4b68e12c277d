<script setup lang="ts">
import { computed, type Component } from 'vue';
import IconAhead from '~icons/lucide/arrow-up';
import IconLeft from '~icons/lucide/arrow-up-left';
import IconRight from '~icons/lucide/arrow-up-right';
import IconFarLeft from '~icons/lucide/corner-up-left';
import IconFarRight from '~icons/lucide/corner-up-right';
import IconWorked from '~icons/lucide/sparkle';
import { t } from '@renderer/i18n';
import { LANES, type Lane } from '@shared/battle/content/card';
import { directionsOf, isFarCorner, termsOf } from '@shared/battle/effects/table-rules';
import type { Attack, BattleView } from '@shared/battle/rules/model';
import { FATES, isDoomed, isForced, type Fate, type Prospect } from '@shared/battle/rules/prospects';
import SourcePicture from '../../cards/effects/SourcePicture.vue';
import { valueText } from '../../cards/effects/words';
import { CARD_HEIGHT, chipSpot, slotSpot, styleAt, TABLE, type Spot } from '../common/geometry';
import { attackShare, type BattleAdvice } from '../common/hints';
import HintValue from '../common/HintValue.vue';
import { comparison } from '../common/words';
import { FATE_ICONS } from './fates';
import ForcedTag from './ForcedTag.vue';
import { sourcesSetOff } from './prospect-words';

const { view, prospects, from, aimed, advice, calling, quiz } = defineProps<{
  view: BattleView;
  prospects: readonly Prospect[];
  /** The attacker whose arrows stand out. */
  from: Lane | null;
  aimed: Prospect | null;
  advice: BattleAdvice | null;
  /** A reserve is chosen, so every arrow steps back. */
  calling: boolean;
  /** Bare arrows, which give no answer away. */
  quiz: boolean;
}>();
defineEmits<{ point: [prospect: Prospect | null]; aim: [prospect: Prospect] }>();

/** From a card's middle to its outer shield. */
const SHIELD_OFFSET = 3.6;

const SIGNS: Readonly<Record<Fate, string>> = { win: '>', dice: '=', loss: '<' };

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

/** Under table rules or charms, a fate does not say which value is the greater. */
function valuesOf({ attack, defend, fate }: Prospect): string {
  if (defend !== null) return `${valueText(attack)} ${comparison(attack, defend)} ${valueText(defend)}`;
  return `${valueText(attack)} ${fate && !termsOf(view.setup) ? SIGNS[fate] : ':'} ?`;
}

/** Each arrow leaves the blade that strikes and ends at the shield that meets it. */
const drawn = computed(() =>
  prospects.map((prospect) => {
    const shift = Math.sign(LANES.indexOf(prospect.to) - LANES.indexOf(prospect.from));
    const isFar = isFarCorner(prospect.from, prospect.to);
    const theirs = slotSpot('them', prospect.to);
    const tail = chipSpot(prospect, quiz ? 1.3 : undefined);
    // It would cross the others, so it only points the way until it is aimed. A quiz has no chip to aim by.
    const isStub = isFar && (quiz ? prospect.from !== from : prospect !== aimed) && prospects.length > 1;
    const shield = { x: theirs.x - shift * SHIELD_OFFSET, y: theirs.y + CARD_HEIGHT / 2 + 0.3 };
    const tip = isStub ? { x: tail.x + shift * 3.1, y: 16.9 } : shield;
    const fate = quiz ? null : prospect.fate;
    const { arc, start } = isFar && !isStub ? arcOf(tail, tip, shift) : { arc: null, start: tail };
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
      setsOff: sourcesSetOff(view, prospect),
      // One for each card that the target could be.
      pips: FATES.flatMap((each) => prospect.defenders[each].map(() => each)),
    };
  }),
);

/** A far attack's way lies over its card's other arrows, so whichever is not aimed steps back. */
function isAside(prospect: Prospect): boolean {
  if (aimed && [aimed, prospect].some((each) => isFarCorner(each.from, each.to))) return prospect !== aimed;
  return from ? prospect.from !== from : calling;
}

/** On the side of a lone chip that is nearer the middle, unless its arrow leaves that way. */
const tagSpot = computed(() => {
  const [{ prospect, tail }] = drawn.value;
  const shift = LANES.indexOf(prospect.to) - LANES.indexOf(prospect.from);
  if (isFarCorner(prospect.from, prospect.to)) return { x: tail.x + 6 * Math.sign(shift), y: tail.y };
  return { x: tail.x + 6 * (-shift || (prospect.from === 'right' ? -1 : 1)), y: tail.y };
});
const doomed = computed(() => !quiz && isDoomed(prospects));

const ICONS: Record<Lane, Component> = { left: IconLeft, center: IconAhead, right: IconRight };

function iconOf({ from, to }: Attack): Component {
  if (isFarCorner(from, to)) return to === 'left' ? IconFarLeft : IconFarRight;
  return ICONS[directionsOf(from, to).attack];
}

/** What a hint makes of each card's attacks. */
const hinted = computed(() =>
  (advice ? LANES : []).map((lane) => ({
    lane,
    hints: view.attacks
      .filter(({ from }) => from === lane)
      .sort((a, b) => chipSpot(a).x - chipSpot(b).x)
      .flatMap((attack) => {
        const hint = attackShare(advice, attack);
        return hint ? [{ hint, to: attack.to, icon: iconOf(attack) }] : [];
      }),
  })),
);
</script>

<template>
  <div class="attack-arrows absolute pointer-events-none" aria-hidden="true">
    <svg class="arrows absolute" :viewBox="`0 15 ${TABLE.width} 8`">
      <g
        v-for="{ prospect, fate, key, arc, shaft, head, transform } in drawn"
        :key
        :class="[fate, { aside: isAside(prospect) }]"
      >
        <path v-if="arc" class="shaft arc" :d="arc" />
        <path class="shaft" :d="shaft" :transform />
        <path
          :d="head"
          fill="currentColor"
          stroke="var(--on-brass)"
          stroke-width="0.07"
          stroke-linejoin="round"
          :transform
        />
      </g>
    </svg>
    <div
      v-for="{ prospect, fate, key, tail, setsOff, pips } in quiz ? [] : drawn"
      :key
      class="attack-chip at-spot grid place-content-center justify-items-center rounded sunken nowrap"
      :class="{ aimed: prospect === aimed }"
      :style="styleAt(tail)"
      :data-fate="fate ?? 'unsure'"
      @pointerenter="$emit('point', prospect)"
      @pointerleave="$emit('point', null)"
      @mousedown.prevent
      @click="$emit('aim', prospect)"
    >
      <span class="values number" :class="{ long: valuesOf(prospect).length > 6 }">{{ valuesOf(prospect) }}</span>
      <span v-if="prospect.working" class="worked absolute roundel table-tag"><IconWorked /></span>
      <span class="sets-off absolute flex"><SourcePicture v-for="source in setsOff" :key="source" :source /></span>
      <span class="gist flex items-center">
        <component :is="FATE_ICONS[fate ?? 'win']" />
        {{
          fate ? t(`field.fates.${fate}`) : t('field.gist', { wins: prospect.defenders.win.length, all: pips.length })
        }}
      </span>
      <span v-if="!fate" class="pips flex items-end"><i v-for="(pip, at) in pips" :key="at" :class="pip" /></span>
    </div>
    <ForcedTag v-if="prospects.length > 0 && isForced(view)" class="at-spot" :style="styleAt(tagSpot)" :doomed />
  </div>
  <div
    v-for="{ lane, hints } in hinted"
    :key="lane"
    class="attack-hints flex pointer-events-none at-spot"
    :class="{ 'below-marks': view.setup.tableRules.includes('elements') || view.setup.charms }"
    :style="styleAt(slotSpot('me', lane))"
    aria-hidden="true"
  >
    <HintValue v-for="{ hint, to, icon } in hints" :key="to" :hint>
      <component :is="icon" />
    </HintValue>
  </div>
</template>

<style scoped>
.attack-arrows {
  z-index: 3;
  top: 0;
  left: 0;
}

/* Only as large as the gap between the rows, so that a change repaints no card. */
.arrows {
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

.aimed {
  z-index: 1;
  outline: 0.18rem solid var(--focus);
  outline-offset: 0.08rem;
}

/* Each fate has its own outline, fill, sign and word. */
.attack-chip {
  width: 4.15rem;
  height: 3.3rem;
  border: 0.12rem solid var(--line-strong);
  line-height: 1;
  cursor: pointer;
  pointer-events: auto;
}

[data-fate='win'] {
  border-color: #0b2a17;
  border-radius: 1.3rem;
  background: var(--good);
  color: #0b2a17;
}

[data-fate='dice'] {
  border: 0.16rem dotted var(--warn);
  color: var(--warn);
}

[data-fate='loss'] {
  border-color: var(--bad);
  border-style: dashed;
  border-radius: 0;
  background: #4a0f16;
  color: var(--bad);
}

.values {
  font-size: 1.2rem;
}

.values.long {
  word-spacing: -0.14em;
  font-size: 1.12rem;
}

/* A rule or a charm has a part in it. Aiming shows which. */
.worked {
  top: -0.55rem;
  right: -0.15rem;
  padding: 0.08rem;
  border: var(--hairline) solid var(--on-brass);
}

.worked svg :deep(path) {
  fill: currentColor;
  stroke-width: 0;
}

.sets-off {
  bottom: calc(100% - 0.35rem);
  inset-inline: 0.4rem;
}

/* Many overlap. */
.attack-chip .sets-off > svg {
  flex: none;
  width: 1.45rem;
  height: auto;
}

.sets-off:has(> :nth-child(3)) > svg {
  margin-right: -0.55rem;
}

.gist {
  gap: 0.08rem;
  font: 700 1.04rem / 1 var(--font-number);
}

.attack-chip svg {
  width: 0.85rem;
  height: 0.85rem;
}

.attack-chip svg:not(.sets-off *) :deep(*) {
  stroke-width: 3;
}

.pips {
  gap: 0.07rem;
  width: 3.4rem;
  height: 0.46rem;
  margin-top: 0.08rem;
  forced-color-adjust: none;
}

i {
  flex: 1;
  background: currentColor;
}

i.win {
  height: 100%;
}

i.dice {
  height: 60%;
}

i.loss {
  height: 25%;
}

.attack-hints {
  z-index: 4;
  gap: 0.2rem;
  margin-top: -3.6rem;
}

.below-marks {
  margin-top: -1.8rem;
}
</style>
