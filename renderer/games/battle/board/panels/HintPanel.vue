<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@renderer/i18n';
import UiBadge from '@renderer/ui/UiBadge.vue';
import UiButton from '@renderer/ui/UiButton.vue';
import type { BattleView, Lineup } from '@shared/battle/rules/model';
import { cardName } from '../../cards/faces/card-text';
import { describeAssumption } from '../coach/words';
import { attackShare, bestLineup, callShare, lineupShare, type BattleAdvice } from '../common/hints';
import HintValue from '../common/HintValue.vue';
import { lineupOf, type Placing } from '../pick/placing';

const { advice, placing } = defineProps<{
  advice: BattleAdvice;
  view: BattleView;
  placing: Placing;
  active: boolean;
}>();
defineEmits<{ adopt: [lineup: Lineup] }>();

const lineup = computed(() => bestLineup(advice));
const moves = computed(() =>
  advice.choices.slice(0, 3).flatMap(({ move }) => {
    if (move.type === 'call') {
      const words = t('battle.hint.call', { card: cardName(move.card), lane: t(`battle.directions.${move.lane}`) });
      return [{ hint: callShare(advice, move.card, move.lane)!, words }];
    }
    if (move.type !== 'attack') return [];
    const [from, to] = [t(`cards.lanes.${move.from}`), t(`battle.directions.${move.to}`)];
    return [{ hint: attackShare(advice, move)!, words: t('battle.hint.attack', { from, to }) }];
  }),
);
const mine = computed(() => (lineupOf(placing) ? lineupShare(advice, placing) : null));
</script>

<template>
  <div class="hint-panel grid outlined-strong rounded text-xs" role="group" :aria-label="t('battle.hint.title')">
    <div class="line">
      <h2 class="eyebrow">{{ t('battle.hint.title') }}</h2>
      <UiBadge tone="info">{{ t(advice.exact ? 'common.exact' : 'common.estimate') }}</UiBadge>
    </div>
    <p class="muted">{{ t('battle.hint.meaning') }}</p>
    <p v-if="active" class="muted">{{ describeAssumption(view, advice.exact) }}</p>
    <p v-for="{ hint, words } in moves" :key="words" class="line">{{ words }} <HintValue :hint /></p>
    <template v-if="lineup">
      <p class="line">
        {{ t('battle.hint.bestLineup') }} <HintValue :hint="{ share: advice.choices[0].share, best: true }" />
      </p>
      <p v-if="mine" class="line">{{ t('battle.hint.yourLineup') }} <HintValue :hint="mine" /></p>
      <UiButton v-if="active" size="sm" hotkey="b" @click="$emit('adopt', lineup)">{{
        t('battle.hint.adopt')
      }}</UiButton>
    </template>
  </div>
</template>

<style scoped>
.hint-panel {
  gap: 0.35rem;
  padding: var(--space-2) var(--space-3);
  background: var(--surface);
  line-height: 1.3;
}

.line {
  display: flex;
  gap: var(--space-2);
  align-items: center;
  justify-content: space-between;
}
</style>
