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
const PLAYS = [
  { play: 'double', icon: IconDouble, hotkey: 'x', column: 1 },
  { play: 'hit', icon: IconHit, hotkey: 'h', column: 2 },
  { play: 'stay', icon: IconStay, hotkey: 's', column: 3 },
  { play: 'split', icon: IconSplit, hotkey: 'p', column: 4 },
] as const;

defineProps<{
  plays: readonly string[];
  /** For a table that has only Hit and Stay. */
  wide?: boolean;
  busy?: boolean;
  best?: string;
  /** Words to put on each play, and under it. */
  worths?: Partial<Record<string, string>>;
  notes?: Partial<Record<string, string>>;
}>();
defineEmits<{ play: [play: CasinoPlay] }>();
</script>

<template>
  <div class="play-buttons grid" :class="wide ? 'wide gap-4' : 'narrow gap-2'">
    <div
      v-for="{ play, icon, hotkey, column } in PLAYS.filter(({ play }) => plays.includes(play))"
      :key="play"
      class="play grid content-start"
      :style="{ gridColumn: wide ? 'auto' : column }"
    >
      <UiButton
        :data-move="play"
        size="lg"
        :variant="play === best ? 'primary' : 'secondary'"
        :icon="play === best ? IconBest : icon"
        :hotkey
        :busy
        @click="$emit('play', play)"
      >
        {{ playName(play) }}
        <span v-if="worths?.[play]" class="worth number sunken">{{ worths[play] }}</span>
        <span v-if="play === best" class="sr-only">{{ t('blackjack.odds.best') }}</span>
      </UiButton>
      <p v-if="notes?.[play]" class="small-print text-center nowrap">{{ notes[play] }}</p>
    </div>
  </div>
</template>

<style scoped>
.play {
  gap: 0.35rem;
}

.wide {
  grid-template-columns: 1fr 1fr;

  .play {
    min-width: 14rem;
  }
}

.narrow {
  grid-template-columns: repeat(4, minmax(0, 1fr));
  width: 42rem;

  .ui-button {
    gap: 0.35em;
    padding-inline: var(--space-1);
    font-size: min(1.08 * var(--text-lg), 1.3rem);
  }
}

.worth {
  margin-left: var(--space-1);
  padding: 0 0.35em;
  border-radius: var(--radius-sm);
  color: var(--text);
}
</style>
