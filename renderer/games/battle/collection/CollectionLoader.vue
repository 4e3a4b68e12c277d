<script setup lang="ts">
import IconBroken from '~icons/game-icons/card-burn';
import { t } from '@renderer/i18n';
import EmptyState from '@renderer/ui/EmptyState.vue';
import { describeRefusal } from '@renderer/ui/refusals';
import UiButton from '@renderer/ui/UiButton.vue';
import type { Collection } from '@shared/contract/player';
import { useCollectionStore } from './store';

defineSlots<{ default(props: { collection: Collection }): unknown }>();
const store = useCollectionStore();
void store.load();
</script>

<template>
  <slot v-if="store.collection" :collection="store.collection" />
  <EmptyState
    v-else-if="store.problem"
    :icon="IconBroken"
    :title="t('collection.unreadable')"
    :text="describeRefusal(store.problem)"
  >
    <UiButton variant="primary" @click="store.load">{{ t('common.retry') }}</UiButton>
  </EmptyState>
</template>
