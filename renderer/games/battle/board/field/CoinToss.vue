<script setup lang="ts">
import { tAt } from '@renderer/play/words';
import type { CharmId } from '@shared/battle/effects/charms';
import type { BattleView } from '@shared/battle/rules/model';
import type { Side } from '@shared/core/terms';
import CharmToken from '../../cards/effects/CharmToken.vue';
import { foeName } from '../../cards/faces/card-text';
import SideMedal from '../common/SideMedal.vue';

/** `charms` are those of the first side that have a part in it. */
defineProps<{ first: Side; view: BattleView; charms: readonly CharmId[] }>();
</script>

<template>
  <div class="coin-toss absolute inset-0 grid place-content-center place-items-center" aria-hidden="true">
    <div class="flight">
      <div class="coin grid" :class="first">
        <SideMedal class="face" :view side="me" />
        <SideMedal class="face tails" :view side="them" />
      </div>
    </div>
    <p class="call table-plate table-caption absolute nowrap">
      {{ tAt(view, `battle.field.first.${first}`, { rival: foeName(view) }) }}
    </p>
    <div v-if="charms.length > 0" class="charms table-plate absolute grid gap-1 rounded-lg">
      <CharmToken v-for="charm in charms" :key="charm" :charm :holder="first" show="sentence" />
    </div>
  </div>
</template>

<style scoped>
.coin-toss {
  --flight: calc(950ms * var(--motion));
  z-index: 6;
  pointer-events: none;
}

.flight {
  animation: arc calc(var(--flight) / 2) ease-out 2 alternate;
}

.coin {
  --start: rotateX(0deg);
  --landing: 1440deg;
  width: 6.4rem;
  transform: rotateX(var(--landing));
  transform-style: preserve-3d;
  animation: move-in var(--flight) linear;
}

.coin.them {
  --landing: 1620deg;
}

.face {
  grid-area: 1 / 1;
  width: 100%;
  backface-visibility: hidden;
}

.tails {
  transform: rotateX(180deg);
}

.call {
  top: calc(50% + 3.4rem);
  padding: 0.3em 1.2em;
  border-radius: 2em;
  box-shadow: var(--shadow);
  animation: rise-in var(--quick) var(--flight) backwards;
}

.charms {
  --picture: 3.4rem;
  bottom: calc(50% + 3.6rem);
  padding: var(--space-2) var(--space-4);
  box-shadow: var(--glow);
  animation: rise-in var(--quick) var(--flight) backwards;
}

@keyframes arc {
  to {
    transform: translateY(-7rem) scale(1.7);
  }
}
</style>
