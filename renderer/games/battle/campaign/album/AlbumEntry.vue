<script setup lang="ts">
import { computed } from 'vue';
import IconOwned from '~icons/lucide/check';
import { t } from '@renderer/i18n';
import { holdersOf } from '@shared/battle/campaign/campaign';
import type { Collection } from '@shared/battle/campaign/collection';
import type { CardId } from '@shared/battle/content/card';
import type { ValueName } from '../../cards/faces/card-look';
import { rivalName } from '../../cards/faces/card-text';
import CardButton from '../collection/CardButton.vue';

const { card, collection } = defineProps<{
  card: CardId;
  collection: Collection;
  sort: ValueName | null;
  tabStop: boolean;
}>();
defineEmits<{ inspect: [] }>();

/** Null for an owned card. A captor comes first, since any win against it brings the card home. */
const holder = computed(() => {
  if (collection.campaign.owned.includes(card)) return null;
  const holders = holdersOf(collection.campaign, card);
  return holders.find(({ captive }) => captive) ?? holders[0];
});
</script>

<template>
  <li class="album-entry">
    <CardButton
      class="card"
      :card="card"
      :missing="holder !== null"
      :highlight="sort"
      :tabindex="tabStop ? 0 : -1"
      :aria-describedby="`caption-${card}`"
      @click="$emit('inspect')"
    />
    <p v-if="holder" :id="`caption-${card}`" class="number">
      <span>
        <span class="role" :class="holder.captive ? 'captive' : 'muted'">{{
          holder.captive ? t('album.captiveOf') : t('album.heldBy')
        }}</span>
        {{ rivalName(holder.rivalId) }}
      </span>
    </p>
    <p v-else :id="`caption-${card}`" class="number text-accent">
      <IconOwned aria-hidden="true" />{{ t('collection.owned') }}
    </p>
  </li>
</template>

<style scoped>
.album-entry {
  display: grid;
  justify-items: center;
  animation: fade-in var(--smooth);
}

.album-entry .card {
  width: min(18.6cqw, (50cqh - 2.9rem) * 5 / 7);
}

p {
  display: flex;
  align-items: center;
  gap: var(--space-1);
  height: 2.5rem;
  font-size: min(var(--text-sm), 0.95rem);
  line-height: 1;
  text-align: center;
}

.role {
  display: block;
  font-size: 0.88em;
}

.captive {
  color: var(--warn);
}
</style>
