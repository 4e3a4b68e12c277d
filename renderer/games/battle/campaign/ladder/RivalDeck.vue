<script setup lang="ts">
import { computed } from 'vue';
import IconGift from '~icons/lucide/gift';
import { t } from '@renderer/i18n';
import UiBadge from '@renderer/ui/UiBadge.vue';
import { isOpen, type Campaign } from '@shared/battle/campaign/campaign';
import { byStrength, type CardId } from '@shared/battle/content/card';
import { cardById } from '@shared/battle/content/catalog';
import { rivalById, type RivalId } from '@shared/battle/content/rivals';
import { steerFocus } from '../collection/card-grid';
import CardButton from '../collection/CardButton.vue';
import { giftFrom, lackingFrom } from '../collection/progress';

const ROWS = 2;

const { rivalId, campaign } = defineProps<{ rivalId: RivalId; campaign: Campaign }>();
defineEmits<{ inspect: [card: CardId] }>();

const cards = computed(() => rivalById(rivalId).deck.map(cardById).sort(byStrength));
const columns = computed(() => Math.ceil(cards.value.length / ROWS));
const open = computed(() => isOpen(campaign, rivalId));
const lacking = computed(() => lackingFrom(campaign, rivalId));
const gift = computed(() => giftFrom(campaign, rivalId));
</script>

<template>
  <ul
    :key="rivalId"
    class="rival-deck plain-list grid"
    :aria-label="t('ladder.theirDeck')"
    :style="{ '--columns': columns }"
    @keydown="steerFocus($event, columns)"
  >
    <li
      v-for="({ id }, index) in cards"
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
        @click="$emit('inspect', id)"
      />
      <UiBadge v-if="id === gift" :id="`tag-${id}`" tone="brass" :icon="IconGift">{{ t('collection.gift') }}</UiBadge>
      <UiBadge v-else-if="lacking.includes(id)" :id="`tag-${id}`" :tone="open ? 'good' : 'neutral'">{{
        t('ladder.new')
      }}</UiBadge>
      <UiBadge v-else :id="`tag-${id}`">{{ t('collection.owned') }}</UiBadge>
    </li>
  </ul>
</template>

<style scoped>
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

.ui-badge {
  padding-inline: 0.5em;
}

.gift .card-button {
  box-shadow: 0 0 0 0.2rem var(--brass-light);
}
</style>
