<script setup lang="ts">
import { computed, ref, useId } from 'vue';
import { t } from '@renderer/i18n';
import type { CatalogCard } from '@shared/battle/content/card';
import { FULL_DECK } from '@shared/battle/content/catalog';
import { TALENT_IDS, type Talent } from '@shared/battle/effects/talents';
import TalentSign from '../../cards/faces/TalentSign.vue';
import { talentName, talentSentence } from '../../cards/effects/words';
import BattleCard from '../../cards/faces/BattleCard.vue';
import TypeIcon from '../../cards/faces/TypeIcon.vue';
import { keyAt, useTableAtHand } from './table-at-hand';

const holderOf = (talent: Talent): CatalogCard | undefined => FULL_DECK.find(({ talents }) => talents.includes(talent));
/** One that no card is printed with has no type. */
const BY_TYPE = Map.groupBy(TALENT_IDS, (talent) => holderOf(talent)?.type);

const marksKey = keyAt(useTableAtHand(), 'rules.lessons.talents.detail');
const name = useId();
const chosen = ref(TALENT_IDS[0]);
const holder = computed(() => holderOf(chosen.value));
</script>

<template>
  <div class="talents-page grid gap-6">
    <div class="types grid gap-2 items-center" role="radiogroup" :aria-label="t('battle.help.talents.tab')">
      <template v-for="[type, talents] in BY_TYPE" :key="type">
        <p class="type eyebrow flex items-center gap-2">
          <template v-if="type"><TypeIcon :type />{{ t(`cards.types.${type}`) }}</template>
        </p>
        <label
          v-for="talent in talents"
          :key="talent"
          class="flex items-center gap-2 outlined rounded sunken"
          @pointermove="chosen = talent"
        >
          <input v-model="chosen" class="sr-only" type="radio" :name :value="talent" />
          <TalentSign class="flex-none" :talent />{{ talentName(talent) }}
          <span class="sr-only">{{ talentSentence(talent) }}</span>
        </label>
      </template>
    </div>
    <div class="flex flex-col gap-3 justify-between">
      <div class="shown grid gap-2" aria-hidden="true" data-testid="talent">
        <BattleCard v-if="holder" class="shadow-md" :card="holder.id" />
        <h2 class="text-xl">{{ talentName(chosen) }}</h2>
        <p>{{ talentSentence(chosen) }}</p>
      </div>
      <p class="muted text-sm">{{ t(marksKey) }} {{ t('battle.help.talents.enters') }}</p>
    </div>
  </div>
</template>

<style scoped>
.talents-page {
  grid-template-columns: minmax(0, 1fr) 24rem;
  min-height: 31rem;
}

.types {
  grid-template-columns: auto repeat(3, minmax(0, 1fr));
}

.type {
  grid-column: 1;
  padding-right: var(--space-2);
}

label {
  position: relative;
  padding: var(--space-2);
  font-weight: 600;
}

label:has(:checked) {
  outline: 0.15rem solid var(--brass);
  background: var(--surface-raised);
}

label:has(:focus-visible) {
  outline: 0.2rem solid var(--focus);
}

.talent-sign {
  width: 3rem;
}

.shown > .battle-card {
  width: 11rem;
}
</style>
