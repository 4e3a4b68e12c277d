<script setup lang="ts">
import type { Lane } from '@shared/battle/content/card';
import FieldTable from '../../board/field/FieldTable.vue';
import type { Sparring } from './use-sparring';

const props = defineProps<{ sparring: Sparring }>();
const attacker = defineModel<Lane | null>('attacker', { default: null });
const { view, before, event, attack, call } = props.sparring;
</script>

<template>
  <FieldTable
    v-model:attacker="attacker"
    :view
    :before
    :event
    :advice="null"
    playable
    :active="!event && view.turn !== null"
    @attack="attack"
    @call="call"
  />
</template>
