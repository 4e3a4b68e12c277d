<script setup lang="ts">
import { computed, ref } from 'vue';
import { t } from '@renderer/i18n';
import DieFace from '@renderer/ui/dice/DieFace.vue';
import { playSound } from '@renderer/ui/sound';
import UiButton from '@renderer/ui/UiButton.vue';
import { CATEGORIES, FACES, type Category } from '@shared/yahtzee/model';
import { scoreDice } from '@shared/yahtzee/scoring';
import CategoryDice from '../board/CategoryDice.vue';
import ScorePlaque from '../board/ScorePlaque.vue';
import { describeCategory } from '../board/words';

interface Example {
  readonly dice: readonly number[];
  readonly used: readonly Category[];
}

const EXAMPLES: Readonly<Record<string, Example>> = {
  twoPairs: { dice: [3, 3, 6, 6, 1], used: [] },
  threeAndTwo: { dice: [4, 4, 4, 5, 5], used: [] },
  neverSmaller: { dice: [4, 4, 4, 5, 5], used: ['three'] },
  lost: { dice: [4, 4, 4, 5, 5], used: ['three', 'mess'] },
};

const dice = ref([...EXAMPLES.twoPairs.dice]);
const used = ref<Category[]>([]);
const scoring = computed(() => scoreDice(dice.value, used.value));

function turn(place: number): void {
  playSound('hold');
  dice.value[place] = (dice.value[place] % FACES.length) + 1;
}

function show(example: Example): void {
  dice.value = [...example.dice];
  used.value = [...example.used];
}
</script>

<template>
  <div class="scoring-lab felt rimmed grid gap-2">
    <div class="flex justify-center gap-3">
      <button
        v-for="(face, place) in dice"
        :key="place"
        type="button"
        class="die bare-button flex"
        :class="{ 'is-counted': scoring.counted.includes(place) }"
        :aria-label="t('yahtzee.help.lab.turnDie', { place: place + 1, face })"
        @click="turn(place)"
      >
        <DieFace :face />
      </button>
    </div>
    <ScorePlaque :caption="t('yahtzee.prospect.now')" :scoring :dice role="status" />
    <fieldset class="flex flex-wrap justify-center">
      <legend class="eyebrow w-full text-center">{{ t('yahtzee.help.lab.used') }}</legend>
      <label v-for="category in CATEGORIES" :key="category" class="outlined grid justify-items-center gap-1 rounded">
        <span class="flex items-center gap-1">
          <input v-model="used" type="checkbox" :value="category" />{{ describeCategory(category) }}
        </span>
        <CategoryDice :category />
      </label>
    </fieldset>
    <fieldset class="flex flex-wrap justify-center">
      <legend class="eyebrow w-full text-center">{{ t('yahtzee.help.lab.examples') }}</legend>
      <UiButton v-for="(example, name) in EXAMPLES" :key="name" size="sm" @click="show(example)">
        {{ t(`yahtzee.help.lab.${name}`) }}
      </UiButton>
    </fieldset>
  </div>
</template>

<style scoped>
.scoring-lab {
  align-content: space-evenly;
  padding: var(--space-4) var(--space-3);
}

.die {
  padding-bottom: 0.6rem;
  border-bottom: 0.2rem solid var(--brass);
  font-size: 3.4rem;
  cursor: pointer;

  &:not(.is-counted) {
    margin-bottom: 0.2rem;
    border: 0;
  }
}

fieldset {
  gap: 0.35rem;
  margin: 0;
  padding: 0;
  border: 0;
}

legend {
  margin-bottom: var(--space-1);
}

label {
  padding: 0.4rem 0.5rem 0.55rem;
  background: rgb(0 0 0 / 0.25);
  font: 600 var(--text-sm) var(--font-number);
  cursor: pointer;

  .category-dice {
    font-size: 0.9rem;
  }

  &:has(:checked) {
    text-decoration: line-through;
  }
}

input {
  width: 1rem;
  height: 1rem;
  margin: 0;
  accent-color: var(--brass);
}
</style>
