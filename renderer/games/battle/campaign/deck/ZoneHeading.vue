<script setup lang="ts">
import IconPrevious from '~icons/lucide/chevron-left';
import IconNext from '~icons/lucide/chevron-right';
import IconFrozen from '~icons/lucide/lock';
import { t } from '@renderer/i18n';
import { playPath } from '@renderer/play/places';
import UiButton from '@renderer/ui/UiButton.vue';
import type { Collection } from '@shared/battle/campaign/collection';
import type { Zone } from './zones';

defineProps<{
  zone: Zone;
  collection: Collection;
  count: number;
  pageCount: number;
  /** The page keys turn this zone. */
  keyed: boolean;
}>();
const page = defineModel<number>({ required: true });
</script>

<template>
  <div class="zone-heading">
    <h2>{{ t(`deck.${zone}.title`) }}</h2>
    <p class="number muted flex-1">{{ t('deck.count', { count }, count) }}</p>
    <UiButton
      v-if="collection.frozen && zone === 'deck'"
      size="sm"
      :icon="IconFrozen"
      :to="playPath({ kind: 'battle', mode: 'regular' })"
      >{{ t('deck.finishBattle') }}</UiButton
    >
    <template v-if="pageCount > 1">
      <UiButton
        size="sm"
        :icon="IconPrevious"
        :label="t(`deck.${zone}.previous`)"
        :hotkey="keyed ? 'PageUp' : undefined"
        repeatable
        :busy="page === 1"
        @click="page--"
      />
      <span class="number">{{ t('deck.page', { page, count: pageCount }) }}</span>
      <UiButton
        size="sm"
        :icon="IconNext"
        :label="t(`deck.${zone}.next`)"
        :hotkey="keyed ? 'PageDown' : undefined"
        repeatable
        :busy="page === pageCount"
        @click="page++"
      />
    </template>
  </div>
</template>

<style scoped>
.zone-heading {
  display: flex;
  align-items: center;
  gap: var(--space-3);
  min-height: 2.1rem;
}
</style>
