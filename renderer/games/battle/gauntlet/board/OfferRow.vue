<script setup lang="ts">
import { computed } from 'vue';
import IconChosen from '~icons/lucide/check';
import { t } from '@renderer/i18n';
import { useHotkey } from '@renderer/ui/hotkeys';
import type { CharmId } from '@shared/battle/effects/charms';
import { buildsOf } from '@shared/battle/gauntlet/builds';
import { honed } from '@shared/battle/gauntlet/deck';
import { OFFER_SIZE } from '@shared/battle/gauntlet/limits';
import type { RunCard, RunView } from '@shared/battle/gauntlet/model';
import { CARD_KEYS } from '../../board/common/keys';
import TableCard from '../../board/common/TableCard.vue';
import SpotlightRays from '../../board/exchange/SpotlightRays.vue';
import CharmPicture from '../../cards/effects/CharmPicture.vue';
import { charmName, charmSentence } from '../../cards/effects/words';
import BattleCard from '../../cards/faces/BattleCard.vue';
import { spokenCard } from '../../cards/faces/card-text';
import CueList from './CueList.vue';
import { cardCues, charmCues, spokenCues } from './cues';
import type { Picking } from './picking';

const { view, offer, picking, playable, active } = defineProps<{
  view: RunView;
  offer: NonNullable<RunView['offer']>;
  picking: Picking;
  /** The id of the one that is being taken. */
  taken: string | null;
  dealing: boolean;
  playable: boolean;
  active: boolean;
}>();
const emit = defineEmits<{ pick: [place: number]; eye: [item: RunCard | CharmId | null] }>();

const KEYS = CARD_KEYS.slice(0, OFFER_SIZE);

const items = computed(() => {
  if (offer.kind === 'charm') {
    return offer.charms.map((charm) => {
      const words = `${charmName(charm)}. ${charmSentence(charm)}`;
      return { id: charm, charm, card: null, words, cues: charmCues(charm, view) };
    });
  }
  const [place, , ...values] = picking;
  return offer.cards.map((offered, at) => {
    const card = at === place ? honed(offered, values) : offered;
    return { id: card.id, charm: null, card, words: spokenCard(card), cues: cardCues(card, view) };
  });
});

function pick(place: number): void {
  if (active && place < items.value.length) emit('pick', place);
}

useHotkey(KEYS, (key) => pick(KEYS.indexOf(key)), {
  label: () => t('gauntlet.keys.offer'),
  offered: () => playable,
  enabled: () => active,
});
</script>

<template>
  <div class="offer-row" :class="{ dealing, taking: taken }">
    <div
      v-for="({ id, card, charm, words, cues }, place) in items"
      :key="id"
      :class="{ taken: id === taken }"
      :style="{ '--place': place }"
    >
      <SpotlightRays v-if="id === taken && offer.kind !== 'draft'" arriving />
      <TableCard
        data-testid="offered"
        :label="`${words} ${spokenCues(cues)}`"
        :playable
        :disabled="!active"
        :chosen="offer.kind === 'draft' ? null : picking[0] === place"
        :hotkey="KEYS[place]"
        :data-next="place === (picking[0] ?? 0) ? true : undefined"
        @click="pick(place)"
        @pointerenter="emit('eye', card ?? charm)"
        @pointerleave="emit('eye', null)"
        @focus="emit('eye', card ?? charm)"
        @blur="emit('eye', null)"
      >
        <BattleCard v-if="card" :card decorative />
        <span v-else-if="charm" class="plaque">
          <span class="eyebrow">{{ t(`gauntlet.builds.${buildsOf(charm)[0]}.name`) }}</span>
          <CharmPicture :charm />
          <strong>{{ charmName(charm) }}</strong>
          <span class="sentence">{{ charmSentence(charm) }}</span>
        </span>
        <IconChosen v-if="picking[0] === place" class="tick" />
        <kbd v-if="playable" class="table-key">{{ KEYS[place] }}</kbd>
      </TableCard>
      <CueList :cues aria-hidden="true" />
    </div>
  </div>
</template>

<style scoped>
.offer-row {
  --light-top: 45%;
  --light-size: 30rem;
  --wait: 0s;
  display: grid;
  grid-auto-columns: 14.4rem;
  grid-auto-flow: column;
  justify-content: center;

  > div {
    position: relative;
    display: grid;
    grid-template-rows: auto 3.6rem;
    gap: var(--space-2);
    justify-items: center;
  }
}

.table-card {
  position: relative;
  width: 12.8rem;
  box-shadow: var(--shadow);
  outline-offset: 0.3rem;
  transition: transform var(--quick) var(--ease);

  &[aria-disabled='false']:hover {
    transform: translateY(-0.35rem);
  }

  &.chosen.chosen {
    transform: scale(1.03);
    box-shadow:
      0 0 0 0.25rem var(--brass-light),
      var(--glow);
  }
}

.plaque {
  position: absolute;
  inset: 0;
  display: grid;
  /* The picture gives way to a long sentence. */
  grid-template-rows: min-content minmax(0, 7.6rem) min-content min-content;
  gap: 0.15rem;
  align-content: start;
  justify-items: center;
  padding: var(--space-2) 0.6rem;
  border: 0.3rem double var(--brass-dark);
  border-radius: 0.6rem;
  background: radial-gradient(circle at 50% 32%, #4b3a78, #1b1533 48%, #0e0b1c);
  text-align: center;

  .eyebrow {
    font-size: 0.85rem;
  }

  > svg {
    height: 100%;
  }

  strong {
    color: var(--heading);
    font: 700 1.15rem / 1.1 var(--font-display);
  }
}

.tick {
  position: absolute;
  /* Above the next card's key. */
  top: 36%;
  right: 0;
  padding: 0.2rem;
  border-radius: 50%;
  background: var(--brass-light);
  color: var(--on-brass);
  font-size: 1.7rem;
  translate: 50% -50%;
}

.sentence {
  font: 600 1.05rem / 1.15 var(--font-number);
}

.dealing > div {
  animation: deal calc(380ms * var(--motion)) calc(var(--place) * 110ms * var(--motion)) var(--ease) backwards;
}

.taking > div:not(.taken) {
  opacity: 0;
  transition: opacity var(--smooth);
}

.taken .table-card {
  transform: scale(1.07);
}

@keyframes deal {
  from {
    opacity: 0;
    transform: translateY(-2rem) rotateY(90deg);
  }
}
</style>
