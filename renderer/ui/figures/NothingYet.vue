<script setup lang="ts">
import type { Component } from 'vue';
import { t } from '@renderer/i18n';
import EmptyState from '../EmptyState.vue';
import UiButton from '../UiButton.vue';

/** `words` is the key under which the page keeps its messages. */
defineProps<{ words: string; icon: Component; to: string }>();
</script>

<template>
  <EmptyState :icon="icon" :title="t(`${words}.emptyTitle`)" :text="t(`${words}.emptyText`)">
    <UiButton variant="primary" :to="to">{{ t(`${words}.emptyAction`) }}</UiButton>
  </EmptyState>
</template>
