<script setup lang="ts">
import { computed } from 'vue';
import IconSuggest from '~icons/lucide/wand-sparkles';
import { t } from '@renderer/i18n';
import { useKept } from '@renderer/ui/trail';
import UiButton from '@renderer/ui/UiButton.vue';
import UiPanel from '@renderer/ui/UiPanel.vue';
import UiSelect from '@renderer/ui/UiSelect.vue';
import { isBeaten } from '@shared/battle/campaign/campaign';
import type { Collection } from '@shared/battle/campaign/collection';
import { MIN_DECK } from '@shared/battle/content/card';
import { rivalName } from '../../cards/faces/card-text';
import RivalEmblem from '../../cards/rivals/RivalEmblem.vue';
import { ladderPath, nextRival, openRivals } from '../collection/progress';
import { standingByLane, type Against } from './lane-standing';
import LaneGauge from './LaneGauge.vue';

const { collection, against = undefined } = defineProps<{ collection: Collection; against?: Against }>();
defineEmits<{ suggest: [against: Against] }>();

const keyOf = ({ rivalId, houseRules }: Against): string => (houseRules ? `${rivalId}/house` : rivalId);

const tables = computed(() => {
  const rivals = openRivals(collection.campaign);
  const beaten = rivals.filter((rivalId) => isBeaten(collection.campaign, rivalId));
  return [
    ...rivals.map((rivalId) => ({ rivalId, houseRules: false })),
    ...beaten.map((rivalId) => ({ rivalId, houseRules: true })),
  ];
});
const options = computed(() =>
  tables.value.map((offered) => {
    const rival = rivalName(offered.rivalId);
    return { value: keyOf(offered), label: offered.houseRules ? t('deck.lanes.house', { rival }) : rival };
  }),
);
const asked = options.value.find(({ value }) => against && value === keyOf(against));
const chosen = useKept('rival', asked?.value ?? nextRival(collection.campaign));
const table = computed(() => tables.value.find((offered) => keyOf(offered) === chosen.value) ?? tables.value[0]);
</script>

<template>
  <UiPanel class="lane-standing" :aria-label="t('deck.lanes.title')">
    <div class="rival">
      <RivalEmblem :rival-id="table.rivalId" />
      <UiSelect v-model="chosen" :label="t('deck.lanes.against')" :options />
    </div>
    <p class="muted">{{ t('deck.lanes.text') }}</p>
    <div class="lanes">
      <LaneGauge
        v-for="standing in standingByLane(collection.campaign, table)"
        :key="standing.lane"
        :standing="standing"
      />
    </div>
    <UiButton v-if="collection.campaign.owned.length <= MIN_DECK" variant="primary" :to="ladderPath(table.rivalId)">{{
      t('deck.winMore')
    }}</UiButton>
    <UiButton
      v-else
      variant="primary"
      :icon="IconSuggest"
      hotkey="s"
      :disabled="collection.frozen"
      @click="$emit('suggest', table)"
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
  grid-template-columns: 3.8rem minmax(0, 1fr);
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
