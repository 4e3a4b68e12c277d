<script setup lang="ts">
import { ref, watch } from 'vue';
import { useRoute } from 'vue-router';
import { t } from '@renderer/i18n';
import { useAppStore } from '@renderer/state/app';
import { useKept } from '@renderer/ui/trail';
import { standingWith } from '@shared/battle/campaign/campaign';
import type { Collection } from '@shared/battle/campaign/collection';
import type { CardId } from '@shared/battle/content/card';
import { isRivalId, RIVALS, type RivalId } from '@shared/battle/content/rivals';
import CardDialog from '../collection/CardDialog.vue';
import { nextRival } from '../collection/progress';
import LadderRung from './LadderRung.vue';
import RivalActions from './RivalActions.vue';
import RivalCaptives from './RivalCaptives.vue';
import RivalDeck from './RivalDeck.vue';
import RivalPortrait from './RivalPortrait.vue';
import RivalStakes from './RivalStakes.vue';

const TOP_DOWN = RIVALS.toReversed();

const { collection } = defineProps<{ collection: Collection }>();
const route = useRoute();
const app = useAppStore();

function firstChoice(): RivalId {
  const waiting = app.inProgress.find(({ kind, mode }) => kind === 'battle' && mode === 'regular');
  return [String(route.query.rival), waiting?.opponent ?? ''].find(isRivalId) ?? nextRival(collection.campaign);
}

const rivalId = useKept('rival', firstChoice());
const inspected = ref<CardId | null>(null);
watch(
  () => route.query.rival,
  (asked) => asked && (rivalId.value = firstChoice()),
);
</script>

<template>
  <div class="rival-ladder">
    <div class="rungs" role="radiogroup" :aria-label="t('ladder.rivals')">
      <LadderRung
        v-for="rival in TOP_DOWN"
        :key="rival.id"
        v-model="rivalId"
        :rival="rival"
        :campaign="collection.campaign"
      />
    </div>
    <div class="table felt rimmed">
      <RivalPortrait :key="rivalId" class="wide" :rival-id="rivalId" :campaign="collection.campaign" />
      <RivalDeck :rival-id="rivalId" :campaign="collection.campaign" @inspect="inspected = $event" />
      <div class="flex flex-col gap-3">
        <RivalStakes :rival-id="rivalId" :campaign="collection.campaign" />
        <RivalCaptives
          v-if="standingWith(collection.campaign, rivalId).captives.length > 0"
          :rival-id="rivalId"
          :campaign="collection.campaign"
          @inspect="inspected = $event"
        />
      </div>
      <RivalActions v-model="rivalId" class="wide" :campaign="collection.campaign" />
    </div>
    <CardDialog v-model="inspected" :collection="collection" />
  </div>
</template>

<style scoped>
.rival-ladder {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / 18rem 1fr;
  gap: var(--space-4);
  min-height: 0;
  max-height: 52rem;
}

.rungs {
  display: grid;
  grid-auto-rows: 1fr;
}

.table {
  display: grid;
  grid-template: auto 1fr auto / minmax(32.5rem, 1.7fr) minmax(0, 1fr);
  gap: var(--space-3) var(--space-5);
  padding: var(--space-4) var(--space-5);
}

.wide {
  grid-column: 1 / -1;
}
</style>
