<script setup lang="ts">
import { ref } from 'vue';
import { t } from '@renderer/i18n';
import UiButton from '@renderer/ui/UiButton.vue';
import type { BattleView } from '@shared/battle/rules/model';
import RuleBadge from '../../cards/effects/RuleBadge.vue';
import type { Shown } from '../../cards/effects/TermPlate.vue';
import TypeChain from '../../cards/effects/TypeChain.vue';
import { WHEEL } from '../../cards/effects/wheel';
import { describeWheel } from '../../cards/effects/words';
import TermsDialog from './TermsDialog.vue';

defineProps<{ view: BattleView; show: Shown; playable: boolean; arriving: boolean }>();

const isOpen = ref(false);
</script>

<template>
  <div class="rules-panel" :class="[`by-${show}`, { arriving }]" role="group" :aria-label="t('rules.title')">
    <UiButton class="title" variant="ghost" size="sm" :hotkey="playable ? 'l' : undefined" @click="isOpen = true">
      {{ t('rules.title') }}
    </UiButton>
    <div :key="show" class="badges">
      <RuleBadge v-for="(rule, at) in view.setup.tableRules" :key="rule" :rule :show :style="{ '--index': at }" />
    </div>
    <TypeChain
      v-if="view.setup.tableRules.includes('elements') && show !== 'picture'"
      :types="[...WHEEL, WHEEL[0]]"
      role="img"
      :aria-label="describeWheel()"
      :title="describeWheel()"
    />
    <TermsDialog v-model:open="isOpen" :view />
  </div>
</template>

<style scoped>
.rules-panel {
  /* The side of the table has no more room for larger text than this. */
  --name-size: min(var(--text-md), 1.05rem);
  --sentence-size: min(var(--text-xs), 0.9rem);
  display: grid;
  gap: 0.35rem;
  padding: 0 0.45rem 0.45rem;
  border: var(--hairline) solid var(--line);
  border-radius: var(--radius);
  background: var(--surface);
}

.title {
  justify-content: space-between;
  min-height: max(1.9rem, 24px);
  margin: 0 -0.45rem -0.25rem;
  padding-inline: 0.55rem;
  color: var(--accent);
  font-size: var(--text-xs);
  letter-spacing: 0.12em;
  text-transform: uppercase;
}

.badges {
  display: grid;
  gap: 0.4rem;
}

.by-sentence .rule-badge {
  align-items: start;
}

.by-name .badges {
  --picture: 1.9rem;
  --plate-gap: 0.3rem;
  --name-size: 0.92rem;
  grid-template-columns: auto auto;
  gap: 0.2rem;
}

.by-picture .badges {
  --picture: 2rem;
  display: flex;
  gap: 0.25rem;
}

.type-chain {
  justify-content: space-between;
  font-size: 0.95rem;
}

.arriving .rule-badge {
  animation: rise-in var(--smooth) calc(var(--index) * 100ms * var(--motion)) var(--ease) backwards;
}
</style>
