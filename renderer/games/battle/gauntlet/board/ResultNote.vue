<script setup lang="ts">
import { useCurrentElement } from '@vueuse/core';
import { computed } from 'vue';
import IconReview from '~icons/lucide/chart-line';
import { t } from '@renderer/i18n';
import UiButton from '@renderer/ui/UiButton.vue';
import type { Bout, RunView, Signpost } from '@shared/battle/gauntlet/model';
import { useFocusAt } from '../../board/common/use-focus';
import LifeRow from '../road/LifeRow.vue';
import NoteSlate from '../road/NoteSlate.vue';
import RewardMark from '../road/RewardMark.vue';
import { describeResult } from './narration';
import SpoilList from './SpoilList.vue';

/** What the battle on the table means for the run. */
const { view, bout, active } = defineProps<{
  view: RunView;
  bout: Bout;
  /** The coins that were held before it. */
  purse: number;
  arriving: boolean;
  playable: boolean;
  active: boolean;
  reviewPath?: string;
}>();
defineEmits<{ rise: [] }>();

const reward = computed(() => (view.road[bout.step].places[bout.way] as Signpost).reward);
const onward = computed(() => {
  if (view.lives === 0 || view.step === view.road.length) return 'toEnding';
  return bout.outcome === 'win' ? 'toReward' : 'toRoad';
});

// Within the note alone, since a card that is left on the field may still be marked as next.
useFocusAt(useCurrentElement<HTMLElement>(), () => (active ? 'result' : null));
</script>

<template>
  <div class="footing flex items-end">
    <NoteSlate class="result-note flex-1 min-w-0 text-center" data-testid="run-result">
      <LifeRow v-if="bout.outcome !== 'win'" :view :breaking="arriving && bout.outcome === 'loss'" />
      <p class="flex items-center justify-center gap-2">
        <RewardMark v-if="bout.outcome === 'win'" :reward />{{ describeResult(view) }}
      </p>
      <SpoilList v-if="view.spoils.length > 0" :view :purse :arriving />
      <template v-if="playable">
        <UiButton variant="primary" hotkey="c" :busy="!active" data-next @click="$emit('rise')">
          {{ t(`gauntlet.result.${onward}`) }}
        </UiButton>
        <UiButton v-if="reviewPath" variant="ghost" size="sm" :icon="IconReview" hotkey="v" :to="reviewPath">
          {{ t('play.review') }}
        </UiButton>
      </template>
    </NoteSlate>
  </div>
</template>

<style scoped>
/* Rich spoils rise over the list of clashes, so that the buttons stay on the table. */
.footing {
  position: relative;
  z-index: 1;
  height: 0;
}

.life-row {
  justify-self: center;
  font-size: 2rem;
}

p {
  font: 600 1.15rem / 1.2 var(--font-number);
}
</style>
