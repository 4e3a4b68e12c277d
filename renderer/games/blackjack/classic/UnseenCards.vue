<script setup lang="ts">
import { computed } from 'vue';
import IconShow from '~icons/lucide/eye';
import IconHide from '~icons/lucide/eye-off';
import { t } from '@renderer/i18n';
import { formatPercent } from '@renderer/i18n/format';
import UiButton from '@renderer/ui/UiButton.vue';
import { ACE, FULL_PILE, sizeOf, VALUES, type Pile } from '@shared/blackjack/cards';
import { countIsShown } from './count-shown';

const { unseen, canHide } = defineProps<{ unseen: Pile; canHide: boolean }>();

const shown = computed(() => countIsShown.value || !canHide);
const size = computed(() => Math.max(sizeOf(unseen), 1));
</script>

<template>
  <section class="plaque parted" :aria-label="t('blackjack.unseen.title')">
    <header>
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
    <ul v-if="shown">
      <li v-for="(value, at) in VALUES" :key="value" class="number">
        <span class="sr-only">
          {{ t('blackjack.unseen.count', { value: t(`blackjack.values.${value}`), count: unseen[at] }) }}
        </span>
        <span class="text-heading text-center" aria-hidden="true">{{ value === ACE ? 'A' : value }}</span>
        <span class="chips" aria-hidden="true">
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
  display: flex;
  align-items: center;
  justify-content: space-between;
  margin-right: calc(-1 * var(--space-2));
}

h2 {
  font-size: 1.05rem;
}

ul {
  display: grid;
  gap: 0.42rem;
  margin: var(--space-2) 0 var(--space-1);
  padding: 0;
  list-style: none;
}

li {
  display: grid;
  grid-template-columns: 1.4rem 1fr 1.5rem 3rem;
  align-items: center;
  gap: var(--space-2);
  font-size: var(--text-md);
  line-height: 1.25rem;
  text-align: right;
  white-space: nowrap;
}

.chips {
  display: grid;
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
