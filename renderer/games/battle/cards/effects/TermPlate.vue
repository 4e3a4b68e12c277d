<script lang="ts">
/** How much stands beside the picture. Short of `sentence`, the plate is a button that tells the rest on demand. */
export type Shown = 'picture' | 'name' | 'sentence';
</script>

<script setup lang="ts">
import { computed, ref, useId, useTemplateRef, watch } from 'vue';
import { t } from '@renderer/i18n';
import { useHotkey } from '@renderer/ui/hotkeys';
import type { Source } from '@shared/battle/effects/kit';
import type { Side } from '@shared/core/terms';
import ElementsWheel from './ElementsWheel.vue';
import SourcePicture from './SourcePicture.vue';
import { sourceName, sourceSentence } from './words';

const { source, show = 'name', holder = 'me' } = defineProps<{ source: Source; show?: Shown; holder?: Side }>();

const name = computed(() => sourceName(source));
const sentence = computed(() => sourceSentence(source, holder));
const id = useId();
const isTold = ref(false);
const tip = useTemplateRef('tip');
// The top layer is clipped by no panel.
watch(tip, (element) => element?.showPopover());
if (show !== 'sentence') {
  useHotkey('Escape', () => (isTold.value = false), { label: () => t('rules.putAway'), offered: () => isTold.value });
}

/** The note stays under the pointer, but gives way where it covers another plate. */
function follow({ clientX, clientY, currentTarget }: PointerEvent): void {
  const isOther = (element: Element): boolean => element !== currentTarget && element.matches('button.term-plate');
  isTold.value = !document.elementsFromPoint(clientX, clientY).some(isOther);
}
</script>

<template>
  <span v-if="show === 'sentence'" class="term-plate bare-button inline-flex items-center" :data-source="source">
    <span class="picture grid flex-none"><SourcePicture :source /></span>
    <span class="words grid">
      <span class="name">{{ name }}<span class="sr-only">.</span></span>
      <span class="sentence">{{ sentence }}</span>
    </span>
  </span>
  <button
    v-else
    type="button"
    class="term-plate bare-button inline-flex items-center"
    :data-source="source"
    :aria-label="`${name}. ${sentence}`"
    :style="{ anchorName: `--${id}` }"
    @pointermove="follow"
    @pointerleave="isTold &&= $event.pointerType === 'touch'"
    @focus="isTold = true"
    @blur="isTold = false"
    @click="isTold = true"
  >
    <span class="picture grid flex-none"><SourcePicture :source /></span>
    <span v-if="show === 'name'" class="name">{{ name }}</span>
    <span
      v-if="isTold"
      ref="tip"
      popover="manual"
      class="tip outlined-strong rounded words grid night"
      :style="{ positionAnchor: `--${id}` }"
    >
      <span class="name">{{ name }}</span>
      <span class="sentence">{{ sentence }}</span>
      <ElementsWheel v-if="source === 'elements'" class="wheel" />
    </span>
  </button>
</template>

<style scoped>
.term-plate {
  gap: var(--plate-gap, var(--space-2));
  min-width: 24px;
  min-height: 24px;
  border-radius: var(--radius-sm);
  text-align: start;
}

button.term-plate {
  cursor: help;
}

.picture {
  width: var(--picture, 2.5rem);
}

.words {
  gap: 0.1rem;
}

.name {
  color: var(--heading);
  font: 600 var(--name-size, var(--text-md)) / 1.15 var(--font-number);
  letter-spacing: 0.03em;
}

.sentence {
  color: var(--text);
  font: var(--sentence-size, var(--text-sm)) / 1.3 var(--font-body);
}

.wheel {
  margin: var(--space-1) auto 0;
}

.tip {
  --name-size: var(--text-md);
  --sentence-size: var(--text-sm);
  inset: auto;
  width: max-content;
  max-width: 17rem;
  margin: var(--space-1);
  padding: var(--space-2) var(--space-3);
  background: var(--surface);
  box-shadow: var(--shadow);
  position-area: bottom span-all;
  position-try-fallbacks: flip-block;
  animation: fade-in var(--quick);
}
</style>
