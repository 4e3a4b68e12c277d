<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { useRoute } from 'vue-router';
import IconGift from '~icons/lucide/gift';
import { t } from '@renderer/i18n';
import { useAppStore } from '@renderer/state';
import { useKept } from '@renderer/ui/trail';
import UiBadge from '@renderer/ui/UiBadge.vue';
import { isOpen, standingWith } from '@shared/battle/campaign/campaign';
import type { Collection } from '@shared/battle/campaign/collection';
import { offersHouse } from '@shared/battle/campaign/houses';
import { rivalDeckOf } from '@shared/battle/campaign/setups';
import { byStrength, type CardId } from '@shared/battle/content/card';
import { cardById } from '@shared/battle/content/catalog';
import { isRivalId, rivalById, RIVALS, type RivalId } from '@shared/battle/content/rivals';
import { TABLE_RULES_VARIANT } from '@shared/battle/effects/table-rules';
import { rivalName } from '../../cards/faces/card-text';
import RivalEmblem from '../../cards/rivals/RivalEmblem.vue';
import { steerFocus } from '../collection/card-grid';
import CardButton from '../collection/CardButton.vue';
import CardDialog from '../collection/CardDialog.vue';
import { giftFrom, lackingFrom, nextRival } from '../collection/progress';
import { chosenTable } from './house-choice';
import HouseChoice from './HouseChoice.vue';
import LadderRung from './LadderRung.vue';
import RivalActions from './RivalActions.vue';
import RivalStakes from './RivalStakes.vue';

const TOP_DOWN = RIVALS.toReversed();
const DECK_ROWS = 2;

const { collection } = defineProps<{ collection: Collection }>();
const route = useRoute();
const app = useAppStore();

const waiting = computed(() => app.inProgress.find(({ kind, mode }) => kind === 'battle' && mode === 'regular'));

function firstChoice(): RivalId {
  return [String(route.query.rival), waiting.value?.opponent ?? ''].find(isRivalId) ?? nextRival(collection.campaign);
}

const rivalId = useKept('rival', firstChoice());
const inspected = ref<CardId | null>(null);
const campaign = computed(() => collection.campaign);
const rival = computed(() => rivalById(rivalId.value));
const open = computed(() => isOpen(campaign.value, rivalId.value));
const deck = computed(() => rival.value.deck.map(cardById).sort(byStrength));
const columns = computed(() => Math.ceil(deck.value.length / DECK_ROWS));
const lacking = computed(() => lackingFrom(campaign.value, rivalId.value));
const gift = computed(() => giftFrom(campaign.value, rivalId.value));
const captives = computed(() => standingWith(campaign.value, rivalId.value).captives);
const played = computed(() => rivalDeckOf(campaign.value, rivalId.value));
/** A battle that waits has its rules already. */
const houseRules = computed(() =>
  waiting.value?.opponent === rivalId.value
    ? waiting.value.variant === TABLE_RULES_VARIANT
    : chosenTable(campaign.value, rivalId.value).houseRules,
);
const offersChoice = computed(
  () => waiting.value?.opponent !== rivalId.value && offersHouse(campaign.value, rivalId.value),
);

watch(
  () => route.query.rival,
  (asked) => asked && (rivalId.value = firstChoice()),
);
</script>

<template>
  <div class="rival-ladder side-by-side">
    <div class="rungs grid" role="radiogroup" :aria-label="t('ladder.rivals')">
      <LadderRung v-for="rung in TOP_DOWN" :key="rung.id" v-model="rivalId" :rival="rung" :campaign />
    </div>
    <div class="table felt rimmed grid">
      <div :key="rivalId" class="col-span-full flex items-center gap-4 fades-in">
        <RivalEmblem class="emblem" width="7rem" :rival-id :locked="!open" />
        <div class="flex-1">
          <p class="flex items-center gap-3">
            <span class="eyebrow">{{
              t('ladder.rung', { rung: RIVALS.indexOf(rival) + 1, count: RIVALS.length })
            }}</span>
            <UiBadge :title="t(`common.levelHints.${rival.level}`)">{{ t(`common.levels.${rival.level}`) }}</UiBadge>
          </p>
          <h2>{{ rivalName(rivalId) }}</h2>
          <p class="manner text-sm">{{ t(`cards.rivals.${rivalId}.manner`) }}</p>
        </div>
        <p v-if="open" class="greeting paper flavour flex-none shadow-md text-center text-balance">
          {{ t(houseRules ? `ladder.house.invitations.${rivalId}` : `cards.rivals.${rivalId}.greeting`) }}
        </p>
      </div>
      <ul
        :key="`deck-${rivalId}`"
        class="rival-deck plain-list grid"
        :aria-label="t('ladder.theirDeck')"
        :style="{ '--columns': columns }"
        @keydown="steerFocus($event, columns)"
      >
        <li
          v-for="({ id }, index) in deck"
          :key="id"
          class="grid justify-items-center gap-1"
          :class="{ gift: id === gift }"
          :style="{ '--order': index }"
        >
          <CardButton
            :card="id"
            :missing="!open && lacking.includes(id) && id !== gift"
            :tabindex="index === 0 ? 0 : -1"
            :aria-describedby="`tag-${id}`"
            @click="inspected = id"
          />
          <UiBadge v-if="id === gift" :id="`tag-${id}`" tone="brass" :icon="IconGift">{{
            t('collection.gift')
          }}</UiBadge>
          <UiBadge v-else :id="`tag-${id}`" :tone="open && lacking.includes(id) ? 'good' : 'neutral'">
            {{ t(lacking.includes(id) ? 'ladder.new' : 'collection.owned') }}
          </UiBadge>
        </li>
      </ul>
      <div class="terms flex flex-col gap-3">
        <RivalStakes :rival-id :campaign :house-rules />
        <section v-if="captives.length > 0" class="rival-captives" :aria-label="t('ladder.captives')">
          <h3 class="eyebrow">{{ t('ladder.captives') }}</h3>
          <div class="grid grid-cols-3 items-start gap-2 mt-1">
            <div v-for="id in captives" :key="id">
              <CardButton :card="id" @click="inspected = id" />
              <p class="captive number mt-1 text-xs text-center">
                {{ played.includes(id) ? t('ladder.captivePlayed') : t('ladder.captiveIdle') }}
              </p>
            </div>
          </div>
        </section>
      </div>
      <HouseChoice v-if="offersChoice" :rival-id />
      <RivalActions v-model="rivalId" class="col-span-full" :campaign :house-rules />
    </div>
    <CardDialog v-model="inspected" :collection />
  </div>
</template>

<style scoped>
.rival-ladder {
  grid-template-columns: 18rem 1fr;
}

.rungs {
  grid-auto-rows: 1fr;
}

.table {
  grid-template: auto 1fr auto / minmax(32.5rem, 1.7fr) minmax(0, 1fr);
  gap: var(--space-3) var(--space-5);
  padding: var(--space-4) var(--space-5);
}

.table:has(.house-choice) {
  grid-template-rows: auto 1fr auto auto;

  .terms {
    grid-row: span 2;
  }
}

.emblem {
  filter: drop-shadow(0 0.3rem 0.5rem var(--felt-dark));
}

h2 {
  font-size: 2.1rem;
  line-height: 1.2;
}

.manner {
  line-height: 1.3;
}

.greeting {
  width: 17rem;
  padding: var(--space-3) var(--space-4);
  border-radius: var(--radius-lg) var(--radius-lg) var(--radius-lg) 0;
  font-size: 1.15rem;
  line-height: 1.15;
  rotate: -1.5deg;
}

.captive {
  line-height: 1.1;
}

.rival-deck {
  container-type: size;
  grid-template-columns: repeat(var(--columns), auto);
  place-content: space-around space-between;
}

li {
  grid-template-columns: 100%;
  width: min(94.4cqw / var(--columns), (50cqh - 2rem) * 5 / 7);
  animation: rise-in var(--smooth) var(--ease) calc(var(--order) * 25ms * var(--motion)) backwards;
}

li > .ui-badge {
  padding-inline: 0.5em;
}

.gift .card-button {
  box-shadow: 0 0 0 0.2rem var(--brass-light);
}
</style>
