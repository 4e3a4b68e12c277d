<script setup lang="ts">
import { useElementBounding } from '@vueuse/core';
import { computed } from 'vue';
import { t } from '@renderer/i18n';
import LiveRegion from './LiveRegion.vue';
import NoticeSlip from './NoticeSlip.vue';
import { noticeArea, toasts } from './toasts';

const MOST_SHOWN = 4;

const { left, right } = useElementBounding(noticeArea);
const shown = computed(() => toasts.value.slice(0, noticeArea.value ? 1 : MOST_SHOWN));
</script>

<template>
  <aside :aria-label="t('ui.notices')">
    <LiveRegion />
    <div
      class="toasts"
      :class="{ 'in-bar': noticeArea }"
      :style="noticeArea ? { '--from': `${left}px`, '--to': `${right}px` } : undefined"
    >
      <NoticeSlip
        v-for="notice in shown"
        :key="notice.id"
        :notice
        :slim="noticeArea !== null"
        :hurried="toasts.length > shown.length"
      />
    </div>
  </aside>
</template>

<style scoped>
.toasts {
  position: fixed;
  z-index: 200;
  top: 3.6rem;
  right: var(--space-4);
  display: grid;
  justify-items: end;
  gap: var(--space-2);
  max-width: min(26rem, 90vw);
  /* A notice never stands between the player and the table. */
  pointer-events: none;
}

/* It stays in view when a zoomed page has scrolled the area away. */
.in-bar {
  inset: 0 clamp(0px, 100% - var(--to), 100% - 26rem) auto clamp(0px, var(--from), 100% - 26rem);
  align-content: center;
  max-width: none;
  min-height: 3rem;
}
</style>
