<script setup lang="ts">
import { computed } from 'vue';
import IconBattle from '~icons/lucide/swords';
import { formatDay, t } from '@renderer/i18n';
import { playPath } from '@renderer/play/places';
import { otherDay } from '@renderer/play/words';
import UiButton from '@renderer/ui/UiButton.vue';
import { challengeOn } from '@shared/battle/campaign/daily';
import { KITS } from '@shared/battle/gauntlet/kits';
import type { PlayerStatus } from '@shared/contract/player';
import { addDays } from '@shared/core/dates';
import TermPlate from '../../cards/effects/TermPlate.vue';
import BattleCard from '../../cards/faces/BattleCard.vue';
import RivalEmblem from '../../cards/rivals/RivalEmblem.vue';
import { challengeName, useChallenge } from './use-challenge';

const { player } = defineProps<{ player: PlayerStatus }>();
const { underWay, standing, start } = useChallenge(() => player);
const challenge = computed(() => challengeOn(player.daily.date));
const action = computed(() => {
  if (underWay.value?.mode !== 'daily') return standing.value ?? t('daily.play');
  const day = otherDay(underWay.value.dailyDate, player.daily.date);
  return day ? t('daily.finishFirst', { day }) : t('daily.continue');
});
</script>

<template>
  <section class="today-table felt rimmed flex flex-col gap-3">
    <header>
      <p class="eyebrow">{{ formatDay(player.daily.date, { weekday: 'long', day: 'numeric', month: 'long' }) }}</p>
      <h2>{{ challengeName(player.daily.date) }}</h2>
      <p v-if="'kit' in challenge" class="flavour">{{ t(`gauntlet.kits.${challenge.kit}.plan`) }}</p>
    </header>
    <div class="grid flex-1 gap-3 content-center justify-items-center">
      <template v-if="'kit' in challenge">
        <div class="flex gap-2"><BattleCard v-for="card in KITS[challenge.kit].cards" :key="card" :card /></div>
        <TermPlate :source="KITS[challenge.kit].charm" show="sentence" />
      </template>
      <RivalEmblem v-else width="14rem" :rival-id="challenge.rivalId" />
    </div>
    <p>{{ t('kit' in challenge ? 'daily.runTerms' : 'daily.terms') }}</p>
    <p class="muted">{{ t('daily.tomorrow', { name: challengeName(addDays(player.daily.date, 1)) }) }}</p>
    <UiButton
      variant="primary"
      size="lg"
      hotkey="b"
      :icon="IconBattle"
      :to="underWay && playPath(underWay)"
      @click="underWay || start()"
      >{{ action }}</UiButton
    >
  </section>
</template>

<style scoped>
.today-table {
  --picture: 4.2rem;
  padding: var(--space-4) var(--space-5);
  font-size: var(--text-sm);
  line-height: 1.25;
}

h2 {
  font-size: 1.7rem;
}

.battle-card {
  width: 8.4rem;
}
</style>
