<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@renderer/i18n';
import type { BattleView } from '@shared/battle/rules/model';
import BattleCard from '../../cards/faces/BattleCard.vue';
import { rivalName } from '../../cards/faces/card-text';
import RivalEmblem from '../../cards/rivals/RivalEmblem.vue';
import { cardOf } from '../common/frozen-cards';
import SpotlightRays from './SpotlightRays.vue';

/** All that one win has brought, side by side. */
const { view } = defineProps<{ view: BattleView }>();

const cards = computed(() =>
  (['prize', 'gift'] as const).flatMap((kind) => {
    const id = view.exchange[kind];
    return id ? [{ kind, card: cardOf(view, 'them', id) }] : [];
  }),
);
const opened = computed(() => view.exchange.scored?.opened);
</script>

<template>
  <div class="spoils-row">
    <SpotlightRays :arriving="false" />
    <figure v-for="{ kind, card } in cards" :key="kind">
      <BattleCard class="card" :card />
      <figcaption>{{ t(`exchange.spoils.${kind}`) }}</figcaption>
    </figure>
    <figure v-if="opened">
      <div class="rival night">
        <RivalEmblem :rival-id="opened" />
        <strong>{{ rivalName(opened) }}</strong>
      </div>
      <figcaption>{{ t('exchange.spoils.opened') }}</figcaption>
    </figure>
  </div>
</template>

<style scoped>
.spoils-row {
  --light-top: calc(50% - 1.4rem);
  --light-size: 35rem;
  --wait: 0s;
  position: relative;
  display: flex;
  gap: var(--space-5);
  animation: fade-in var(--smooth);
}

figure {
  position: relative;
  width: 13.2rem;
  margin: 0;
  text-align: center;
}

.card,
.rival {
  box-shadow: var(--shadow);
}

.rival {
  display: grid;
  gap: var(--space-3);
  align-content: center;
  aspect-ratio: 5 / 7;
  padding: var(--space-4);
  border: 0.2rem solid var(--brass);
  border-radius: 0.75rem;
  background: radial-gradient(circle at 50% 35%, var(--bg-lit), var(--bg));
}

strong,
figcaption {
  color: var(--heading);
  font: 700 1.35rem / 1.15 var(--font-display);
}

figcaption {
  margin-top: var(--space-4);
}
</style>
