<script setup lang="ts">
import { computed, ref } from 'vue';
import IconOut from '~icons/lucide/x';
import { t } from '@renderer/i18n';
import type { CharmId } from '@shared/battle/effects/charms';
import { suits } from '@shared/battle/gauntlet/builds';
import { cardAmong, dressed, valueAt } from '@shared/battle/gauntlet/deck';
import { VALUE_PLACES } from '@shared/battle/gauntlet/limits';
import type { RunCard, RunLimits } from '@shared/battle/gauntlet/model';
import TableCard from '../../board/common/TableCard.vue';
import CharmPicture from '../../cards/effects/CharmPicture.vue';
import TermPlate from '../../cards/effects/TermPlate.vue';
import BattleCard from '../../cards/faces/BattleCard.vue';
import { spokenCard } from '../../cards/faces/card-text';
import { kinOf, type Party } from './kinship';
import { charmNames } from './words';

/** What the player holds, with the deck as it fights. */
const {
  deck,
  charms,
  coins = 0,
  eyed = null,
  preview = null,
  choosable = [],
  chosen = [],
  keys = {},
} = defineProps<{
  deck: readonly RunCard[];
  charms: readonly CharmId[];
  limits: RunLimits;
  coins?: number;
  /** The cards take the focus, and so tell of their talents. */
  focusable?: boolean;
  /** What the player is looking at on offer. Whatever goes with it stands out. */
  eyed?: RunCard | CharmId | null;
  /** What would be held after the deal in view. */
  preview?: Party | null;
  /** These four go by the ids of cards and charms. */
  choosable?: readonly string[];
  chosen?: readonly unknown[];
  keys?: Readonly<Record<string, string>>;
  next?: string | null;
  /** Those that have just arrived or changed. */
  fresh?: readonly unknown[];
}>();
defineEmits<{ pick: [id: string] }>();

const touched = ref<CharmId | null>(null);
const standingOut = computed(() => {
  // A charm that is given up under the pointer never reports the pointer's leaving.
  const subject = charms.find((charm) => charm === touched.value) ?? eyed;
  return subject ? kinOf(subject, { deck, charms, coins }) : [];
});

const isPreviewed = computed(
  () => !!preview && JSON.stringify(dressed(preview)) !== JSON.stringify(dressed({ deck, charms, coins })),
);

const cards = computed(() => {
  const [now, then] = [dressed({ deck, charms, coins }), preview && dressed(preview)];
  return deck.map((own) => {
    const after = then?.find(({ id }) => id === own.id);
    const card = after ?? cardAmong(now, own.id);
    const boosts = VALUE_PLACES.map((place) => valueAt(card, place) - valueAt(own, place));
    const helpers = charms.filter((charm) => suits(charm, card));
    const helped = helpers.length > 0 ? ` ${t('gauntlet.cues.suits', { charms: charmNames(helpers) })}.` : '';
    return { id: own.id, card: { ...card, boosts }, helpers, label: spokenCard(card) + helped, leaves: then && !after };
  });
});
</script>

<template>
  <div class="run-kit grid gap-4">
    <div role="group" :aria-label="t('gauntlet.kit.deck')">
      <p v-if="isPreviewed" class="eyebrow text-accent">{{ t('gauntlet.kit.preview') }}</p>
      <p v-else class="eyebrow">
        {{ t('gauntlet.kit.deck') }} <span class="muted">{{ deck.length }}/{{ limits.deck }}</span>
      </p>
      <div class="cards">
        <TableCard
          v-for="{ id, card, helpers, label, leaves } in cards"
          :key="id"
          :class="{ out: standingOut.includes(id) || chosen.includes(id), fresh: fresh?.includes(id), leaves }"
          :label
          :playable="!!focusable"
          :disabled="!choosable.includes(id)"
          :chosen="choosable.includes(id) ? chosen.includes(id) : null"
          :hotkey="keys[id]"
          :tells="card"
          :data-next="id === next || undefined"
          @click="$emit('pick', id)"
        >
          <BattleCard :card decorative />
          <span class="helpers absolute grid"><CharmPicture v-for="charm in helpers" :key="charm" :charm /></span>
          <IconOut v-if="leaves" class="struck absolute-center pointer-events-none text-bad" />
          <kbd v-if="keys[id]" class="absolute sunken">{{ keys[id] }}</kbd>
        </TableCard>
        <span v-for="gap in limits.deck - deck.length" :key="gap" class="gap" />
      </div>
    </div>
    <div role="group" :aria-label="t('gauntlet.kit.charms')">
      <p class="eyebrow">{{ t('gauntlet.kit.charms') }}</p>
      <div class="charms">
        <span
          v-for="charm in charms"
          :key="charm"
          :class="{ out: standingOut.includes(charm), fresh: fresh?.includes(charm) }"
        >
          <TermPlate
            :source="charm"
            show="picture"
            :aria-pressed="choosable.includes(charm) ? chosen.includes(charm) : undefined"
            :aria-keyshortcuts="keys[charm]"
            :data-next="charm === next || undefined"
            @click="$emit('pick', charm)"
            @pointerenter="touched = charm"
            @pointerleave="touched = null"
            @focus="touched = charm"
            @blur="touched = null"
          />
          <IconOut
            v-if="chosen.includes(charm)"
            class="struck absolute-center pointer-events-none text-bad"
            aria-hidden="true"
          />
          <kbd v-if="keys[charm]" class="absolute sunken" aria-hidden="true">{{ keys[charm] }}</kbd>
        </span>
        <span v-for="gap in limits.charms - charms.length" :key="gap" class="gap" />
      </div>
    </div>
  </div>
</template>

<style scoped>
.run-kit {
  grid-template-columns: minmax(0, 1fr) 12.4rem;
}

[role='group'] {
  display: grid;
  /* A column that fitted its content would lay out every card twice: once to measure it. */
  grid-template: auto 1fr / minmax(0, 1fr);
  gap: 0.3rem;
}

.eyebrow {
  font-size: 0.85rem;
}

kbd {
  z-index: 2;
  bottom: 37%;
  left: -0.15rem;
  color: var(--text);
}

.cards {
  display: grid;
  grid-template-columns: repeat(10, minmax(0, 1fr));
  gap: 0.3rem;
}

.charms {
  --picture: 3.5rem;
  display: grid;
  grid-template: 1fr 1fr / repeat(3, 1fr);
  gap: 0.3rem;

  > span {
    display: grid;
    place-content: center;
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
  top: 21%;
  left: -0.2rem;
  width: 1.4rem;
}

.leaves .battle-card,
[aria-pressed='true'].term-plate {
  opacity: 0.45;
}

.struck {
  z-index: 2;
  font-size: 3.2rem;
}

.fresh {
  --start: translateY(-3rem) scale(1.4);
  animation: enter calc(520ms * var(--motion)) var(--ease-pop);
}
</style>
