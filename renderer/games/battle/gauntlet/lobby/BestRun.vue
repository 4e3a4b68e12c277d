<script setup lang="ts">
import { t } from '@renderer/i18n';
import { formatDate } from '@renderer/i18n/format';
import type { RankRecord } from '@shared/battle/campaign/gauntlet-progress';
import TableCard from '../../board/common/TableCard.vue';
import CharmToken from '../../cards/effects/CharmToken.vue';
import BattleCard from '../../cards/faces/BattleCard.vue';
import { spokenCard } from '../../cards/faces/card-text';
import { describeRecord } from './words';

defineProps<{ run: RankRecord }>();
</script>

<template>
  <section class="best-run" :aria-label="t('gauntlet.lobby.best')">
    <header>
      <h3>{{ t('gauntlet.lobby.best') }}</h3>
      <p>{{ describeRecord(run) }} · {{ formatDate(run.finishedAt) }}</p>
    </header>
    <div class="deck">
      <TableCard v-for="card in run.deck" :key="card.id" :label="spokenCard(card)" :playable="false"
        ><BattleCard :card decorative
      /></TableCard>
    </div>
    <div class="charms"><CharmToken v-for="charm in run.charms" :key="charm" :charm /></div>
  </section>
</template>

<style scoped>
.best-run {
  display: grid;
  gap: var(--space-2);
  padding: var(--space-3);
  border: var(--hairline) solid var(--line);
  border-radius: var(--radius);
  background: color-mix(in srgb, var(--surface-sunken) 80%, transparent);
}

header,
.charms {
  display: flex;
  gap: var(--space-4);
  align-items: center;
}

.deck {
  display: grid;
  grid-auto-columns: minmax(0, 6rem);
  grid-auto-flow: column;
  gap: 0.25rem;
}
</style>
