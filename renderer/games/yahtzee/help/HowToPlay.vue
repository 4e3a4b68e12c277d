<script setup lang="ts">
import { useTimeoutFn } from '@vueuse/core';
import { computed, ref } from 'vue';
import { sentences, t } from '@renderer/i18n';
import { tAt } from '@renderer/play/words';
import { motionScale } from '@renderer/ui/motion';
import { playSound } from '@renderer/ui/sound';
import type { GameUpdate } from '@shared/contract/play';
import { FACES, PLACES, REROLLS, type YahtzeeMove } from '@shared/yahtzee/model';
import { scoreDice } from '@shared/yahtzee/scoring';
import DiceTray from '../board/DiceTray.vue';
import ScorePlaque from '../board/ScorePlaque.vue';
import { ROLL_MS } from '../board/timing';
import TurnControls from '../board/TurnControls.vue';
import ScoringLab from './ScoringLab.vue';

const { game = null } = defineProps<{ game?: GameUpdate<'yahtzee'> | null }>();

/** At a table only its own mode, and elsewhere all of them. */
const modes = computed(() =>
  sentences(...['practice', 'duo'].map((mode) => (!game || game.mode === mode) && t(`yahtzee.help.${mode}`))),
);

// A turn for the reader to try.
const dice = ref([6, 2, 6, 3, 1]);
const kept = ref<readonly number[]>([0, 2]);
const rolling = ref<readonly number[]>([]);
/** Zero once the turn is over. */
const rerolls = ref(REROLLS);

const settled = computed(() => rolling.value.length === 0);
const scoring = computed(() => (settled.value ? scoreDice(dice.value, []) : null));
const caption = computed(() => {
  if (!settled.value) return t('yahtzee.prospect.rolling');
  return rerolls.value > 0 ? t('yahtzee.rollsLeft', {}, rerolls.value) : t('yahtzee.prospect.scored.me');
});
const settle = useTimeoutFn(
  () => (rolling.value = []),
  () => ROLL_MS * motionScale.value,
  { immediate: false },
);

/** These dice belong to no game, so they need no seed. */
function roll(places: readonly number[]): void {
  for (const place of places) dice.value[place] = FACES[Math.floor(Math.random() * FACES.length)];
  rolling.value = places;
  playSound('dice');
  settle.start();
}

function play(move: YahtzeeMove): void {
  if (move.type !== 'reroll') {
    kept.value = [];
    rerolls.value = REROLLS;
    roll(PLACES);
  } else if (move.places.length > 0) {
    rerolls.value--;
    roll(move.places);
  } else {
    rerolls.value = 0;
    playSound('score');
  }
}
</script>

<template>
  <div class="yahtzee-help grid">
    <div class="goal text-center col-span-full">
      <p class="flavour text-lg">{{ tAt(game ?? {}, 'yahtzee.help.goal') }}</p>
      <p v-if="modes" class="muted text-sm">{{ modes }}</p>
    </div>
    <section>
      <h2>{{ t('yahtzee.help.turn.title') }}</h2>
      <p>{{ t('yahtzee.help.turn.text') }}</p>
      <div class="trial-turn felt rimmed grid">
        <DiceTray v-model:kept="kept" :dice :rolling :choosable="settled && rerolls > 0" />
        <ScorePlaque :caption :scoring :dice role="status" />
        <TurnControls :prospect="rerolls > 0 ? scoring : null" :kept :busy="!settled" @move="play" />
      </div>
      <p class="flavour muted text-lg text-center">{{ t('yahtzee.help.turn.try') }}</p>
    </section>
    <section>
      <h2>{{ t('yahtzee.help.scoring.title') }}</h2>
      <p>{{ t('yahtzee.help.scoring.text') }}</p>
      <ScoringLab />
      <p class="flavour muted text-lg text-center">{{ t('yahtzee.help.lab.text') }}</p>
    </section>
  </div>
</template>

<style scoped>
.yahtzee-help {
  grid-template: repeat(5, auto) / repeat(2, minmax(0, 1fr));
  gap: var(--space-2) var(--space-5);
}

section {
  display: grid;
  grid-row: span 4;
  grid-template-rows: subgrid;
}

.goal {
  margin-bottom: var(--space-2);
}

.trial-turn {
  align-content: space-evenly;
  padding: var(--space-3) var(--space-4);
}

.dice-tray {
  justify-self: center;
  font-size: 3.7rem;
}
</style>
