import { usePreferredDark } from '@vueuse/core';
import { computed, ref, type ComputedRef } from 'vue';
import type { Settings } from '@shared/contract/settings';

const systemIsDark = usePreferredDark();

export const theme = ref<Settings['theme']>('system');
export const cardBack = ref<Settings['cardBack']>('lanes');

export const isDark: ComputedRef<boolean> = computed(() =>
  theme.value === 'system' ? systemIsDark.value : theme.value === 'dark',
);
