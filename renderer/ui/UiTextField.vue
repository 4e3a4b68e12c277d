<script setup lang="ts">
import { useId, useTemplateRef, type Component } from 'vue';

defineOptions({ inheritAttrs: false });
defineProps<{ label: string; hint?: string; error?: string | null; icon?: Component; hideLabel?: boolean }>();
const text = defineModel<string>({ required: true });
const id = useId();
const input = useTemplateRef('input');

defineExpose({ focus: (): void => input.value?.focus() });
</script>

<template>
  <div class="ui-field ui-text-field" :class="$attrs.class">
    <label :for="id" :class="hideLabel ? 'sr-only' : 'eyebrow'">{{ label }}</label>
    <div class="ui-text-box">
      <component :is="icon" v-if="icon" aria-hidden="true" />
      <input
        :id="id"
        ref="input"
        v-model="text"
        class="well"
        autocomplete="off"
        spellcheck="false"
        :aria-invalid="Boolean(error)"
        :aria-describedby="error || hint ? `${id}-note` : undefined"
        v-bind="{ ...$attrs, class: undefined }"
      />
    </div>
    <p v-if="error" :id="`${id}-note`" role="alert">{{ error }}</p>
    <p v-else-if="hint" :id="`${id}-note`" class="muted">{{ hint }}</p>
  </div>
</template>

<style>
@layer base, kit, layout;

@layer kit {
  .ui-text-field > p {
    font-size: var(--text-xs);

    &[role='alert'] {
      color: var(--bad);
      font-weight: 600;
    }
  }

  .ui-text-box {
    display: flex;
    align-items: center;

    svg {
      position: absolute;
      left: 0.7rem;
      width: 1.1rem;
      height: 1.1rem;
      color: var(--accent);
      pointer-events: none;
    }

    input {
      width: 100%;
    }

    svg + input {
      padding-left: 2.3rem;
    }

    input::placeholder {
      color: var(--text-muted);
    }

    input[aria-invalid='true'] {
      border-color: var(--bad);
    }
  }
}
</style>
