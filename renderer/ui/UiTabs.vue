<script setup lang="ts" generic="Value extends string | number">
import { TabsContent, TabsList, TabsRoot, TabsTrigger } from 'reka-ui';
import type { Option } from './option';

defineProps<{ label: string; options: readonly Option<Value>[] }>();
const chosen = defineModel<Value>({ required: true });
</script>

<template>
  <TabsRoot v-model="chosen" class="ui-tabs">
    <TabsList class="ui-tab-list" :aria-label="label">
      <TabsTrigger v-for="option in options" :key="option.value" class="ui-tab" :value="option.value">
        <component :is="option.icon" v-if="option.icon" aria-hidden="true" />
        {{ option.label }}
      </TabsTrigger>
    </TabsList>
    <TabsContent :key="chosen" class="ui-tab-panel" :value="chosen"><slot /></TabsContent>
  </TabsRoot>
</template>

<style>
@layer base, kit, layout;

@layer kit {
  .ui-tabs,
  .ui-tab-panel {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--space-4);
    min-height: 0;
  }

  .ui-tab-list {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
    border-bottom: var(--hairline) solid var(--line);
  }

  .ui-tab {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-height: 2.6rem;
    padding: 0 var(--space-4);
    border: 0;
    border-radius: var(--radius) var(--radius) 0 0;
    background: none;
    color: var(--text-muted);
    font: 700 var(--text-md) var(--font-display);
    letter-spacing: 0.03em;
    cursor: pointer;

    &:hover {
      color: var(--text);
    }

    &[aria-selected='true'] {
      border-bottom: 0.2rem solid var(--accent);
      padding-top: 0.2rem;
      background: linear-gradient(transparent, rgb(217 174 91 / 0.18));
      color: var(--heading);
    }
  }

  /* So many still fit in one row under the largest text. */
  .ui-tab-list:has(> :nth-child(7)) .ui-tab {
    flex: auto;
    justify-content: center;
    gap: var(--space-1);
    padding-inline: var(--space-1);
  }

  /* Tabs within tabs are pills, so that the two rows do not look alike. */
  .ui-tab-panel .ui-tab-list {
    gap: var(--space-2);
    border: 0;
  }

  .ui-tab-panel .ui-tab {
    min-height: 2.2rem;
    padding-block: 0;
    border: var(--hairline) solid var(--line-strong);
    border-radius: 1.1rem;
    background: var(--surface);
    font: 600 var(--text-md) var(--font-number);

    &[aria-selected='true'] {
      background: var(--brass-fill) var(--brass);
      color: var(--on-brass);

      @media (forced-colors: active) {
        border: 0.2rem solid Highlight;
      }
    }
  }
}
</style>
