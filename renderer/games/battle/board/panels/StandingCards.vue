<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@renderer/i18n';
import type { BattleView } from '@shared/battle/rules/model';
import { hasReserves } from '@shared/battle/rules/table';
import type { Side } from '@shared/core/terms';
import { waitingCards } from '../common/frozen-cards';

const { view, side } = defineProps<{ view: BattleView; side: Side }>();

const row = computed(() => view.rows[side] ?? []);
const waiting = computed(() => waitingCards(view, side).length);
const label = computed(() => {
  const count = row.value.filter(({ destroyed }) => !destroyed).length;
  const standing = t('battle.sides.standing', { count }, count);
  return hasReserves(view.setup) ? t('battle.sides.waiting', { standing, count: waiting.value }) : standing;
});
</script>

<template>
  <span class="standing-cards" role="img" :aria-label="label">
    <span v-for="({ destroyed }, index) in row" :key="index" :class="{ destroyed }" />
    <span v-for="at in waiting" :key="`waiting ${at}`" class="waiting" />
  </span>
</template>

<style scoped>
.standing-cards {
  display: inline-flex;
  gap: 0.25rem;
  forced-color-adjust: none;
}

.standing-cards > span {
  width: 0.8rem;
  height: 1.12rem;
  border: var(--hairline) solid var(--brass);
  border-radius: 0.15rem;
  background: var(--brass-fill);
}

.standing-cards > .waiting {
  align-self: end;
  width: 0.55rem;
  height: 0.77rem;
}

.standing-cards > .destroyed {
  border-style: dashed;
  background: none;
}
</style>
