<script setup lang="ts">
import { computed, onMounted, ref } from 'vue';
import IconReset from '~icons/lucide/rotate-ccw';
import { t } from '@renderer/i18n';
import UiButton from '@renderer/ui/UiButton.vue';
import { LANES, type Lane } from '@shared/battle/content/card';
import { directionsOf } from '@shared/battle/effects/table-rules';
import { describeClash } from '../../board/common/words';
import LessonPage from './LessonPage.vue';
import { sampleTable } from './samples';
import SparringTable from './SparringTable.vue';
import { useSparring } from './use-sparring';

const sparring = useSparring(
  sampleTable(['squall-harpy', 'forge-hound', 'lantern-angler'], ['pale-spectre', 'jasper-scarab', 'russet-fox']),
);
const { view, last, reset } = sparring;
const attacker = ref<Lane | null>(null);

function meeting(from: Lane, to: Lane): string {
  const legal = view.value.attacks.find((other) => other.from === from && other.to === to);
  if (!legal) return t('battle.field.outOfReach');
  const directions = directionsOf(from, to);
  return t('battle.help.attack.meets', {
    blade: t(`battle.directions.${directions.attack}`),
    attack: legal.attack,
    shield: t(`battle.directions.${directions.defend}`),
    defend: legal.defend,
  });
}

const meetings = computed(() => {
  const from = attacker.value;
  const standing = LANES.filter((_, at) => !view.value.rows.them?.[at].destroyed);
  return from ? standing.map((to) => ({ to, text: meeting(from, to) })) : [];
});

onMounted(() => (attacker.value = 'center'));
</script>

<template>
  <LessonPage topic="attack" :points="['turns', 'reach', 'wins']">
    <template #table>
      <SparringTable v-model:attacker="attacker" :sparring />
    </template>
    <p>{{ last ? describeClash(last, view) : t('battle.help.attack.try') }}</p>
    <dl v-if="meetings.length > 0" data-testid="meetings">
      <template v-for="{ to, text } in meetings" :key="to">
        <dt class="eyebrow">{{ t(`cards.lanes.${to}`) }}</dt>
        <dd>{{ text }}</dd>
      </template>
    </dl>
    <UiButton size="sm" :icon="IconReset" :busy="!last" @click="reset">{{ t('battle.help.reset') }}</UiButton>
  </LessonPage>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: auto 1fr;
  gap: var(--space-1) var(--space-4);
  align-items: baseline;
}
</style>
