<script setup lang="ts" generic="Value">
import { useId } from 'vue';
import type { Option } from './option';
import { playSound } from './sound';

defineProps<{ label: string; options: readonly Option<Value>[]; hideLabel?: boolean }>();
const chosen = defineModel<Value>({ required: true });
const id = useId();
</script>

<template>
  <div class="ui-field" role="radiogroup" :aria-labelledby="id">
    <span :id="id" :class="hideLabel ? 'sr-only' : 'eyebrow'">{{ label }}</span>
    <div class="well ui-segments">
      <label v-for="(option, index) in options" :key="index" class="ui-segment">
        <input v-model="chosen" type="radio" :name="id" :value="option.value" @change="playSound('click')" />
        <component :is="option.icon" v-if="option.icon" aria-hidden="true" />
        {{ option.label }}
      </label>
    </div>
  </div>
</template>

<style>
@layer base, kit, layout;

@layer kit {
  .ui-segments {
    display: flex;
    flex-wrap: wrap;
    gap: 0.15rem;
    padding: 0.18rem;
  }

  .ui-segment {
    position: relative;
    display: flex;
    flex: auto;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    min-height: max(2rem, 24px);
    padding: 0 0.8em;
    border-radius: calc(var(--radius) - 0.15rem);
    color: var(--text-muted);
    font: 600 var(--text-md) var(--font-number);
    letter-spacing: 0.03em;
    white-space: nowrap;

    input {
      position: absolute;
      inset: 0;
      width: 100%;
      height: 100%;
      margin: 0;
      border-radius: inherit;
      appearance: none;
      cursor: pointer;
    }

    &:hover {
      color: var(--text);
    }

    &:has(:checked) {
      background: var(--brass-fill) var(--brass);
      box-shadow:
        0 0 0 var(--hairline) var(--brass-dark),
        var(--shadow-sm);
      color: var(--on-brass);

      @media (forced-colors: active) {
        outline: 0.2rem solid Highlight;
      }
    }
  }
}
</style>
