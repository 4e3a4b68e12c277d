<script setup lang="ts">
import { computed, type Component } from 'vue';
import IconWin from '~icons/lucide/check';
import IconTie from '~icons/lucide/equal';
import IconLoss from '~icons/lucide/x';
import { t } from '@renderer/i18n';
import SeatMedal from '@renderer/ui/SeatMedal.vue';
import { isStop, type RunView } from '@shared/battle/gauntlet/model';
import type { Outcome } from '@shared/core/terms';
import RulePicture from '../../cards/effects/RulePicture.vue';
import RivalEmblem from '../../cards/rivals/RivalEmblem.vue';
import RewardMark from './RewardMark.vue';
import { actAt, describePlace, stepName } from './words';

/** One act of the road: the present one, unless another is named. */
const { view, act = null } = defineProps<{
  view: Pick<RunView, 'road' | 'step' | 'bouts' | 'visits'>;
  act?: number | null;
  unrolling?: boolean;
}>();

const RESULTS: Record<Outcome, Component> = { win: IconWin, tie: IconTie, loss: IconLoss };

/** From a milestone to a place and on to the next milestone, in a box of 100 a step. */
function wayThrough(at: number, way: number, ways: number): string {
  const rise = way ? 26 : -26;
  return `M${at * 100} 50${ways > 1 ? `c18 0 12 ${rise} 34 ${rise}h32c22 0 16 ${-rise} 34 ${-rise}` : 'h50'}`;
}

const steps = computed(() => {
  const shown = [...view.road.entries()].filter(([, step]) => step.act === (act ?? actAt(view, view.step)));
  return shown.map(([step, { places }], at) => ({
    step,
    ways: places.map((place, way) => {
      const bouts = view.bouts.filter((bout) => bout.step === step && bout.way === way);
      const isPassed = step < view.step;
      const isTaken = isPassed && [...view.bouts, ...view.visits].findLast((seat) => seat.step === step)?.way === way;
      const results = bouts.map(({ outcome }) => `${t(`common.outcomes.${outcome}`)}.`);
      return {
        place,
        path: wayThrough(at, way, places.length),
        outcome: bouts.at(-1)?.outcome,
        isTaken,
        isLeft: isPassed && !isTaken,
        words: [describePlace(place), ...results].join(' '),
      };
    }),
  }));
});
const here = computed(() => steps.value.findIndex(({ step }) => step === view.step));
</script>

<template>
  <div v-if="steps.length > 0" class="road-map relative" :class="{ unrolling }" :style="{ '--steps': steps.length }">
    <svg
      class="absolute w-full h-full"
      :viewBox="`0 0 ${100 * steps.length} 100`"
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      <path
        v-for="{ path, isTaken } in steps.flatMap(({ ways }) => ways)"
        :key="path"
        :d="path"
        :class="{ taken: isTaken }"
      />
    </svg>
    <ol class="plain-list grid h-full" :aria-label="t('gauntlet.road.map')">
      <li
        v-for="({ step, ways }, at) in steps"
        :key="step"
        class="relative grid"
        :aria-current="at === here ? 'step' : undefined"
        :style="{ '--step': at }"
      >
        <span class="sr-only">{{ stepName(view, step) }}.</span>
        <span
          v-for="({ place, outcome, isLeft, words }, way) in ways"
          :key="way"
          class="place"
          :class="{ left: isLeft, stop: isStop(place) }"
          role="img"
          :aria-label="words"
          :title="words"
        >
          <RewardMark v-if="isStop(place)" :reward="place.stop" />
          <template v-else>
            <RivalEmblem :rival-id="place.rivalId" :locked="isLeft" />
            <RulePicture v-for="rule in place.added" :key="rule" class="rule absolute" :rule />
            <RewardMark class="reward absolute" :reward="view.road[step].kind === 'champion' ? null : place.reward" />
          </template>
          <component :is="RESULTS[outcome]" v-if="outcome" class="outcome absolute" :class="outcome" />
        </span>
      </li>
    </ol>
    <span
      v-if="here >= 0"
      class="traveller absolute pointer-events-none"
      :style="{ '--step': here }"
      aria-hidden="true"
    >
      <SeatMedal />
    </span>
  </div>
  <span v-else />
</template>

<style scoped>
.road-map {
  height: 5.4rem;
  margin-left: 1.2rem;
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

.place {
  position: relative;
  width: 2.6rem;
  border-radius: 50%;

  &:nth-child(2):last-child {
    width: 4.8rem;
    margin-top: 0.3rem;
  }
}

.stop {
  width: auto;
  margin-block: 0.1rem;
  border-radius: 28%;
  font-size: 1.55rem;
}

[aria-current] .place {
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
  font-size: 0.85rem;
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
  transition: transform var(--slow) var(--ease);

  > * {
    width: 2.1rem;
    font-size: 2.1rem;
    translate: -50%;
  }
}

.unrolling li {
  animation: rise-in var(--smooth) calc(var(--step) * var(--quick)) var(--ease) backwards;
}
</style>
