<script setup lang="ts">
import { computed } from 'vue';
import IconGift from '~icons/lucide/gift';
import IconOpen from '~icons/lucide/lock-open';
import { t } from '@renderer/i18n';
import { starsOf } from '@shared/battle/content/rivals';
import type { BattleView, Scored } from '@shared/battle/rules/model';
import { rivalName } from '../../cards/faces/card-text';
import StarRow from '../../cards/rivals/StarRow.vue';
import { giftIsNext } from './prizes';
import { climbAfter, describeGain } from './words';

const { view, scored } = defineProps<{ view: BattleView; scored: Scored; arriving: boolean }>();

const climb = computed(() => climbAfter(view, scored));
const gain = computed(() => describeGain(scored));
</script>

<template>
  <section class="star-panel" :class="{ arriving }" :aria-label="t('stars.title')">
    <div class="grid gap-1 justify-items-center">
      <StarRow :stars="starsOf(scored.after)" :from="arriving ? starsOf(scored.before) : undefined" />
      <h2 v-if="gain" class="late">{{ gain }}</h2>
    </div>
    <p class="late">
      <span class="eyebrow block">{{ climb.goal }}</span>
      {{ climb.need }}
    </p>
    <p v-if="scored.opened && !arriving" class="news text-accent font-semibold">
      <IconOpen aria-hidden="true" />{{ t('exchange.events.opened', { rival: rivalName(scored.opened) }) }}
    </p>
    <p v-if="view.phase === 'over' && giftIsNext(view)" class="news text-accent font-semibold">
      <IconGift aria-hidden="true" />{{ t('exchange.giftIsNext') }}
    </p>
  </section>
</template>

<style scoped>
.star-panel {
  display: grid;
  gap: var(--space-2);
  padding: var(--space-3);
  border: var(--hairline) solid var(--line-strong);
  border-radius: var(--radius);
  background: var(--surface);
  font-size: var(--text-sm);
  line-height: 1.25;
  text-align: center;
}

/* After a loss the stars are as they were, so they give way when the column is at its fullest. */
.star-panel:has(~ .home-comers ~ * .help-note) {
  display: none;
}

.star-row {
  font-size: 3rem;
}

.news svg {
  display: inline;
  margin-right: 0.35em;
  vertical-align: -0.2em;
}

.arriving .late {
  animation: fade-in var(--smooth) var(--slow) backwards;
}
</style>
