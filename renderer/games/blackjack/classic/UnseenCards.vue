<script lang="ts">
/** For players who would rather count for themselves. It outlives the board, so it holds across a visit to the menu. */
const countIsShown = ref(true);
</script>

<script setup lang="ts">
import { computed, ref } from 'vue';
import IconShow from '~icons/lucide/eye';
import IconHide from '~icons/lucide/eye-off';
import { formatPercent, t } from '@renderer/i18n';
import UiButton from '@renderer/ui/UiButton.vue';
import { ACE, FULL_PILE, sizeOf, VALUES, type Pile } from '@shared/blackjack/cards';

const { unseen, canHide } = defineProps<{ unseen: Pile; canHide: boolean }>();

const shown = computed(() => countIsShown.value || !canHide);
const size = computed(() => Math.max(sizeOf(unseen), 1));
</script>

<template>
  <section class="plaque parted" :aria-label="t('blackjack.unseen.title')">
    <header class="flex items-center justify-between">
      <h2>{{ t('blackjack.unseen.title') }}</h2>
      <UiButton
        v-if="canHide"
        variant="ghost"
        size="sm"
        hotkey="c"
        :icon="shown ? IconHide : IconShow"
        :label="t(shown ? 'blackjack.unseen.hide' : 'blackjack.unseen.show')"
        @click="countIsShown = !countIsShown"
      />
    </header>
    <ul v-if="shown" class="plain-list grid">
      <li v-for="(value, at) in VALUES" :key="value" class="number grid items-center gap-2 nowrap">
        <span class="sr-only">
          {{ t('blackjack.unseen.count', { value: t(`blackjack.values.${value}`), count: unseen[at] }) }}
        </span>
        <span class="text-heading text-center" aria-hidden="true">{{ value === ACE ? 'A' : value }}</span>
        <span class="chips grid" aria-hidden="true">
          <i v-for="chip in FULL_PILE[at]" :key="chip" :class="{ seen: chip > unseen[at] }" />
        </span>
        <span aria-hidden="true">{{ unseen[at] }}</span>
        <span class="muted text-sm font-semibold">{{ formatPercent(unseen[at] / size) }}</span>
      </li>
    </ul>
  </section>
</template>

<style scoped>
header {
  margin-right: calc(-1 * var(--space-2));
}

ul {
  gap: 0.42rem;
  margin: var(--space-2) 0 var(--space-1);
}

li {
  grid-template-columns: 1.4rem 1fr 1.5rem 3rem;
  font-size: var(--text-md);
  line-height: 1.25rem;
  text-align: right;
}

.chips {
  grid-template-columns: repeat(4, 1fr);
  gap: 0.2rem;
}

i {
  height: 0.85rem;
  border: var(--hairline) solid var(--brass-light);
  border-radius: 0.16rem;
  background: var(--brass-fill);
  forced-color-adjust: none;
}

.seen {
  border-color: color-mix(in srgb, var(--brass) 40%, transparent);
  background: none;
}
</style>
