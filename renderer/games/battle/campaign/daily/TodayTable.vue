<script setup lang="ts">
import { computed } from 'vue';
import IconBattle from '~icons/lucide/swords';
import { formatDay, t } from '@renderer/i18n';
import { playPath } from '@renderer/play/places';
import { otherDay } from '@renderer/play/words';
import UiButton from '@renderer/ui/UiButton.vue';
import { rulesOfTheDay } from '@shared/battle/effects/table-rules';
import type { PlayerStatus } from '@shared/contract/player';
import { addDays } from '@shared/core/dates';
import TermPlate from '../../cards/effects/TermPlate.vue';
import { ruleNames } from '../../cards/effects/words';
import { rivalName } from '../../cards/faces/card-text';
import RivalEmblem from '../../cards/rivals/RivalEmblem.vue';
import { useChallenge } from './use-challenge';

const { player } = defineProps<{ player: PlayerStatus }>();
const { underWay, standing, start } = useChallenge(() => player);
const rules = computed(() => rulesOfTheDay(player.daily.date));
const action = computed(() => {
  if (underWay.value?.mode !== 'daily') return standing.value ?? t('daily.play');
  const day = otherDay(underWay.value.dailyDate, player.daily.date);
  return day ? t('daily.finishFirst', { day }) : t('daily.continue');
});
</script>

<template>
  <section class="today-table felt rimmed flex flex-col gap-3">
    <header class="flex items-center gap-4">
      <RivalEmblem width="5.5rem" :rival-id="player.daily.rivalId" />
      <div>
        <p class="eyebrow">{{ formatDay(player.daily.date, { weekday: 'long', day: 'numeric', month: 'long' }) }}</p>
        <h2>{{ rivalName(player.daily.rivalId) }}</h2>
      </div>
    </header>
    <p>{{ t('daily.terms') }}</p>
    <ul v-if="rules.length > 0" class="plain-list grid flex-1 gap-2" :aria-label="t('daily.rules')">
      <li v-for="rule in rules" :key="rule"><TermPlate :source="rule" show="sentence" /></li>
    </ul>
    <p v-else>{{ t('daily.classic') }}</p>
    <p class="tomorrow muted">
      {{ t('daily.tomorrow', { rules: ruleNames(rulesOfTheDay(addDays(player.daily.date, 1))) }) }}
    </p>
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
  padding: var(--space-4) var(--space-5);
  font-size: var(--text-sm);
  line-height: 1.25;
}

h2 {
  font-size: 1.7rem;
}

ul {
  --picture: 4.2rem;
  align-content: space-evenly;
}

.tomorrow {
  margin-top: auto;
}
</style>
