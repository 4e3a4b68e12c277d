<script setup lang="ts">
import { t } from '@renderer/i18n';
import { tAt } from '@renderer/play/words';
import { isFirstBattle } from '@shared/battle/campaign/setups';
import { livesAtStake } from '@shared/battle/gauntlet/deck';
import { isHouseBattle, riskOf } from '@shared/battle/rules/exchange';
import type { BattleView } from '@shared/battle/rules/model';
import { SIDES, type Mode } from '@shared/core/terms';
import TermPlate from '../../cards/effects/TermPlate.vue';
import { foeName } from '../../cards/faces/card-text';

const { view, mode } = defineProps<{ view: BattleView; mode: Mode }>();

const lives = livesAtStake(view.setup.charms?.me);

function wayOf({ setup }: BattleView): string {
  if (setup.charms) return 'gauntlet';
  if (isFirstBattle(setup)) return 'first';
  if (isHouseBattle(setup)) return 'house';
  return setup.stakes ? 'stakes' : mode;
}
</script>

<template>
  <div class="table-page grid gap-3 content-start">
    <h2 class="text-xl">{{ t(`battle.help.ways.${wayOf(view)}.title`) }}</h2>
    <p>{{ t(`battle.help.ways.${wayOf(view)}.text`) }}</p>
    <p>
      {{
        tAt(view, 'battle.help.table.against', { rival: foeName(view), level: t(`common.levels.${view.setup.level}`) })
      }}
      {{ t('battle.help.table.goal') }}
      <strong>{{ t(`battle.stakes.${riskOf(view, mode)}`, { count: lives }, lives) }}</strong>
    </p>
    <p v-if="view.setup.tableRules.length === 0">{{ t('battle.help.table.classic') }}</p>
    <div class="grid grid-cols-2 gap-3">
      <TermPlate v-for="rule in view.setup.tableRules" :key="rule" :source="rule" show="sentence" />
      <template v-for="holder in SIDES" :key="holder">
        <TermPlate v-for="charm in view.setup.charms?.[holder]" :key="charm" :source="charm" :holder show="sentence" />
      </template>
    </div>
  </div>
</template>

<style scoped>
/* About as tall as the other pages, so that the dialog's tabs stay under the pointer. */
.table-page {
  min-height: 28rem;
}
</style>
