<script setup lang="ts">
import { computed } from 'vue';
import IconShield from '~icons/lucide/shield';
import IconSword from '~icons/lucide/sword';
import DieFace from '@renderer/pieces/dice/DieFace.vue';
import type { Clash } from '@shared/battle/model';
import { otherSide } from '@shared/core/terms';
import { star } from '../cards/art/paths';
import { between, slotSpot, styleAt } from '../parts/geometry';
import { comparison } from '../parts/words';
import ForcedTag from './ForcedTag.vue';

const { clash } = defineProps<{ clash: Clash; forced: boolean }>();

const BURST = star([50, 50], 12, 50, 19);

const spot = computed(() => between(slotSpot(clash.by, clash.from), slotSpot(otherSide(clash.by), clash.to), 0.5));
const fighters = computed(() => [
  { role: 'attacker', side: clash.by, icon: IconSword, value: clash.attack, die: clash.dice?.[0] },
  { role: 'defender', side: otherSide(clash.by), icon: IconShield, value: clash.defend, die: clash.dice?.[1] },
]);
</script>

<template>
  <div class="clash-plate at-spot" :style="styleAt(spot)" aria-hidden="true">
    <svg class="burst" viewBox="0 0 100 100"><path :d="BURST" /></svg>
    <div
      v-for="{ role, side, icon, value, die } in fighters"
      :key="role"
      class="fighter"
      :class="[role, side, role === clash.winner ? 'winner' : 'loser']"
    >
      <span v-if="die" class="die"><DieFace :face="die" tumbling /></span>
      <span class="medal number"><component :is="icon" />{{ value }}</span>
    </div>
    <span class="sign number">{{ comparison(clash.attack, clash.defend) }}</span>
    <ForcedTag v-if="forced" class="forced" />
  </div>
</template>

<style scoped>
.clash-plate {
  z-index: 6;
  display: grid;
  grid-template-areas: 'attacker sign defender';
  gap: var(--space-2);
  align-items: center;
  pointer-events: none;
}

.burst {
  position: absolute;
  top: 50%;
  left: 50%;
  width: 13rem;
  opacity: 0;
  fill: var(--brass-light);
  translate: -50% -50%;
  animation: burst calc(380ms * var(--motion)) var(--meet) ease-out;
}

.forced {
  position: absolute;
  bottom: calc(100% + 0.4rem);
  left: 50%;
  translate: -50%;
}

.fighter {
  --way: -1;
  display: flex;
  grid-area: attacker;
  gap: var(--space-3);
  align-items: center;
  animation: settle var(--smooth) var(--verdict) var(--ease-pop) forwards;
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
  display: flex;
  align-items: center;
  justify-content: center;
  width: 5.2rem;
  height: 5.2rem;
  border: 0.22rem solid var(--brass);
  border-radius: 50%;
  background: radial-gradient(circle at 50% 30%, #2b4a86, #0d1630);
  box-shadow: var(--shadow);
  font-size: 3.3rem;
  line-height: 1;
  animation: charge calc(var(--meet) - var(--lunge)) var(--lunge) ease-in backwards;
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
  background: var(--brass-fill);
  color: var(--on-brass);
  font-size: 2.2rem;
  line-height: 2.5rem;
  text-align: center;
  animation: fade-in var(--quick) var(--meet) backwards;
}

/* The cube turns from the clash's start, and comes into sight as the numbers meet. */
.die {
  --spin: var(--way);
  --tumble: 1300ms;
  display: flex;
  font-size: 3.6rem;
  animation: throw calc(600ms * var(--motion)) var(--meet) ease-out backwards;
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

@keyframes charge {
  from {
    opacity: 0;
    transform: translate(calc(var(--way) * 2rem), var(--from, 8rem)) scale(0.4);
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
