<script setup lang="ts">
import { computed } from 'vue';
import IconWorked from '~icons/lucide/sparkle';
import { t } from '@renderer/i18n';
import { FATES, type Prospect } from '@shared/battle/rules/prospects';
import { valueText } from '../../cards/effects/words';
import { comparison } from '../common/words';
import { FATE_ICONS, FATE_SIGNS } from './fates';

/** Under table rules or charms, a fate does not say which value is the greater. */
const { prospect, underTerms } = defineProps<{ prospect: Prospect; underTerms: boolean }>();

const values = computed(() => {
  const { attack, defend, fate } = prospect;
  if (defend !== null) return `${valueText(attack)} ${comparison(attack, defend)} ${valueText(defend)}`;
  return `${valueText(attack)} ${fate && !underTerms ? FATE_SIGNS[fate] : ':'} ?`;
});

/** One for each card that the target could be. */
const pips = computed(() => FATES.flatMap((fate) => prospect.defenders[fate].map(() => fate)));
</script>

<template>
  <div class="attack-chip" :data-fate="prospect.fate ?? 'unsure'">
    <span class="values number">{{ values }}</span>
    <span v-if="prospect.working" class="worked"><IconWorked /></span>
    <span v-if="prospect.fate" class="gist">
      <component :is="FATE_ICONS[prospect.fate]" />{{ t(`field.fates.${prospect.fate}`) }}
    </span>
    <template v-else>
      <span class="gist">
        <component :is="FATE_ICONS.win" />{{
          t('field.gist', { wins: prospect.defenders.win.length, all: pips.length })
        }}
      </span>
      <span class="pips"><i v-for="(fate, at) in pips" :key="at" :class="fate" /></span>
    </template>
  </div>
</template>

<style scoped>
/* Each fate has its own outline, fill, sign and word. */
.attack-chip {
  display: grid;
  place-content: center;
  justify-items: center;
  width: 4.15rem;
  height: 3.3rem;
  border: 0.12rem solid var(--line-strong);
  border-radius: 0.6rem;
  background: var(--surface-sunken);
  line-height: 1;
  white-space: nowrap;
}

[data-fate='win'] {
  border-color: #0b2a17;
  border-radius: 1.3rem;
  background: var(--good);
  color: #0b2a17;
}

[data-fate='dice'] {
  border: 0.16rem dotted var(--warn);
  color: var(--warn);
}

[data-fate='loss'] {
  border-color: var(--bad);
  border-style: dashed;
  border-radius: 0;
  background: #4a0f16;
  color: var(--bad);
}

.values {
  font-size: 1.2rem;
}

/* A rule or a charm has a part in it. Aiming shows which. */
.worked {
  position: absolute;
  top: -0.55rem;
  right: -0.15rem;
  display: grid;
  padding: 0.08rem;
  border: var(--hairline) solid var(--on-brass);
  border-radius: 50%;
  background: var(--brass-light);
  color: var(--on-brass);
}

.worked :deep(path) {
  fill: currentColor;
  stroke-width: 0;
}

.gist {
  display: flex;
  gap: 0.08rem;
  align-items: center;
  font: 700 1.04rem / 1 var(--font-number);
}

svg {
  width: 0.85rem;
  height: 0.85rem;
}

svg :deep(*) {
  stroke-width: 3;
}

.pips {
  display: flex;
  gap: 0.07rem;
  align-items: end;
  width: 3.4rem;
  height: 0.46rem;
  margin-top: 0.08rem;
  forced-color-adjust: none;
}

i {
  flex: 1;
}

.win {
  height: 100%;
  background: var(--good);
}

.dice {
  height: 60%;
  background: var(--warn);
}

.loss {
  height: 25%;
  background: var(--bad);
}
</style>
