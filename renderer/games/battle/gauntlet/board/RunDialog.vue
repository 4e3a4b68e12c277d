<script setup lang="ts">
import IconFlag from '~icons/lucide/flag';
import { t } from '@renderer/i18n';
import UiButton from '@renderer/ui/UiButton.vue';
import UiDialog from '@renderer/ui/UiDialog.vue';
import type { RunView } from '@shared/battle/gauntlet/model';
import { rivalName } from '../../cards/faces/card-text';
import ChampionNote from '../road/ChampionNote.vue';
import RoadCloth from '../road/RoadCloth.vue';
import RoadMap from '../road/RoadMap.vue';
import RunKit from '../road/RunKit.vue';
import { championsOf, describeHardships, rankName } from '../road/words';
import { describeStanding } from './narration';

defineProps<{ view: RunView; active: boolean }>();
defineEmits<{ close: []; abandon: [] }>();
</script>

<template>
  <UiDialog
    open
    size="xl"
    :title="t('gauntlet.overview.title', { rank: rankName(view.rank) })"
    :description="[describeStanding(view), ...describeHardships(view)].join(' ')"
    @update:open="$emit('close')"
  >
    <RoadCloth class="overview grid gap-2 p-3" :rank="view.rank" wordy>
      <div v-for="act in new Set(view.road.map((step) => step.act))" :key="act" class="act grid items-center gap-2">
        <RoadMap :view :act />
        <div class="grid gap-1">
          <template v-for="champion in championsOf(view, act)" :key="champion.rivalId">
            <h3>{{ rivalName(champion.rivalId) }}</h3>
            <ChampionNote :champion show="sentence" />
          </template>
        </div>
      </div>
      <RunKit :deck="view.deck" :charms="view.charms" :coins="view.coins" :limits="view.limits" focusable />
    </RoadCloth>
    <template #actions>
      <UiButton
        v-if="!view.record.cleared && view.phase !== 'over'"
        variant="ghost"
        :icon="IconFlag"
        :busy="!active"
        @click="$emit('abandon')"
      >
        {{ t('gauntlet.abandon.action') }}
      </UiButton>
      <UiButton variant="primary" hotkey="r" data-autofocus @click="$emit('close')">
        {{ t('common.continue') }}
      </UiButton>
    </template>
  </UiDialog>
</template>

<style scoped>
.act {
  --name-size: 1rem;
  --sentence-size: 0.9rem;
  grid-template-columns: minmax(0, 1fr) 31rem;
}

h3 {
  font-size: 1.05rem;
}
</style>
