<script setup lang="ts">
import { computed } from 'vue';
import IconHit from '~icons/game-icons/card-draw';
import IconStay from '~icons/lucide/hand';
import IconBest from '~icons/lucide/star';
import { t } from '@renderer/i18n';
import { formatPercent } from '@renderer/i18n/format';
import UiButton from '@renderer/ui/UiButton.vue';
import type { Play } from '@shared/blackjack/model';
import type { BlackjackGame } from '@shared/blackjack/rules';
import type { Advice } from '@shared/core/brain';

const LOOKS = { hit: { icon: IconHit, hotkey: 'h' }, stay: { icon: IconStay, hotkey: 's' } };

const { play, advice } = defineProps<{ play: Play; advice: Advice<BlackjackGame> | null; busy: boolean }>();
defineEmits<{ click: [] }>();

const share = computed(() => advice?.choices.find(({ move }) => move.type === play)?.share);
const isBest = computed(() => advice?.choices[0].move.type === play);
</script>

<template>
  <div class="play-button">
    <UiButton
      :data-move="play"
      size="lg"
      :variant="isBest ? 'primary' : 'secondary'"
      :icon="isBest ? IconBest : LOOKS[play].icon"
      :hotkey="LOOKS[play].hotkey"
      :busy
      @click="$emit('click')"
    >
      {{ t(`blackjack.moves.${play}`) }}
      <span v-if="share !== undefined" class="worth number">{{ formatPercent(share) }}</span>
      <span v-if="isBest" class="sr-only">{{ t('blackjack.odds.best') }}</span>
    </UiButton>
    <p v-if="advice">
      {{
        play === 'hit'
          ? t('blackjack.odds.bust', { bust: formatPercent(advice.insight.bust) })
          : t('blackjack.odds.scale')
      }}
    </p>
  </div>
</template>

<style scoped>
.play-button {
  display: grid;
  align-content: start;
  gap: 0.35rem;
  min-width: 14rem;
}

.worth {
  margin-left: var(--space-1);
  padding: 0 0.35em;
  border-radius: var(--radius-sm);
  background: var(--surface-sunken);
  color: var(--text);
}

p {
  font: 600 var(--text-sm) / 1.2 var(--font-number);
  text-align: center;
  white-space: nowrap;
}
</style>
