<script setup lang="ts">
import { computed } from 'vue';
import IconAgain from '~icons/lucide/repeat-2';
import { isCharm, isTalent } from '@shared/battle/effects/kit';
import type { BattleView, Change, Fired } from '@shared/battle/rules/model';
import SourcePicture from '../../cards/effects/SourcePicture.vue';
import { ringSpot, spotIn, styleAt, styleFrom } from '../common/geometry';
import MarkTag from './MarkTag.vue';

/** The sign flares on its holder, a charm's coming from its ring, and something flies to each card that it changes. */
const { fired, before } = defineProps<{ fired: Fired; before: BattleView }>();

const holder = computed(() => spotIn(before, fired));
const origin = computed(() => (isCharm(fired.source) ? ringSpot(fired.side) : holder.value));

function flightOf(change: Change): Record<string, string> {
  const target = spotIn(before, change);
  return { ...styleAt(target), ...styleFrom(holder.value, target) };
}
</script>

<template>
  <div class="fired-effect pointer-events-none" aria-hidden="true">
    <span
      v-if="isTalent(fired.source) || isCharm(fired.source)"
      class="flare at-spot"
      :style="[styleAt(holder), styleFrom(origin, holder)]"
    >
      <SourcePicture :source="fired.source" />
    </span>
    <span v-for="(change, at) in fired.changes" :key="at" class="bolt at-spot grid" :style="flightOf(change)">
      <MarkTag v-if="change.verb === 'mark'" :view="before" :marks="change.amount" />
      <IconAgain v-else-if="change.verb === 'again'" class="again roundel table-tag" />
      <SourcePicture v-else-if="change.verb === 'destroy' || change.verb === 'raise'" :source="fired.source" />
    </span>
  </div>
</template>

<style scoped>
.flare,
.bolt {
  z-index: 7;
  opacity: 0;
}

.flare {
  width: 6.5rem;
  animation: flare calc(340ms * var(--motion)) ease-out;
}

.flare::before {
  content: '';
  position: absolute;
  inset: -45%;
  z-index: -1;
  background: radial-gradient(closest-side, var(--brass-light) 50%, transparent);
}

.bolt {
  min-width: 3.4rem;
  font-size: 2.2rem;
  animation: bolt calc(2.5 * var(--landing)) ease-in;
}

.again {
  --start: rotate(-540deg) scale(0);
  padding: 0.5rem;
  font-size: 3.4rem;
  animation: move-in calc(2 * var(--landing)) ease-out;
}

@keyframes flare {
  from {
    transform: translate(var(--from-x), var(--from-y)) scale(0.4);
  }

  25%,
  55% {
    opacity: 1;
    transform: none;
  }

  to {
    transform: scale(1.5);
  }
}

@keyframes bolt {
  0%,
  12% {
    opacity: 0;
    transform: translate(var(--from-x), var(--from-y)) scale(0.5);
  }

  20% {
    opacity: 1;
  }

  40%,
  75% {
    opacity: 1;
    transform: none;
  }

  to {
    transform: scale(1.6);
  }
}
</style>
