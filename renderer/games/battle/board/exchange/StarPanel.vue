<script setup lang="ts">
import { computed } from 'vue';
import IconGift from '~icons/lucide/gift';
import IconOpen from '~icons/lucide/lock-open';
import { t } from '@renderer/i18n';
import { starsOf } from '@shared/battle/content/rivals';
import type { BattleView } from '@shared/battle/rules/model';
import { rivalName } from '../../cards/faces/card-text';
import StarRow from '../../cards/rivals/StarRow.vue';
import { giftIsNext } from './prizes';
import { climbAfter, describeGain } from './words';

const { view } = defineProps<{ view: BattleView; arriving: boolean }>();

const scored = computed(() => view.exchange.scored!);
const climb = computed(() => climbAfter(view, scored.value));
const gain = computed(() => describeGain(scored.value));
</script>

<template>
  <section class="star-panel grid gap-2 outlined-strong rounded" :class="{ arriving }" :aria-label="t('stars.title')">
    <div class="grid gap-1 justify-items-center">
      <StarRow :stars="starsOf(scored.after)" :from="arriving ? starsOf(scored.before) : undefined" />
      <h2 v-if="gain && view.phase !== 'over'" class="late">{{ gain }}</h2>
    </div>
    <p v-if="view.phase === 'over' && giftIsNext(view)" class="news text-accent font-semibold">
      <IconGift aria-hidden="true" />{{ t('exchange.giftIsNext') }}
    </p>
    <p v-else-if="view.phase === 'over'" class="late">
      <span class="eyebrow block">{{ climb.goal }}</span>
      {{ climb.need }}
    </p>
    <p v-if="scored.opened && !arriving && view.phase !== 'over'" class="news text-accent font-semibold">
      <IconOpen aria-hidden="true" />{{ t('exchange.events.opened', { rival: rivalName(scored.opened) }) }}
    </p>
  </section>
</template>

<style scoped>
.star-panel {
  padding: var(--space-3);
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
  animation: fade-in var(--smooth) var(--smooth) backwards;
}
</style>
