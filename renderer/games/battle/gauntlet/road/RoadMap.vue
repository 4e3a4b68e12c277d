<script setup lang="ts">
import { computed, type Component } from 'vue';
import IconWin from '~icons/lucide/check';
import IconTie from '~icons/lucide/equal';
import IconLoss from '~icons/lucide/x';
import { t } from '@renderer/i18n';
import SeatMedal from '@renderer/ui/SeatMedal.vue';
import { STEPS } from '@shared/battle/gauntlet/limits';
import type { RunView } from '@shared/battle/gauntlet/model';
import type { Outcome } from '@shared/core/terms';
import RulePicture from '../../cards/effects/RulePicture.vue';
import RivalEmblem from '../../cards/rivals/RivalEmblem.vue';
import RewardMark from './RewardMark.vue';
import { describeStop, stepName } from './words';

const { view } = defineProps<{ view: Pick<RunView, 'road' | 'step' | 'bouts'>; unrolling?: boolean }>();

const MARKS: Record<Outcome, Component> = { win: IconWin, tie: IconTie, loss: IconLoss };
/** From a milestone to a table and on to the next milestone, in a box of 100 a step. */
const wayThrough = (step: number, way: number): string => {
  const rise = way ? 26 : -26;
  return `M${step * 100} 50c18 0 12 ${rise} 34 ${rise}h32c22 0 16 ${-rise} 34 ${-rise}`;
};

const steps = computed(() =>
  view.road.map((fork, step) =>
    fork.map((stop, way) => {
      const bouts = view.bouts.filter((bout) => bout.step === step && bout.way === way);
      const isPassed = step < view.step;
      const isTaken = isPassed && view.bouts.findLast((bout) => bout.step === step)?.way === way;
      const results = bouts.map(({ outcome }) => `${t(`common.outcomes.${outcome}`)}.`);
      const words = [describeStop(stop), ...results].join(' ');
      return {
        stop,
        path: wayThrough(step, way),
        outcome: bouts.at(-1)?.outcome,
        isTaken,
        isLeft: isPassed && !isTaken,
        words,
      };
    }),
  ),
);
</script>

<template>
  <div class="road-map relative" :class="{ unrolling }" :style="{ '--steps': STEPS }">
    <svg
      class="absolute w-full h-full"
      :viewBox="`0 0 ${100 * STEPS} 100`"
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      <path v-for="{ path, isTaken } in steps.flat()" :key="path" :d="path" :class="{ taken: isTaken }" />
    </svg>
    <ol class="plain-list grid h-full" :aria-label="t('gauntlet.road.map')">
      <li
        v-for="(ways, step) in steps"
        :key="step"
        class="relative grid"
        :aria-current="step === view.step ? 'step' : undefined"
        :style="{ '--step': step }"
      >
        <span class="sr-only">{{ stepName(step) }}.</span>
        <span class="milestone number absolute outlined-strong sunken text-center" aria-hidden="true">{{
          step + 1
        }}</span>
        <span
          v-for="({ stop, outcome, isLeft, words }, way) in ways"
          :key="way"
          class="stop"
          :class="{ left: isLeft }"
          role="img"
          :aria-label="words"
          :title="words"
        >
          <RivalEmblem :rival-id="stop.rivalId" :locked="isLeft" />
          <RulePicture v-for="rule in stop.added" :key="rule" class="rule absolute" :rule />
          <RewardMark class="reward absolute" :reward="stop.reward" />
          <component :is="MARKS[outcome]" v-if="outcome" class="outcome absolute" :class="outcome" />
        </span>
      </li>
    </ol>
    <span class="traveller absolute pointer-events-none" :style="{ '--step': view.step }" aria-hidden="true"
      ><SeatMedal
    /></span>
  </div>
</template>

<style scoped>
.road-map {
  height: 6.8rem;
  margin-inline: 1.2rem;
}

.road-map > svg {
  fill: none;
  stroke: var(--line-strong);
  stroke-width: 0.12rem;
  stroke-linecap: round;
  stroke-dasharray: 0.1rem 0.35rem;

  path {
    vector-effect: non-scaling-stroke;
  }

  .taken {
    stroke: var(--brass);
    stroke-width: 0.24rem;
    stroke-dasharray: none;
  }
}

ol {
  grid-template-columns: repeat(var(--steps), 1fr);
}

li {
  place-content: space-between center;
}

.milestone {
  top: 50%;
  left: 0;
  width: 1.4rem;
  border-radius: 50%;
  font-size: 0.9rem;
  line-height: 1.3rem;
  translate: -50% -50%;
}

.stop {
  position: relative;
  width: 3.2rem;
  border-radius: 50%;
}

[aria-current] .stop {
  box-shadow:
    0 0 0 0.12rem var(--brass-light),
    var(--glow);
}

.left {
  opacity: 0.45;
}

.reward {
  right: -0.95rem;
  bottom: 0.1rem;
  font-size: 1rem;
}

.rule {
  bottom: 0.05rem;
  left: -1rem;
  width: 1.6rem;
}

.outcome {
  top: -0.1rem;
  right: -0.5rem;
  padding: 0.1rem;
  border-radius: 50%;
  background: var(--info);
  color: #0b0a10;
  font-size: 1.05rem;

  &.win {
    background: var(--good);
  }

  &.loss {
    background: var(--bad);
  }
}

/* As wide as a step, so that moving it is a transform. */
.traveller {
  top: 50%;
  left: 0;
  width: calc(100% / var(--steps));
  transform: translate(calc(100% * var(--step)), -50%);

  > * {
    width: 2.4rem;
    font-size: 2.4rem;
    translate: -50%;
  }
}

.unrolling li {
  animation: rise-in var(--smooth) calc(var(--step) * var(--quick)) var(--ease) backwards;
}
</style>
