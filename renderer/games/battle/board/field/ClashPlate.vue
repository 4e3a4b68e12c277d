<script setup lang="ts">
import { computed } from 'vue';
import IconShield from '~icons/lucide/shield';
import IconSword from '~icons/lucide/sword';
import { t } from '@renderer/i18n';
import DieFace from '@renderer/ui/dice/DieFace.vue';
import type { BattleView, Clash } from '@shared/battle/rules/model';
import { otherSide, type Side } from '@shared/core/terms';
import { star } from '../../cards/art/paths';
import RulePicture from '../../cards/effects/RulePicture.vue';
import { signed, valueText } from '../../cards/effects/words';
import { dieBonusOf, isReversed, linesOf, valuesOf } from '../../cards/effects/working';
import { cardOf } from '../common/frozen-cards';
import { between, slotSpot, styleAt } from '../common/geometry';
import { clashBeats, workingStep } from '../common/timing';
import { comparison } from '../common/words';
import ForcedTag from './ForcedTag.vue';
import ValueWorking from './ValueWorking.vue';

const { clash, view } = defineProps<{ clash: Clash; view: BattleView; forced: boolean }>();

const BURST = star([50, 50], 12, 50, 19);

const spot = computed(() => between(slotSpot(clash.by, clash.from), slotSpot(otherSide(clash.by), clash.to), 0.5));
const fighters = computed(() =>
  (['attacker', 'defender'] as const).map((role, at) => {
    const side: Side = at === 0 ? clash.by : otherSide(clash.by);
    const { type } = cardOf(view, side, clash[role]);
    const hasElement = linesOf(clash)[side].some(({ source }) => source === 'elements');
    const die = { face: clash.dice?.[at], bonus: dieBonusOf(clash, side) };
    return { role, side, type, hasElement, die, icon: at === 0 ? IconSword : IconShield, ...valuesOf(clash, side)! };
  }),
);
</script>

<template>
  <div
    class="clash-plate grid gap-2 items-center pointer-events-none at-spot"
    :style="{ ...styleAt(spot), '--step': `calc(${workingStep(clash)}ms * var(--motion))` }"
    aria-hidden="true"
  >
    <svg class="burst absolute-center" viewBox="0 0 100 100"><path :d="BURST" /></svg>
    <div
      v-for="{ role, side, type, hasElement, icon, printed, total, die } in fighters"
      :key="role"
      class="fighter flex gap-3 items-center"
      :class="[role, side, role === clash.winner ? 'winner' : 'loser']"
    >
      <span v-if="die.face" class="die relative flex" :style="{ '--tumble': `${clashBeats(clash).verdict - 120}ms` }">
        <DieFace :face="die.face" tumbling />
        <span v-if="die.bonus" class="loaded table-tag absolute rounded-lg number">{{ signed(die.bonus) }}</span>
      </span>
      <span
        class="medal relative flex items-center justify-center number"
        :class="{ long: valueText(total).length > 1 }"
      >
        <svg v-if="hasElement" class="burst absolute-center element" :class="`type-${type}`" viewBox="0 0 100 100">
          <path :d="BURST" />
        </svg>
        <span v-if="clash.spared && role !== clash.winner" class="spared table-tag absolute rounded-lg nowrap">{{
          t('field.spared')
        }}</span>
        <component :is="icon" />
        <span v-if="printed !== total" class="counted grid justify-items-center">
          <span class="printed">{{ printed }}</span>
          <span class="total">{{ valueText(total) }}</span>
        </span>
        <template v-else>{{ total }}</template>
      </span>
    </div>
    <ValueWorking v-for="{ side, type } in fighters" :key="side" :meeting="clash" :side :type />
    <span class="sign brass-face text-center number">{{ comparison(clash.attack, clash.defend) }}</span>
    <div class="tags flex items-center">
      <ForcedTag v-if="forced" />
      <span v-if="isReversed(view)" class="reversed table-tag flex items-center nowrap"
        ><RulePicture rule="reverse" />{{ t('rules.lowerWins') }}</span
      >
    </div>
  </div>
</template>

<style scoped>
.clash-plate {
  z-index: 6;
  grid-template-areas: 'attacker sign defender';
}

.burst {
  width: 13rem;
  opacity: 0;
  fill: var(--brass-light);
  animation: burst calc(260ms * var(--motion)) var(--meet) ease-out;
}

.medal .element {
  z-index: -1;
  width: 12rem;
  height: auto;
  fill: var(--type);
  animation: burst calc(400ms * var(--motion)) calc(var(--meet) + var(--step)) ease-out;
}

.tags,
.value-working {
  position: absolute;
  bottom: calc(100% + 0.4rem);
  left: 50%;
  translate: -50%;
}

.tags {
  gap: 0.3rem;
}

.reversed {
  gap: 0.3rem;
  padding: 0.1rem 0.6rem 0.1rem 0.1rem;
  border-radius: var(--radius-sm);
  font: 700 1.05rem var(--font-number);
}

.reversed svg {
  --start: rotate(180deg);
  width: 1.7rem;
  animation: move-in calc(400ms * var(--motion)) var(--tally) var(--ease-pop) backwards;
}

/* Each side's working lies towards its own row. */
.value-working {
  font-size: 1.2rem;
  animation: fade-in var(--quick) var(--meet) backwards;
}

.value-working.me {
  top: calc(100% + 0.6rem);
  bottom: auto;
}

.clash-plate:has(.tags > *) .value-working.them {
  margin-bottom: 2.2rem;
}

.value-working :deep(.line) {
  animation: rise-in var(--quick) calc(var(--meet) + (var(--index) + 0.7) * var(--step)) backwards;
}

.counted > * {
  grid-area: 1 / 1;
}

.printed {
  animation: fade-in 1ms var(--tally) reverse forwards;
}

.total {
  --start: scale(1.8);
  color: var(--brass-light);
  animation: enter var(--quick) var(--tally) var(--ease-pop) backwards;
}

.loaded {
  right: -0.6rem;
  bottom: -0.6rem;
  padding: 0 0.3rem;
  font-size: 1.3rem;
  line-height: 1.2;
}

.spared {
  bottom: -0.9rem;
  padding: 0.1rem 0.6rem;
  font-size: 1.6rem;
  animation: rise-in var(--quick) var(--verdict) backwards;
}

.fighter {
  --way: -1;
  grid-area: attacker;
  animation: settle var(--quick) var(--verdict) var(--ease-pop) forwards;
}

.defender {
  --way: 1;
  flex-direction: row-reverse;
  grid-area: defender;
}

.winner {
  --fate: scale(1.14);
}

.loser {
  --fate: translateY(0.4rem) scale(0.74);
}

.medal {
  --start: translate(calc(var(--way) * 2rem), var(--from, 8rem)) scale(0.4);
  width: 5.2rem;
  height: 5.2rem;
  border: 0.22rem solid var(--brass);
  border-radius: 50%;
  background: radial-gradient(circle at 50% 30%, #2b4a86, #0d1630);
  box-shadow: var(--shadow);
  font-size: 3.3rem;
  line-height: 1;
  animation: enter calc(var(--meet) - var(--lunge)) var(--lunge) ease-in backwards;
}

.long {
  font-size: 2.5rem;
}

.them .medal {
  --from: -8rem;
  background: radial-gradient(circle at 50% 30%, #8a2434, #2a0a14);
}

.medal svg {
  width: 1.4rem;
  height: 1.4rem;
  color: var(--brass-light);
}

.sign {
  z-index: 1;
  grid-area: sign;
  width: 2.6rem;
  border-radius: 50%;
  font-size: 2.2rem;
  line-height: 2.5rem;
  animation: fade-in var(--quick) var(--tally) backwards;
}

/* The cube turns from the clash's start, and comes into sight as the numbers are compared. */
.die {
  --spin: var(--way);
  font-size: 3.6rem;
  animation: throw calc(320ms * var(--motion)) var(--tally) ease-out backwards;
}

@keyframes burst {
  from {
    opacity: 0.95;
    transform: scale(0.3);
  }

  to {
    transform: scale(1.15) rotate(20deg);
  }
}

@keyframes settle {
  to {
    transform: var(--fate);
  }
}

@keyframes throw {
  from {
    transform: translate(calc(var(--way) * 5rem), -2rem) scale(0);
  }

  40% {
    transform: translate(calc(var(--way) * 2rem), -1.2rem) scale(1.2);
  }
}
</style>
