<script setup lang="ts">
import { computed } from 'vue';
import IconSuggest from '~icons/lucide/wand-sparkles';
import { t } from '@renderer/i18n';
import { useKept } from '@renderer/ui/trail';
import UiButton from '@renderer/ui/UiButton.vue';
import UiPanel from '@renderer/ui/UiPanel.vue';
import UiSelect from '@renderer/ui/UiSelect.vue';
import type { Collection } from '@shared/battle/collection';
import { MIN_DECK } from '@shared/battle/limits';
import type { RivalId } from '@shared/battle/model';
import { rivalName } from '../cards/card-text';
import RivalEmblem from '../cards/RivalEmblem.vue';
import { ladderPath, nextRival, openRivals } from '../collection/progress';
import { standingByLane } from './lane-standing';
import LaneGauge from './LaneGauge.vue';

const { collection, against = undefined } = defineProps<{ collection: Collection; against?: RivalId }>();
defineEmits<{ suggest: [rivalId: RivalId] }>();

const rivals = computed(() => openRivals(collection.campaign).map((value) => ({ value, label: rivalName(value) })));
const rivalId = useKept(
  'rival',
  rivals.value.find(({ value }) => value === against)?.value ?? nextRival(collection.campaign),
);
</script>

<template>
  <UiPanel class="lane-standing" :aria-label="t('deck.lanes.title')">
    <div class="rival">
      <RivalEmblem :rival-id="rivalId" />
      <UiSelect v-model="rivalId" :label="t('deck.lanes.against')" :options="rivals" />
    </div>
    <p class="muted">{{ t('deck.lanes.text') }}</p>
    <div class="lanes">
      <LaneGauge
        v-for="standing in standingByLane(collection.campaign, rivalId)"
        :key="standing.lane"
        :standing="standing"
      />
    </div>
    <UiButton v-if="collection.campaign.owned.length <= MIN_DECK" variant="primary" :to="ladderPath(rivalId)">{{
      t('deck.winMore')
    }}</UiButton>
    <UiButton
      v-else
      variant="primary"
      :icon="IconSuggest"
      hotkey="s"
      :disabled="collection.frozen"
      @click="$emit('suggest', rivalId)"
      >{{ t('deck.suggest') }}</UiButton
    >
  </UiPanel>
</template>

<style scoped>
.lane-standing {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: var(--space-2);
  padding: var(--space-4);
}

.rival {
  display: grid;
  grid-template-columns: 3.8rem 1fr;
  align-items: end;
  gap: var(--space-3);
}

p {
  font-size: var(--text-xs);
  line-height: 1.2;
}

.lanes {
  display: grid;
  flex: 1;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: var(--space-2);
}
</style>
