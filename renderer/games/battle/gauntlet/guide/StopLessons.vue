<script setup lang="ts">
import IconCoins from '~icons/game-icons/two-coins';
import IconBecomes from '~icons/lucide/arrow-right';
import IconPlus from '~icons/lucide/plus';
import { t } from '@renderer/i18n';
import { cardById } from '@shared/battle/content/catalog';
import { grown, honed, printed, taught } from '@shared/battle/gauntlet/deck';
import { planOf } from '@shared/battle/gauntlet/difficulty';
import { STOP_KINDS } from '@shared/battle/gauntlet/limits';
import type { RunCard } from '@shared/battle/gauntlet/model';
import CharmPicture from '../../cards/effects/CharmPicture.vue';
import BattleCard from '../../cards/faces/BattleCard.vue';
import { ENCOUNTER_PICTURES } from '../road/pictures';
import RewardMark from '../road/RewardMark.vue';

const { amount } = planOf(1, 'grove').honing;
const [victim, heir] = ['cinder-imp', 'russet-fox'].map((id) => printed(cardById(id)));

/** What goes in at each stop, and what comes out. */
const PICTURES = {
  market: [IconCoins, IconBecomes, victim, 'war-drum'],
  altar: [victim, IconPlus, heir, IconBecomes, taught(heir, victim.talents ?? [])],
  forge: [heir, IconBecomes, honed(heir, [1, 4], amount)],
  encounter: [ENCOUNTER_PICTURES.grindstone, IconPlus, heir, IconBecomes, grown(heir, 2, -1)],
} as const;

const isCard = (part: object): part is RunCard => 'tier' in part;
</script>

<template>
  <div class="stop-lessons grid grid-cols-2 gap-4">
    <section v-for="stop in STOP_KINDS" :key="stop" class="grid content-between gap-2 p-3 outlined rounded sunken">
      <p class="flex items-center gap-2 leading-tight">
        <RewardMark :reward="stop" />
        <strong class="text-heading">{{ t(`gauntlet.stops.${stop}.name`) }}</strong>
        {{ t(`gauntlet.stops.${stop}.text`) }}
      </p>
      <div class="picture flex items-center justify-center gap-3 text-accent" aria-hidden="true">
        <template v-for="(part, at) in PICTURES[stop]" :key="at">
          <CharmPicture v-if="typeof part === 'string'" width="4.5rem" :charm="part" />
          <BattleCard v-else-if="isCard(part)" :card="part" decorative />
          <component :is="part" v-else />
        </template>
      </div>
    </section>
  </div>
</template>

<style scoped>
.picture {
  font-size: 2.2rem;
}

.battle-card {
  width: 6.6rem;
}
</style>
