<script setup lang="ts">
import { useElementBounding } from '@vueuse/core';
import { computed } from 'vue';
import { t } from '@renderer/i18n';
import { usePassages } from './announce';
import NoticeSlip from './NoticeSlip.vue';
import { noticeArea, toasts } from './toasts';

const MOST_SHOWN = 4;

const { left, right } = useElementBounding(noticeArea);
const shown = computed(() => toasts.value.slice(0, noticeArea.value ? 1 : MOST_SHOWN));

/** Orca drops a passage that is just like the one before, so its lines end in one firm space or two, by turns. */
const ENDINGS = ['\u00a0', '\u00a0\u00a0'];

const passages = usePassages();
</script>

<template>
  <aside :aria-label="t('ui.notices')">
    <div class="sr-only" aria-live="polite" aria-relevant="additions" data-testid="announcer">
      <div v-for="{ number, lines } in passages" :key="number" class="passage">
        <template v-for="{ id, text, isGuidance } in lines" :key="id">
          <span v-if="isGuidance">{{ text }}</span>
          <p v-else role="none">{{ text }}</p>
          <span>{{ ENDINGS[number % 2] }}</span>
        </template>
      </div>
    </div>
    <div
      class="toasts grid gap-2"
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
  justify-items: end;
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

.sr-only {
  position: fixed;
  top: 0;
}

/* A passage must reach the reader as one run of text. */
.passage p {
  display: inline;
}
</style>
