<script setup lang="ts">
import { computed } from 'vue';
import IconChosen from '~icons/lucide/check';
import { t } from '@renderer/i18n';
import { guide } from '@renderer/ui/announce';
import { confirmLoss } from '@renderer/ui/confirm';
import { useHotkey } from '@renderer/ui/hotkeys';
import { playSound } from '@renderer/ui/sound';
import UiButton from '@renderer/ui/UiButton.vue';
import type { CharmId } from '@shared/battle/effects/charms';
import { buildsOf } from '@shared/battle/gauntlet/builds';
import { honed } from '@shared/battle/gauntlet/deck';
import { OFFER_SIZE, type ValuePlace } from '@shared/battle/gauntlet/limits';
import type { Choice, RunCard, RunView } from '@shared/battle/gauntlet/model';
import { CARD_KEYS } from '../../board/common/keys';
import TableCard from '../../board/common/TableCard.vue';
import SpotlightRays from '../../board/exchange/SpotlightRays.vue';
import CharmPicture from '../../cards/effects/CharmPicture.vue';
import { charmName, charmSentence } from '../../cards/effects/words';
import BattleCard from '../../cards/faces/BattleCard.vue';
import { spokenCard } from '../../cards/faces/card-text';
import RewardMark from '../road/RewardMark.vue';
import CueList from './CueList.vue';
import { cardCues, charmCues, spokenCues } from './cues';
import HoningGrid from './HoningGrid.vue';
import { describeChoice } from './narration';
import { choiceOf, pickedAt, withValue, type Picking } from './picking';

const { view, offer, playable, active } = defineProps<{
  view: RunView;
  offer: NonNullable<RunView['offer']>;
  /** The id of the one that is being taken. */
  taken: string | null;
  dealing: boolean;
  playable: boolean;
  active: boolean;
}>();
const picking = defineModel<Picking>('picking', { required: true });
const emit = defineEmits<{ choose: [choice: Choice]; eye: [item: RunCard | CharmId | null] }>();

const KEYS = CARD_KEYS.slice(0, OFFER_SIZE);

const items = computed(() => {
  if (offer.kind === 'charm') {
    return offer.charms.map((charm) => {
      const words = `${charmName(charm)}. ${charmSentence(charm)}`;
      return { id: charm, charm, card: null, words, cues: charmCues(charm, view) };
    });
  }
  const [place, , ...values] = picking.value;
  return offer.cards.map((offered, at) => {
    const card = at === place ? honed(offered, values) : offered;
    return { id: card.id, charm: null, card, words: spokenCard(card), cues: cardCues(card, view) };
  });
});

const choice = computed(() => choiceOf(view, picking.value));
const honing = computed(() => {
  const [place, , ...values] = picking.value;
  return offer.kind === 'honing' && place !== null ? { card: offer.cards[place], values } : null;
});

function promptFor(picked: Picking): string {
  const made = choiceOf(view, picked);
  if (made) return describeChoice(made);
  return t(picked[0] === null ? 'gauntlet.offer.choose' : `gauntlet.offer.unfinished.${offer.kind}`);
}

function change(picked: Picking): void {
  picking.value = picked;
  playSound('select');
  const isWhole = choiceOf(view, picked) !== null;
  const more = offer.kind === 'charm' ? !isWhole && 'replace' : offer.kind === 'honing' ? 'values' : 'drop';
  const keys = [isWhole && 'confirm', more].flatMap((name) => (name ? t(`gauntlet.guide.${name}`) : []));
  guide([promptFor(picked), ...keys].join(' '));
}

function pick(place: number): void {
  if (!active || place >= items.value.length) return;
  if (offer.kind === 'draft') emit('choose', { type: 'add', card: offer.cards[place].id, drop: null });
  else change(pickedAt(view, place, picking.value));
}

async function decline(): Promise<void> {
  if (await confirmLoss('gauntlet.declining')) emit('choose', { type: 'decline' });
}

const toggle = (value: ValuePlace): void => change(withValue(picking.value, value));

useHotkey(KEYS, (key) => pick(KEYS.indexOf(key)), {
  label: () => t('gauntlet.keys.offer'),
  offered: () => playable,
  enabled: () => active,
});
</script>

<template>
  <div class="offer-scene grid items-center justify-between gap-3">
    <header v-if="offer.kind === 'draft'" class="grid gap-2">
      <p class="eyebrow">{{ t('gauntlet.draft.pick', { pick: view.deck.length + 1, picks: view.picks }) }}</p>
      <h2>{{ t('gauntlet.draft.title') }}</h2>
      <p>{{ t('gauntlet.draft.text') }}</p>
    </header>
    <header v-else class="grid gap-2">
      <RewardMark :reward="offer.kind" />
      <p class="eyebrow">{{ t('gauntlet.offer.reward') }}</p>
      <h2>{{ t(`gauntlet.rewards.${offer.kind}.title`) }}</h2>
      <p>{{ t(`gauntlet.rewards.${offer.kind}.text`) }}</p>
    </header>

    <div class="offer-row grid justify-center" :class="{ dealing, taking: taken }">
      <div
        v-for="({ id, card, charm, words, cues }, place) in items"
        :key="id"
        class="relative grid justify-items-center gap-2"
        :class="{ taken: id === taken }"
        :style="{ '--place': place }"
      >
        <SpotlightRays v-if="id === taken && offer.kind !== 'draft'" arriving />
        <TableCard
          class="relative shadow-md"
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
          <span v-else-if="charm" class="plaque absolute inset-0 grid content-start justify-items-center text-center">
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

    <p v-if="offer.kind === 'draft'" class="tip sunken">{{ t(`gauntlet.draft.tips.${view.deck.length + 1}`) }}</p>
    <div v-else-if="playable" class="actions grid gap-2">
      <HoningGrid v-if="honing" v-bind="honing" :active @toggle="toggle" />
      <p class="tip sunken" data-testid="reward-choice">{{ promptFor(picking) }}</p>
      <UiButton
        variant="primary"
        size="lg"
        hotkey="c"
        :busy="!active || !choice"
        @click="choice && emit('choose', choice)"
      >
        {{ t('gauntlet.offer.confirm') }}
      </UiButton>
      <UiButton size="sm" hotkey="n" :busy="!active" @click="decline">
        {{ t('gauntlet.offer.decline') }}
      </UiButton>
    </div>
  </div>
</template>

<style scoped>
.offer-scene {
  grid-template-columns: minmax(0, 15.5rem) auto minmax(0, 15.5rem);
}

.reward-mark {
  font-size: 2.2rem;
}

h2 {
  font-size: 1.8rem;
}

header p:last-child {
  font-size: min(var(--text-md), 1.1rem);
}

.tip {
  box-shadow: var(--shadow-sm);
  padding: var(--space-2) var(--space-3);
  border-left: 0.2rem solid var(--accent);
  border-radius: var(--radius-sm);
  font: 600 min(1.05 * var(--text-md), 1.1rem) / 1.2 var(--font-number);
}

.offer-row {
  --light-top: 45%;
  --light-size: 30rem;
  --wait: 0s;
  grid-auto-columns: 14.4rem;
  grid-auto-flow: column;

  > div {
    grid-template-rows: auto 3.6rem;
  }
}

.table-card {
  width: 12.8rem;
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
  /* The picture gives way to a long sentence. */
  grid-template-rows: min-content minmax(0, 7.6rem) min-content min-content;
  gap: 0.15rem;
  padding: var(--space-2) 0.6rem;
  border: 0.3rem double var(--brass-dark);
  border-radius: 0.6rem;
  background: radial-gradient(circle at 50% 32%, #4b3a78, #1b1533 48%, #0e0b1c);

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
  --start: translateY(-2rem) rotateY(90deg);
  animation: enter calc(380ms * var(--motion)) calc(var(--place) * 110ms * var(--motion)) var(--ease) backwards;
}

.taking > div:not(.taken) {
  opacity: 0;
  transition: opacity var(--smooth);
}

.taken .table-card {
  transform: scale(1.07);
}
</style>
