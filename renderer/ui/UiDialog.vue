<script setup lang="ts">
import { DialogContent, DialogDescription, DialogOverlay, DialogPortal, DialogRoot, DialogTitle } from 'reka-ui';
import IconClose from '~icons/lucide/x';
import { t } from '@renderer/i18n';
import { focusLater } from './focus';
import { useHotkeyLayer } from './hotkeys';
import UiButton from './UiButton.vue';

const { description = '', size = 'md' } = defineProps<{
  title: string;
  description?: string;
  size?: 'md' | 'lg' | 'xl';
}>();
const open = defineModel<boolean>('open', { required: true });

useHotkeyLayer(open);

let opener: Element | null = null;

function returnFocus(event: Event): void {
  event.preventDefault();
  focusLater(() => (opener instanceof HTMLElement ? opener : null));
}

function focusMarkedControl(event: Event): void {
  opener = document.activeElement;
  const marked = event.target instanceof Element && event.target.querySelector<HTMLElement>('[data-autofocus]');
  if (!marked) return;
  event.preventDefault();
  marked.focus();
}

/** The key is used up here, or the screen behind would take it for Back. */
function closeByKey(event: KeyboardEvent): void {
  event.preventDefault();
  if (!event.repeat) open.value = false;
}

/** A pointer event has no click count, and the second half of the double click that opened this must not close it. */
function closeByBackdrop(event: MouseEvent): void {
  if (event.target === event.currentTarget && event.detail === 1) open.value = false;
}
</script>

<template>
  <DialogRoot v-model:open="open">
    <DialogPortal>
      <DialogOverlay class="ui-dialog-backdrop" @mousedown="closeByBackdrop">
        <DialogContent
          class="ui-panel ui-dialog"
          :class="`is-${size}`"
          aria-modal="true"
          v-bind="description ? {} : { 'aria-describedby': undefined }"
          @open-auto-focus="focusMarkedControl"
          @close-auto-focus="returnFocus"
          @escape-key-down="closeByKey"
          @pointer-down-outside.prevent
        >
          <DialogTitle class="ui-dialog-title">{{ title }}</DialogTitle>
          <DialogDescription v-if="description" class="muted">{{ description }}</DialogDescription>
          <slot />
          <div v-if="$slots.actions" class="ui-dialog-actions flex flex-wrap justify-end gap-3 mt-2">
            <slot name="actions" />
          </div>
          <UiButton
            class="ui-dialog-close"
            variant="ghost"
            size="sm"
            :icon="IconClose"
            :label="t('common.close')"
            @click="open = false"
          />
        </DialogContent>
      </DialogOverlay>
    </DialogPortal>
  </DialogRoot>
</template>

<style>
.ui-dialog-backdrop {
  position: fixed;
  z-index: 100;
  inset: 0;
  display: grid;
  padding: var(--space-4);
  overflow: auto;
  background: var(--scrim);
  animation: fade-in var(--quick);
}

.ui-dialog {
  display: flex;
  flex-direction: column;
  gap: var(--space-4);
  width: 32rem;
  margin: auto;
  padding: var(--space-5);
  box-shadow: var(--shadow-lg);
  overflow-wrap: break-word;
  animation: rise-in var(--smooth) var(--ease);

  &.is-lg {
    width: 52rem;
  }

  &.is-xl {
    width: 76rem;
  }
}

.ui-dialog-title {
  padding-right: var(--space-6);
  font-size: var(--text-xl);
}

.ui-dialog-close {
  position: absolute;
  top: var(--space-4);
  right: var(--space-4);
}
</style>
