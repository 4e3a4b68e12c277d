<script setup lang="ts">
import { computed, ref } from 'vue';
import IconOut from '~icons/lucide/x';
import { t } from '@renderer/i18n';
import type { CharmId } from '@shared/battle/effects/charms';
import { suits } from '@shared/battle/gauntlet/builds';
import type { RunCard, RunLimits } from '@shared/battle/gauntlet/model';
import TableCard from '../../board/common/TableCard.vue';
import CharmPicture from '../../cards/effects/CharmPicture.vue';
import TermPlate from '../../cards/effects/TermPlate.vue';
import BattleCard from '../../cards/faces/BattleCard.vue';
import { spokenCard } from '../../cards/faces/card-text';
import { kinOf } from './kinship';
import { charmNames } from './words';

const { deck, charms, eyed, parting } = defineProps<{
  deck: readonly RunCard[];
  charms: readonly CharmId[];
  limits: RunLimits;
  /** What the player is looking at on offer. Whatever goes with it stands out. */
  eyed?: RunCard | CharmId | null;
  /** The kind of thing that may be chosen to make way. */
  parting?: 'card' | 'charm' | null;
  /** The card or charm that is arriving. */
  fresh?: string | null;
}>();
const leaving = defineModel<string | null>('leaving', { default: null });

const touched = ref<CharmId | null>(null);
const standingOut = computed(() => {
  // A charm that is given up under the pointer never reports the pointer's leaving.
  const subject = charms.find((charm) => charm === touched.value) ?? eyed;
  return subject ? kinOf(subject, { deck, charms }) : [];
});

const helpers = (card: RunCard): CharmId[] => charms.filter((charm) => suits(charm, card));

function labelOf(card: RunCard): string {
  const helped = helpers(card).length > 0 ? ` ${t('gauntlet.cues.suits', { charms: charmNames(helpers(card)) })}.` : '';
  return `${parting === 'card' ? `${t('gauntlet.offer.drop')} ` : ''}${spokenCard(card)}${helped}`;
}

function toggle(kind: 'card' | 'charm', id: string): void {
  if (parting === kind) leaving.value = leaving.value === id ? null : id;
}
</script>

<template>
  <div class="run-kit grid gap-4">
    <div role="group" :aria-label="t('gauntlet.kit.deck')">
      <p class="eyebrow">
        {{ t('gauntlet.kit.deck') }} <span class="muted">{{ deck.length }}/{{ limits.deck }}</span>
        <b v-if="parting === 'card'">{{ t(`gauntlet.kit.${deck.length < limits.deck ? 'mayDrop' : 'mustDrop'}`) }}</b>
      </p>
      <div class="cards">
        <TableCard
          v-for="card in deck"
          :key="card.id"
          :class="{ out: standingOut.includes(card.id), fresh: fresh === card.id }"
          :label="labelOf(card)"
          :playable="parting === 'card'"
          :disabled="false"
          :chosen="leaving === card.id"
          @click="toggle('card', card.id)"
        >
          <BattleCard :card decorative />
          <span class="helpers absolute grid"><CharmPicture v-for="charm in helpers(card)" :key="charm" :charm /></span>
          <IconOut v-if="leaving === card.id" class="struck absolute-center pointer-events-none text-bad" />
        </TableCard>
        <span v-for="gap in limits.deck - deck.length" :key="gap" class="gap" />
      </div>
    </div>
    <div role="group" :aria-label="t('gauntlet.kit.charms')">
      <p class="eyebrow">
        <b v-if="parting === 'charm'">{{ t('gauntlet.kit.mustReplace') }}</b>
        <template v-else>
          {{ t('gauntlet.kit.charms') }} <span class="muted">{{ charms.length }}/{{ limits.charms }}</span>
        </template>
      </p>
      <div class="charms">
        <span
          v-for="charm in charms"
          :key="charm"
          :class="{ out: standingOut.includes(charm), fresh: fresh === charm }"
        >
          <TermPlate
            :source="charm"
            :aria-pressed="parting === 'charm' ? leaving === charm : undefined"
            @click="toggle('charm', charm)"
            @pointerenter="touched = charm"
            @pointerleave="touched = null"
            @focus="touched = charm"
            @blur="touched = null"
          />
          <IconOut
            v-if="leaving === charm"
            class="struck absolute-center pointer-events-none text-bad"
            aria-hidden="true"
          />
        </span>
        <span v-for="gap in limits.charms - charms.length" :key="gap" class="gap" />
      </div>
    </div>
  </div>
</template>

<style scoped>
.run-kit {
  grid-template-columns: minmax(0, 1fr) 18.5rem;
}

[role='group'] {
  display: grid;
  grid-template-rows: auto 1fr;
  gap: 0.3rem;
}

.eyebrow {
  font-size: 0.85rem;
}

b {
  margin-left: var(--space-2);
  padding: 0 0.6em;
  border-radius: 1em;
  background: var(--brass);
  color: var(--on-brass);
  font-size: 0.95rem;
  line-height: 1;
  letter-spacing: 0.02em;
  text-transform: none;
}

.cards {
  display: grid;
  grid-template-columns: repeat(10, minmax(0, 1fr));
  gap: 0.3rem;
}

.charms {
  --picture: 3.1rem;
  --name-size: 0.95rem;
  --plate-gap: 0.2rem;
  display: grid;
  grid-template: 1fr 1fr / 1fr 1fr;
  gap: 0.3rem;

  > span {
    display: grid;
    border-radius: var(--radius);
    background: rgb(0 0 0 / 0.28);
  }
}

.cards > *,
.charms > * {
  position: relative;
  transition: transform var(--quick) var(--ease);
}

.gap {
  border: var(--hairline) dashed var(--line);
  border-radius: var(--radius-sm);
  background: rgb(0 0 0 / 0.16);
}

.cards .gap {
  aspect-ratio: 5 / 7;
}

.table-card {
  border-radius: var(--radius-sm);
  outline-offset: 0.1rem;
}

.out {
  box-shadow:
    0 0 0 0.16rem var(--brass-light),
    var(--glow);
  transform: translateY(-0.2rem);
}

.helpers {
  top: 24%;
  right: -0.2rem;
  width: 1.4rem;
}

.chosen .battle-card,
[aria-pressed='true'].term-plate {
  opacity: 0.45;
}

.struck {
  z-index: 2;
  font-size: 3.2rem;
}

.fresh {
  --start: translateY(-4rem) scale(1.5);
  animation: enter calc(520ms * var(--motion)) var(--ease-pop);
}
</style>
