<script setup lang="ts">
import { ref } from 'vue';
import IconBacks from '~icons/lucide/gallery-horizontal-end';
import { t } from '@renderer/i18n';
import UiButton from '@renderer/ui/UiButton.vue';
import UiDialog from '@renderer/ui/UiDialog.vue';
import BackPicker from './BackPicker.vue';

const choosing = ref(false);
</script>

<template>
  <UiButton class="backs-button" :icon="IconBacks" @click="choosing = true">{{ t('collection.backs.title') }}</UiButton>
  <UiDialog v-model:open="choosing" size="xl" :title="t('collection.backs.title')"><BackPicker /></UiDialog>
</template>
