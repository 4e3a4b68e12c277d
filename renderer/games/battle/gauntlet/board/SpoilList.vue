<script setup lang="ts">
import { t } from '@renderer/i18n';
import { CHARM_IDS } from '@shared/battle/effects/charms';
import { cardAmong } from '@shared/battle/gauntlet/deck';
import { VALUE_PLACES } from '@shared/battle/gauntlet/limits';
import type { RunView } from '@shared/battle/gauntlet/model';
import CharmPicture from '../../cards/effects/CharmPicture.vue';
import BattleCard from '../../cards/faces/BattleCard.vue';
import CoinCount from '../road/CoinCount.vue';
import { describeSpoil, spoilName } from './narration';
import { SPOIL_MS } from './pacing';

/** What a win has paid, one thing after another. `purse` is what was held before. */
defineProps<{ view: RunView; purse: number; arriving: boolean }>();

const GROWTH = VALUE_PLACES.map(() => 1);
</script>

<template>
  <ul class="spoil-list plain-list grid gap-1" :class="{ arriving }" data-testid="spoils">
    <li
      v-for="(spoil, at) in view.spoils"
      :key="spoil.source"
      :style="{ '--wait': `calc(${at * SPOIL_MS}ms * var(--motion))` }"
    >
      <span class="flex flex-wrap items-center gap-1" role="img" :aria-label="describeSpoil(spoil)">
        <CharmPicture v-for="charm in CHARM_IDS.filter((id) => id === spoil.source)" :key="charm" :charm />
        {{ spoilName(spoil) }}
        <b class="ml-auto text-heading">+{{ spoil.coins ?? GROWTH[0] }}</b>
        <span v-if="spoil.grown" class="grown flex justify-center w-full">
          <BattleCard
            v-for="id in spoil.grown"
            :key="id"
            :card="{ ...cardAmong(view.deck, id), boosts: GROWTH }"
            decorative
          />
        </span>
      </span>
    </li>
  </ul>
  <div class="flex items-center justify-between rule-above">
    {{ t('gauntlet.spoils.purse') }}
    <CoinCount
      :key="String(arriving)"
      class="text-heading"
      :coins="view.coins"
      :from="purse"
      :duration="SPOIL_MS * view.spoils.length"
    />
  </div>
</template>

<style scoped>
.spoil-list {
  font: 600 1.05rem / 1.2 var(--font-number);
  text-align: start;
}

.charm-picture {
  width: 1.9rem;
}

.battle-card {
  flex: 0 1 4.6rem;
  min-width: 0;
}

.coin-count {
  font-size: 1.6rem;
}

.arriving li {
  animation: rise-in var(--smooth) var(--wait) var(--ease) backwards;

  :is(.charm-picture, .battle-card, b) {
    --start: scale(1.9);
    animation: move-in var(--slow) var(--wait) var(--ease-pop) backwards;
  }
}
</style>
