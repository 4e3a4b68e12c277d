<script setup lang="ts">
import { computed } from 'vue';
import IconFlag from '~icons/lucide/flag';
import { t } from '@renderer/i18n';
import { playerName, tAt } from '@renderer/play/words';
import { confirm } from '@renderer/ui/confirm';
import UiButton from '@renderer/ui/UiButton.vue';
import { livesAtStake } from '@shared/battle/gauntlet/deck';
import { isSafe, riskOf } from '@shared/battle/rules/exchange';
import type { BattleView, ShownBattleEvent } from '@shared/battle/rules/model';
import type { Mode } from '@shared/core/terms';
import SideMedal from '../common/SideMedal.vue';
import CharmRing from './CharmRing.vue';

const { view, mode } = defineProps<{
  view: BattleView;
  event: ShownBattleEvent | null;
  /** In play only: a puzzle or a replay has nothing at stake. */
  mode?: Mode;
  canConcede: boolean;
  active: boolean;
}>();
const emit = defineEmits<{ concede: [] }>();

const risk = computed(() => riskOf(view, mode));
const lives = computed(() => livesAtStake(view.setup.charms?.me));
const stakes = computed(() => t(`battle.stakes.${risk.value}`, { count: lives.value }, lives.value));

async function concede(): Promise<void> {
  // To concede before placing is to risk the whole hand.
  const cost = risk.value === 'placed' && !view.rows.me ? 'hand' : risk.value;
  const blanks = { stakes: stakes.value, lives: t('battle.concede.lives', { count: lives.value }, lives.value) };
  const text = tAt(view, `battle.concede.${isSafe(cost) ? 'safe' : cost}`, blanks);
  const action = t('battle.concede.action');
  if (await confirm({ title: tAt(view, 'battle.concede.title'), text, action, danger: true })) emit('concede');
}
</script>

<template>
  <div class="player-panel grid gap-2 justify-items-center text-center wrap-anywhere">
    <CharmRing :view side="me" :event
      ><SideMedal :view side="me" class="portrait" :class="{ 'on-turn': view.turn === 'me' }"
    /></CharmRing>
    <h2 :class="{ 'sr-only': !view.duo }">{{ view.duo ? playerName(view.duo, 'me') : t('common.sides.me') }}</h2>
    <template v-if="!view.outcome">
      <p v-if="mode" :class="{ 'sr-only': view.rows.me }" class="text-xs text-balance muted">{{ stakes }}</p>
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
