<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@renderer/i18n';
import { FATES, type Defender, type Fate, type Prospect } from '@shared/battle/rules/prospects';
import TalentSign from '../../cards/faces/TalentSign.vue';
import { valueText } from '../../cards/effects/words';
import { talentsOf } from '../../cards/faces/card-look';
import { cardName } from '../../cards/faces/card-text';
import { FATE_COLOURS, FATE_ICONS } from './fates';

/** A `quiz` leaves the counting to the player. */
const { prospect, quiz } = defineProps<{ prospect: Prospect; quiz: boolean }>();

const groups = computed(() => {
  const all = FATES.map((fate) => ({ fate, defenders: prospect.defenders[fate] }));
  if (quiz) return [{ fate: null, defenders: all.flatMap(({ defenders }) => defenders) }];
  return all.filter(({ defenders }) => defenders.length > 0);
});
/** A charm can send unequal values to the dice. */
function countOf(fate: Fate, defenders: readonly Defender[]): string {
  const isNear = fate === 'dice' && defenders.some(({ defend, attack = prospect.attack }) => attack !== defend);
  return t(`field.counts.${isNear ? 'near' : fate}`, {}, defenders.length);
}

const tintOf = (fate: Fate | null): Record<string, string> => ({ '--fate': fate ? FATE_COLOURS[fate] : 'var(--info)' });
const lines = computed(() => groups.value.reduce((sum, { defenders }) => sum + 1 + defenders.length, 1));
</script>

<template>
  <span class="could-be absolute flex flex-col w-full rounded sunken nowrap" :style="{ '--lines': lines }">
    <span class="title text-center text-heading font-bold">{{ t('field.couldBe') }}</span>
    <span v-for="({ fate, defenders }, at) in groups" :key="at" :data-fate="fate" :style="tintOf(fate)">
      <span v-if="fate" class="line flex items-center count font-bold">
        <component :is="FATE_ICONS[fate]" />
        {{ countOf(fate, defenders) }}
      </span>
      <span v-for="{ card, defend, attack } in defenders" :key="card.id" class="line flex items-center defender">
        <template v-for="{ talent, count } in talentsOf(card)" :key="talent">
          <TalentSign class="flex-none" :talent /><template v-if="count > 1">×{{ count }}</template></template
        >
        <span class="name">{{ cardName(card.id) }}</span>
        <span v-if="attack !== undefined" class="blade font-bold">{{ valueText(attack) }}</span>
        <span class="shield flex-none text-center font-bold">{{ valueText(defend) }}</span>
      </span>
    </span>
  </span>
</template>

<style scoped>
/* It lies on the card's back. The longer the list, the closer its lines. */
.could-be {
  --line-height: clamp(0.92rem, 14.2rem / var(--lines), 1.5rem);
  top: 0;
  left: 0;
  min-width: fit-content;
  justify-content: space-evenly;
  min-height: 100%;
  padding: 0.2rem 0.4rem 0.2rem 0.85rem;
  border: 0.1rem solid var(--line-strong);
  color: var(--text);
  font: 600 calc(var(--line-height) * 0.12 + 0.72rem) / var(--line-height) var(--font-number);
}

.title {
  font-family: var(--font-display);
}

.line {
  gap: 0.2rem;
}

.count {
  box-shadow: inset 0 calc(-1 * var(--hairline)) var(--line);
  color: var(--fate);
}

svg {
  width: 0.9em;
  height: 0.9em;
}

.talent-sign {
  width: min(var(--line-height), 1.25rem);
  height: auto;
}

.name {
  margin-right: auto;
}

/* The player's blade, where it is not the chip's against this card. */
.blade {
  padding: 0 0.4rem 0 0.15rem;
  background: var(--parchment);
  color: var(--ink);
  line-height: calc(min(var(--line-height), 1.3rem) - 0.08rem);
  clip-path: polygon(0 0, 65% 0, 100% 50%, 65% 100%, 0 100%);
}

.shield {
  min-width: 1.15rem;
  border-radius: 0.12rem 0.12rem 0.6rem 0.6rem;
  background: var(--fate);
  color: var(--on-brass);
  line-height: calc(min(var(--line-height), 1.3rem) - 0.08rem);
}
</style>
