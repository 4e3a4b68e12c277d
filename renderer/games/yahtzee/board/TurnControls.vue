<script setup lang="ts">
import { computed } from 'vue';
import IconRoll from '~icons/game-icons/rolling-dices';
import IconScore from '~icons/lucide/pencil-line';
import { t } from '@renderer/i18n';
import UiButton from '@renderer/ui/UiButton.vue';
import type { Advice } from '@shared/core/brain';
import type { Scoring, YahtzeeMove } from '@shared/yahtzee/model';
import type { YahtzeeGame } from '@shared/yahtzee/rules';
import { otherPlaces } from '@shared/yahtzee/scoring';
import { describeShare } from './words';

const { prospect, kept, advice } = defineProps<{
  /** Null before the player's first roll. */
  prospect: Scoring | null;
  kept: readonly number[];
  busy: boolean;
  advice?: Advice<YahtzeeGame> | null;
}>();
const emit = defineEmits<{ move: [move: YahtzeeMove] }>();

const places = computed(() => otherPlaces(kept));
const allKept = computed(() => prospect !== null && places.value.length === 0);
const scoreLabel = computed(() => {
  if (!prospect) return t('yahtzee.controls.stand');
  return prospect.category ? t('yahtzee.controls.score', { n: prospect.points }) : t('yahtzee.controls.loseTurn');
});

function shareText(rolled: readonly number[]): string {
  const choice = advice?.choices.find(({ move }) => move.type === 'reroll' && move.places.join() === rolled.join());
  return choice && prospect ? describeShare(choice.share) : '';
}
</script>

<template>
  <div class="grid grid-cols-2 gap-3" role="group" :aria-label="t('yahtzee.controls.label')">
    <UiButton
      data-roll
      :variant="busy || allKept ? 'secondary' : 'primary'"
      size="lg"
      hotkey="r"
      :icon="IconRoll"
      :busy="busy || allKept"
      silent
      @click="emit('move', prospect ? { type: 'reroll', places } : { type: 'roll' })"
    >
      {{ prospect ? t('yahtzee.controls.reroll', {}, places.length) : t('yahtzee.controls.roll') }}
      <span v-if="!allKept && shareText(places)" class="share absolute sunken">{{ shareText(places) }}</span>
    </UiButton>
    <UiButton
      :variant="allKept ? 'primary' : 'secondary'"
      size="lg"
      hotkey="s"
      :icon="IconScore"
      :busy="busy || !prospect"
      silent
      @click="emit('move', { type: 'reroll', places: [] })"
    >
      {{ scoreLabel }}
      <span v-if="shareText([])" class="share absolute sunken">{{ shareText([]) }}</span>
    </UiButton>
  </div>
</template>

<style scoped>
.ui-button {
  min-width: 0;
  padding-inline: var(--space-2);
}

/* Hangs over the button's edge, so that a hint moves nothing. */
.share {
  top: -0.8rem;
  right: 0.8rem;
  padding: 0.1rem 0.5rem;
  border: var(--hairline) solid var(--brass);
  border-radius: 1rem;
  color: var(--brass-light);
  font-size: 1rem;
}
</style>
