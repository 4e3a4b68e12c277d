<script setup lang="ts">
import IconHit from '~icons/game-icons/card-draw';
import IconDouble from '~icons/game-icons/two-coins';
import IconStay from '~icons/lucide/hand';
import IconSplit from '~icons/lucide/split';
import IconBest from '~icons/lucide/star';
import { t } from '@renderer/i18n';
import UiButton from '@renderer/ui/UiButton.vue';
import type { CasinoPlay } from '@shared/blackjack/casino/model';
import { playName } from './words';

/** Each play keeps its column, so that none slides under the pointer when another goes. D deals, so X doubles. */
const LOOKS = {
  hit: { icon: IconHit, hotkey: 'h', column: 2 },
  stay: { icon: IconStay, hotkey: 's', column: 3 },
  double: { icon: IconDouble, hotkey: 'x', column: 1 },
  split: { icon: IconSplit, hotkey: 'p', column: 4 },
};
const IN_ORDER = ['double', 'hit', 'stay', 'split'] as const;

defineProps<{
  plays: readonly string[];
  busy: boolean;
  best?: string;
  /** Words to put under each play. */
  notes?: Partial<Record<CasinoPlay, string>>;
}>();
defineEmits<{ play: [play: CasinoPlay] }>();
</script>

<template>
  <div class="play-buttons">
    <div
      v-for="play in IN_ORDER.filter((each) => plays.includes(each))"
      :key="play"
      :style="{ gridColumn: LOOKS[play].column }"
    >
      <UiButton
        :data-move="play"
        size="lg"
        :variant="play === best ? 'primary' : 'secondary'"
        :icon="play === best ? IconBest : LOOKS[play].icon"
        :hotkey="LOOKS[play].hotkey"
        :busy
        @click="$emit('play', play)"
      >
        {{ playName(play) }}
        <span v-if="play === best" class="sr-only">{{ t('blackjack.odds.best') }}</span>
      </UiButton>
      <p v-if="notes?.[play]">{{ notes[play] }}</p>
    </div>
  </div>
</template>

<style scoped>
.play-buttons {
  display: grid;
  grid-template-columns: repeat(4, minmax(0, 1fr));
  gap: var(--space-2);
  width: 42rem;
}

.play-buttons > div {
  display: grid;
  align-content: start;
  gap: 0.35rem;
}

.ui-button {
  gap: 0.35em;
  padding-inline: var(--space-1);
  font-size: min(1.08 * var(--text-lg), 1.3rem);
}

p {
  font: 600 var(--text-sm) / 1.2 var(--font-number);
  text-align: center;
  white-space: nowrap;
}
</style>
