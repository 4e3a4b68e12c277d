<script setup lang="ts">
import { computed } from 'vue';
import IconFlag from '~icons/lucide/flag';
import { t } from '@renderer/i18n';
import { playerName, tAt } from '@renderer/play/words';
import { confirm } from '@renderer/ui/confirm';
import UiButton from '@renderer/ui/UiButton.vue';
import { MIN_COLLECTION } from '@shared/battle/content/card';
import type { BattleView, ShownBattleEvent } from '@shared/battle/rules/model';
import type { Mode } from '@shared/core/terms';
import { hasReserves } from '../common/frozen-cards';
import SideMedal from '../common/SideMedal.vue';
import CharmRing from './CharmRing.vue';
import StandingCards from './StandingCards.vue';

const { view, mode } = defineProps<{
  view: BattleView;
  event: ShownBattleEvent | null;
  mode?: Mode;
  canConcede: boolean;
  active: boolean;
}>();
const emit = defineEmits<{ concede: [] }>();

const stakes = computed(() => {
  // Only the Gauntlet's battles list charms.
  if (view.setup.charms) return 'life';
  if (!view.setup.stakes) return 'none';
  if (view.setup.stakes.owned.length <= MIN_COLLECTION) return 'safe';
  return hasReserves(view) ? 'hand' : 'placed';
});

async function concede(): Promise<void> {
  const risk = stakes.value === 'placed' && !view.rows.me ? 'hand' : stakes.value;
  const text = tAt(view, `battle.concede.${mode === 'daily' ? mode : risk}`);
  const action = t('battle.concede.action');
  if (await confirm({ title: tAt(view, 'battle.concede.title'), text, action, danger: true })) emit('concede');
}
</script>

<template>
  <div class="player-panel grid gap-2 justify-items-center text-center wrap-anywhere">
    <CharmRing :view side="me" :event
      ><SideMedal :view side="me" class="portrait" :class="{ 'on-turn': view.turn === 'me' }"
    /></CharmRing>
    <div class="flex gap-3 items-center">
      <h2>{{ view.duo ? playerName(view.duo, 'me') : t('common.sides.me') }}</h2>
      <StandingCards v-if="view.rows.me" :view side="me" />
    </div>
    <template v-if="!view.outcome">
      <p class="text-xs text-balance muted">{{ t(`battle.stakes.${stakes}`) }}</p>
      <UiButton
        v-if="canConcede"
        variant="ghost"
        size="sm"
        :icon="IconFlag"
        hotkey="x"
        :busy="!active"
        @click="concede"
      >
        {{ t('battle.concede.action') }}
      </UiButton>
    </template>
  </div>
</template>

<style scoped>
.player-panel {
  padding-bottom: var(--space-1);
}

.portrait {
  width: calc(5rem - (var(--text-scale) - 1) * 7rem);
  transition: scale var(--smooth) var(--ease-pop);
}

.on-turn {
  box-shadow: var(--glow);
  scale: 1.1;
}
</style>
