<script setup lang="ts">
import IconDefend from '~icons/lucide/shield';
import IconAttack from '~icons/lucide/sword';
import { t } from '@renderer/i18n';
import { formatPercent } from '@renderer/i18n/format';
import UiProgress from '@renderer/ui/UiProgress.vue';
import { cardName } from '../../cards/faces/card-text';
import type { LaneStanding } from './lane-standing';

const ROLES = [
  { role: 'attack', icon: IconAttack },
  { role: 'defend', icon: IconDefend },
] as const;

defineProps<{ standing: LaneStanding }>();
</script>

<template>
  <div class="lane-gauge well" role="group" :aria-label="t(`cards.lanes.${standing.lane}`)">
    <p class="eyebrow">{{ t(`cards.lanes.${standing.lane}`) }}</p>
    <div v-for="{ role, icon } in ROLES" :key="role" :class="role" :title="t(`deck.lanes.${role}`)">
      <p class="figure number"><component :is="icon" aria-hidden="true" />{{ formatPercent(standing[role]) }}</p>
      <UiProgress :value="standing[role]" :label="t(`deck.lanes.${role}`)" />
    </div>
    <p class="best number">
      <span class="muted">{{ t('deck.lanes.best') }}</span>
      {{ cardName(standing.best) }}
    </p>
  </div>
</template>

<style scoped>
.lane-gauge {
  display: grid;
  grid-template-rows: auto 1fr 1fr minmax(3.3em, auto);
  align-items: center;
  padding: var(--space-1) var(--space-2);
  font-size: var(--text-xs);
  text-align: center;
}

.attack {
  --bar: var(--ember-text);
}

.defend {
  --bar: var(--tide-text);
}

.figure {
  display: flex;
  align-items: center;
  justify-content: space-between;
  font-size: var(--text-md);
  line-height: 1.3;
}

.figure svg {
  color: var(--bar);
}

.best {
  line-height: 1.05;
}

.best span {
  display: block;
}
</style>
