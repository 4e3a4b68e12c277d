<script setup lang="ts">
import { computed } from 'vue';
import { useRouter, type RouteLocationRaw } from 'vue-router';
import IconBack from '~icons/lucide/chevron-left';
import { t } from '@renderer/i18n';
import { wayBack } from './trail';
import UiButton from './UiButton.vue';

const { parent, parentLabel = '' } = defineProps<{
  /** Where it leads if the player came from nowhere. */
  parent: RouteLocationRaw;
  /** Its words whenever it leads there. */
  parentLabel?: string;
}>();

const router = useRouter();
const way = computed(() => wayBack(router, parent));
const label = computed(() => (way.value.path === router.resolve(parent).path && parentLabel) || t('common.back'));
</script>

<template>
  <UiButton variant="ghost" :icon="IconBack" hotkey="Escape" :to="way">{{ label }}</UiButton>
</template>
