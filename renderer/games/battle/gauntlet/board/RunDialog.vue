<script setup lang="ts">
import IconFlag from '~icons/lucide/flag';
import { t } from '@renderer/i18n';
import UiButton from '@renderer/ui/UiButton.vue';
import UiDialog from '@renderer/ui/UiDialog.vue';
import { STEPS } from '@shared/battle/gauntlet/limits';
import type { RunView } from '@shared/battle/gauntlet/model';
import TermPlate from '../../cards/effects/TermPlate.vue';
import { rivalName } from '../../cards/faces/card-text';
import RivalEmblem from '../../cards/rivals/RivalEmblem.vue';
import RoadCloth from '../road/RoadCloth.vue';
import RoadMap from '../road/RoadMap.vue';
import RunKit from '../road/RunKit.vue';
import { championSays, rankName } from '../road/words';
import { describeStanding } from './narration';

defineProps<{ view: RunView; active: boolean }>();
defineEmits<{ close: []; abandon: [] }>();
</script>

<template>
  <UiDialog
    open
    size="xl"
    :title="t('gauntlet.overview.title', { rank: rankName(view.rank) })"
    :description="describeStanding(view)"
    @update:open="$emit('close')"
  >
    <RoadCloth class="overview grid gap-3 p-3" :rank="view.rank" wordy>
      <RoadMap :view />
      <div class="grid grid-cols-2 gap-3">
        <section
          v-for="stop in view.road[STEPS - 1]"
          :key="stop.rivalId"
          class="grid content-start outlined rounded sunken"
          :aria-label="rivalName(stop.rivalId)"
        >
          <RivalEmblem :rival-id="stop.rivalId" />
          <p class="eyebrow">{{ t('gauntlet.champion') }} · {{ championSays(stop.rivalId, 'title') }}</p>
          <h3>{{ rivalName(stop.rivalId) }}</h3>
          <div class="terms flex flex-wrap mt-1">
            <TermPlate v-for="rule in stop.added" :key="rule" :source="rule" />
            <TermPlate v-for="charm in stop.charms" :key="charm" :source="charm" holder="them" />
          </div>
        </section>
      </div>
      <RunKit :deck="view.deck" :charms="view.charms" :limits="view.limits" />
    </RoadCloth>
    <template #actions>
      <UiButton v-if="view.step < STEPS" variant="ghost" :icon="IconFlag" :busy="!active" @click="$emit('abandon')">
        {{ t('gauntlet.abandon.action') }}
      </UiButton>
      <UiButton variant="primary" hotkey="r" data-autofocus @click="$emit('close')">
        {{ t('common.continue') }}
      </UiButton>
    </template>
  </UiDialog>
</template>

<style scoped>
section {
  grid-template-columns: 4.5rem minmax(0, 1fr);
  gap: 0 var(--space-3);
  padding: var(--space-2) var(--space-3);
}

.rival-emblem {
  grid-row: span 3;
}

.terms {
  --name-size: 1rem;
  --picture: 2.2rem;
  gap: 0 var(--space-3);
}
</style>
