<script setup lang="ts">
import { onMounted, ref } from 'vue';
import IconReset from '~icons/lucide/rotate-ccw';
import { t } from '@renderer/i18n';
import UiButton from '@renderer/ui/UiButton.vue';
import { LANES, type Lane } from '@shared/battle/content/card';
import { directionsOf } from '@shared/battle/effects/table-rules';
import type { BattleView } from '@shared/battle/rules/model';
import { under } from './samples';
import SparringLesson from './SparringLesson.vue';
import { hasTalents, useTableAtHand } from './table-at-hand';

const table = useTableAtHand();
// The sample has no reserve to call, so it takes every other rule.
const START = under(table?.setup.tableRules.filter((rule) => rule !== 'reserves') ?? []);
const points = ['turns', 'reach', 'wins', ...(hasTalents(table) ? ['talents'] : [])];

const attacker = ref<Lane | null>(null);

function meeting(view: BattleView, from: Lane, to: Lane): string {
  const legal = view.attacks.find((other) => other.from === from && other.to === to);
  if (!legal) return t('battle.field.outOfReach');
  const directions = directionsOf(from, to);
  return t('battle.help.attack.meets', {
    blade: t(`battle.directions.${directions.attack}`),
    attack: legal.attack,
    shield: t(`battle.directions.${directions.defend}`),
    defend: legal.defend,
  });
}

const targets = (view: BattleView): Lane[] => LANES.filter((_, at) => !view.rows.them?.[at].destroyed);

onMounted(() => (attacker.value = 'center'));
</script>

<template>
  <SparringLesson v-slot="{ view, told, reset }" v-model:attacker="attacker" :start="START" topic="attack" :points>
    <p>{{ told || t('battle.help.attack.try') }}</p>
    <dl v-if="attacker && targets(view).length > 0" class="grid items-baseline" data-testid="meetings">
      <template v-for="to in targets(view)" :key="to">
        <dt class="eyebrow">{{ t(`cards.lanes.${to}`) }}</dt>
        <dd>{{ meeting(view, attacker, to) }}</dd>
      </template>
    </dl>
    <UiButton size="sm" :icon="IconReset" :busy="!told" @click="reset">{{ t('battle.help.reset') }}</UiButton>
  </SparringLesson>
</template>

<style scoped>
dl {
  grid-template-columns: auto 1fr;
  gap: var(--space-1) var(--space-4);
}
</style>
