<script setup lang="ts">
import { computed, useTemplateRef, type Component } from 'vue';
import { useRouter, type RouteLocationRaw } from 'vue-router';
import ButtonHotkey from './ButtonHotkey.vue';
import { playSound } from './sound';

const props = withDefaults(
  defineProps<{
    variant?: 'primary' | 'secondary' | 'ghost' | 'danger';
    size?: 'sm' | 'md' | 'lg';
    type?: 'button' | 'submit';
    icon?: Component;
    /** The name of a button that shows only its icon. */
    label?: string;
    hotkey?: string;
    to?: RouteLocationRaw;
    disabled?: boolean;
    /** Does not act, but unlike a disabled button keeps the focus. */
    busy?: boolean;
    pressed?: boolean;
    /** For steppers, where quick clicks and a held hotkey are meant. */
    repeatable?: boolean;
    silent?: boolean;
  }>(),
  { variant: 'secondary', size: 'md', type: 'button', pressed: undefined },
);
const emit = defineEmits<{ click: [event: MouseEvent] }>();
const router = useRouter();
const element = useTemplateRef<HTMLElement>('element');

const href = computed(() => (props.to && !props.disabled ? router.resolve(props.to).href : undefined));

function onClick(event: MouseEvent): void {
  // The click count goes by place and time, so it also guards a button that has just replaced another.
  const ignored = props.busy || (event.detail > 1 && !props.repeatable);
  if (ignored || href.value) event.preventDefault();
  if (ignored) return;
  if (!props.silent) playSound('click');
  emit('click', event);
  if (props.to) void router.push(props.to);
}

function spokenName(): string {
  return props.label ?? element.value?.textContent.trim() ?? '';
}

defineExpose({ focus: (): void => element.value?.focus() });
</script>

<template>
  <component
    :is="href ? 'a' : 'button'"
    ref="element"
    class="ui-button"
    :class="[`is-${variant}`, `is-${size}`, { 'is-bare': !$slots.default }]"
    :href="href"
    :type="href ? undefined : type"
    :draggable="href ? false : undefined"
    :disabled="disabled || undefined"
    :aria-disabled="busy || undefined"
    :aria-pressed="pressed"
    :aria-label="label"
    :aria-keyshortcuts="hotkey === ' ' ? 'Space' : hotkey"
    :title="label"
    @click="onClick"
  >
    <component :is="icon" v-if="icon" class="ui-button-icon" aria-hidden="true" />
    <span v-if="$slots.default"><slot /></span>
    <ButtonHotkey
      v-if="hotkey"
      :key="hotkey"
      :hotkey="hotkey"
      :label="spokenName"
      :enabled="!disabled && !busy"
      :repeat="repeatable"
      @press="element?.click()"
    />
  </component>
</template>

<style>
/* In a layer, so that any rule of a screen wins over these. */
@layer base, kit, layout;

@layer kit {
  .ui-button {
    position: relative;
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 0.5em;
    min-width: 2.5rem;
    min-height: 2.5rem;
    padding: 0.2em 1em;
    border: var(--hairline) solid var(--line-strong);
    border-radius: var(--radius);
    background: linear-gradient(var(--surface-raised), var(--surface)) var(--surface);
    box-shadow:
      inset 0 var(--hairline) var(--sheen),
      var(--shadow-sm);
    color: var(--text);
    font: 600 calc(1.06 * var(--text-md)) / 1.15 var(--font-number);
    letter-spacing: 0.03em;
    text-decoration: none;
    white-space: nowrap;
    cursor: pointer;

    &::after {
      content: '';
      position: absolute;
      inset: 0;
      border-radius: inherit;
      background: rgb(240 200 110 / 0.14);
      opacity: 0;
      pointer-events: none;
    }

    &:hover::after {
      opacity: 1;
    }

    &:active {
      transform: translateY(0.06rem);
    }

    &.is-ghost {
      border-color: transparent;
      background: none;
      box-shadow: none;
    }

    &.is-danger {
      border-color: var(--bad);
      color: var(--bad);
    }

    &.is-primary,
    &[aria-pressed='true'] {
      border-color: var(--brass-dark);
      background: var(--brass-fill) var(--brass);
      box-shadow:
        inset 0 var(--hairline) rgb(255 255 255 / 0.7),
        inset 0 -0.14rem rgb(110 72 16 / 0.4),
        var(--shadow-sm);
      color: var(--on-brass);
      font-weight: 700;
    }

    &.is-sm {
      min-width: max(2rem, 24px);
      min-height: max(2rem, 24px);
      padding-inline: 0.7em;
      font-size: calc(1.06 * var(--text-sm));
    }

    &.is-lg {
      min-height: 3.2rem;
      padding-inline: 1.3em;
      font-size: calc(1.08 * var(--text-lg));
    }

    &.is-bare {
      padding-inline: 0.45em;
    }

    &:is(:disabled, [aria-disabled]) {
      border-color: var(--line);
      background: color-mix(in srgb, var(--surface) 55%, transparent);
      box-shadow: none;
      color: color-mix(in srgb, var(--text) 55%, transparent);
      cursor: default;
      transform: none;
      /* Delayed, so that a button that is busy for a moment does not flicker. Not by opacity, which would repaint the table. */
      transition: 0s 150ms allow-discrete;
      transition-property: border-color, background, box-shadow, color;

      &.is-ghost {
        border-color: transparent;
        background: none;
      }

      &::after {
        opacity: 0;
      }

      @media (forced-colors: active) {
        color: GrayText;
      }
    }
  }

  .ui-button-icon {
    width: 1.15em;
    height: 1.15em;
  }

  @media (forced-colors: active) {
    .ui-button:is(.is-primary, [aria-pressed='true']) {
      border: 0.2rem solid Highlight;
    }
  }
}
</style>
