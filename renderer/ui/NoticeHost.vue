<script setup lang="ts">
import IconAward from '~icons/game-icons/laurels-trophy';
import IconGood from '~icons/lucide/circle-check';
import IconInfo from '~icons/lucide/info';
import IconBad from '~icons/lucide/triangle-alert';
import IconClose from '~icons/lucide/x';
import { t } from '@renderer/i18n';
import LiveRegion from './LiveRegion.vue';
import { dismissToast, toasts } from './toasts';
import UiButton from './UiButton.vue';

const ICONS = { info: IconInfo, good: IconGood, bad: IconBad, award: IconAward };
</script>

<template>
  <aside :aria-label="t('ui.notices')">
    <LiveRegion />
    <div class="toasts">
      <div v-for="{ id, text, tone, title } in toasts" :key="id" class="toast" :class="tone" data-testid="toast">
        <component :is="ICONS[tone]" class="emblem" aria-hidden="true" />
        <p>
          <span v-if="title" class="eyebrow">{{ title }}</span>
          {{ text }}
        </p>
        <UiButton variant="ghost" size="sm" :icon="IconClose" :label="t('ui.dismiss')" @click="dismissToast(id)" />
      </div>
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

.toast {
  --tone: var(--info);
  display: flex;
  align-items: center;
  gap: var(--space-3);
  padding: var(--space-2) var(--space-2) var(--space-2) var(--space-4);
  border: var(--hairline) solid var(--tone);
  border-radius: var(--radius);
  background: var(--surface-raised);
  box-shadow: var(--shadow-lg);
  font-size: var(--text-sm);
  overflow-wrap: anywhere;
  animation: rise-in var(--smooth) var(--ease-pop);
}

.toast .ui-button {
  pointer-events: auto;
}

.eyebrow {
  display: block;
}

.emblem {
  color: var(--tone);
  font-size: 1.15rem;
}

.good {
  --tone: var(--good);
}

.bad {
  --tone: var(--bad);
}

.award {
  --tone: var(--accent);
  box-shadow: var(--glow), var(--shadow-lg);
  font: 700 var(--text-md) var(--font-display);
}

.award .emblem {
  font-size: 2rem;
}
</style>
