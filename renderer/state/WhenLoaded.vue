<script setup lang="ts" generic="Value">
import type { Component } from 'vue';
import FailurePanel from '@renderer/ui/FailurePanel.vue';
import type { Reply } from './use-reply';

/** `failure` and `icon` head the panel that is shown if the host refuses. */
const props = defineProps<{ reply: Reply<Value>; failure: string; icon?: Component }>();
defineSlots<{ default(props: { value: Value }): unknown }>();
const { value, problem, reload } = props.reply;
</script>

<template>
  <slot v-if="value" :value />
  <FailurePanel v-else-if="problem" :title="failure" :icon :problem @retry="reload" />
</template>
