<script setup lang="ts">
import { computed } from 'vue';
import { useRoute } from 'vue-router';
import IconDefend from '~icons/lucide/shield';
import IconAttack from '~icons/lucide/sword';
import IconSuggest from '~icons/lucide/wand-sparkles';
import { formatPercent, t } from '@renderer/i18n';
import { useKept } from '@renderer/ui/trail';
import UiButton from '@renderer/ui/UiButton.vue';
import UiPanel from '@renderer/ui/UiPanel.vue';
import UiProgress from '@renderer/ui/UiProgress.vue';
import UiSelect from '@renderer/ui/UiSelect.vue';
import { deckOf, isOpen } from '@shared/battle/campaign/campaign';
import type { Collection } from '@shared/battle/campaign/collection';
import { offersHouse, rulesAgainst } from '@shared/battle/campaign/houses';
import { rivalDeckOf } from '@shared/battle/campaign/setups';
import { LANES, MIN_DECK } from '@shared/battle/content/card';
import { cardById } from '@shared/battle/content/catalog';
import { RIVALS } from '@shared/battle/content/rivals';
import { clashShare, laneOdds, type LaneOdds } from '@shared/battle/rules/fit';
import { meanOf } from '@shared/core/numbers';
import { cardName, rivalName } from '../../cards/faces/card-text';
import RivalEmblem from '../../cards/rivals/RivalEmblem.vue';
import { ladderPath, nextRival } from '../collection/progress';
import { chosenTable, type Against } from '../ladder/house-choice';

const ROLE_ICONS = { attack: IconAttack, defend: IconDefend };

const { collection } = defineProps<{ collection: Collection }>();
defineEmits<{ suggest: [against: Against] }>();
const { query } = useRoute();

const options = computed(() => {
  const rivals = RIVALS.map(({ id }) => id).filter((id) => isOpen(collection.campaign, id));
  const hosts = rivals.filter((id) => offersHouse(collection.campaign, id));
  return [
    ...rivals.map((rivalId) => ({ rivalId, houseRules: false, value: rivalId, label: rivalName(rivalId) })),
    ...hosts.map((rivalId) => {
      const label = t('deck.lanes.house', { rival: rivalName(rivalId) });
      return { rivalId, houseRules: true, value: `${rivalId}/house`, label };
    }),
  ];
});
const asked = options.value.find(({ rivalId }) => rivalId === query.rival)?.rivalId ?? nextRival(collection.campaign);
const chosen = useKept('rival', chosenTable(collection.campaign, asked).houseRules ? `${asked}/house` : asked);
const against = computed(() => options.value.find(({ value }) => value === chosen.value) ?? options.value[0]);

/** For each lane, the mean odds of the deck's cards there against the rival's, and the card that does best. */
const lanes = computed(() => {
  const { rivalId, houseRules } = against.value;
  const rules = rulesAgainst(rivalId, houseRules);
  const opponents = rivalDeckOf(collection.campaign, rivalId).map(cardById);
  const deck = deckOf(collection.campaign).map((id) => ({ id, odds: laneOdds(cardById(id), opponents, rules) }));
  return LANES.map((lane, index) => {
    const mean = (role: keyof LaneOdds): number => meanOf(deck.map(({ odds }) => odds[index][role]));
    const [best] = deck.toSorted((a, b) => clashShare(b.odds[index]) - clashShare(a.odds[index]));
    return { name: t(`cards.lanes.${lane}`), odds: { attack: mean('attack'), defend: mean('defend') }, best: best.id };
  });
});
</script>

<template>
  <UiPanel class="flex flex-1 flex-col gap-2 p-4" :aria-label="t('deck.lanes.title')">
    <div class="rival grid items-end gap-3">
      <RivalEmblem :rival-id="against.rivalId" />
      <UiSelect v-model="chosen" :label="t('deck.lanes.against')" :options />
    </div>
    <p class="note muted text-xs">{{ t('deck.lanes.text') }}</p>
    <div class="grid flex-1 grid-cols-3 gap-2">
      <div
        v-for="{ name, odds, best } in lanes"
        :key="name"
        class="lane well grid items-center text-xs text-center"
        role="group"
        :aria-label="name"
      >
        <p class="eyebrow">{{ name }}</p>
        <div v-for="(icon, role) in ROLE_ICONS" :key="role" :class="role" :title="t(`deck.lanes.${role}`)">
          <p class="figure number flex items-center justify-between text-md">
            <component :is="icon" aria-hidden="true" />{{ formatPercent(odds[role]) }}
          </p>
          <UiProgress :value="odds[role]" :label="t(`deck.lanes.${role}`)" />
        </div>
        <p class="best number">
          <span class="muted block">{{ t('deck.lanes.best') }}</span>
          {{ cardName(best) }}
        </p>
      </div>
    </div>
    <UiButton v-if="collection.campaign.owned.length <= MIN_DECK" variant="primary" :to="ladderPath(against.rivalId)">
      {{ t('deck.winMore') }}
    </UiButton>
    <UiButton
      v-else
      variant="primary"
      :icon="IconSuggest"
      hotkey="s"
      :disabled="collection.frozen"
      @click="$emit('suggest', against)"
    >
      {{ t('deck.suggest') }}
    </UiButton>
  </UiPanel>
</template>

<style scoped>
.rival {
  grid-template-columns: 3.8rem minmax(0, 1fr);
}

.note {
  line-height: 1.2;
}

.lane {
  grid-template-rows: auto 1fr 1fr minmax(3.3em, auto);
  padding: var(--space-1) var(--space-2);
}

.attack {
  --bar: var(--ember-text);
}

.defend {
  --bar: var(--tide-text);
}

.figure {
  line-height: 1.3;
}

.figure svg {
  color: var(--bar);
}

.best {
  line-height: 1.05;
}
</style>
