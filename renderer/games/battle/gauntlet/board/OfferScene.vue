<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@renderer/i18n';
import { guide } from '@renderer/ui/announce';
import { playSound } from '@renderer/ui/sound';
import UiButton from '@renderer/ui/UiButton.vue';
import type { CharmId } from '@shared/battle/effects/charms';
import type { ValuePlace } from '@shared/battle/gauntlet/limits';
import type { Choice, RunCard, RunView } from '@shared/battle/gauntlet/model';
import RewardMark from '../road/RewardMark.vue';
import HoningGrid from './HoningGrid.vue';
import { describeChoice } from './narration';
import OfferRow from './OfferRow.vue';
import { choiceOf, pickedAt, withValue, type Picking } from './picking';

const { view, offer, active } = defineProps<{
  view: RunView;
  offer: NonNullable<RunView['offer']>;
  taken: string | null;
  dealing: boolean;
  playable: boolean;
  active: boolean;
}>();
const picking = defineModel<Picking>('picking', { required: true });
const emit = defineEmits<{ choose: [choice: Choice]; eye: [item: RunCard | CharmId | null] }>();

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
  if (offer.kind === 'draft') emit('choose', { type: 'add', card: offer.cards[place].id, drop: null });
  else change(pickedAt(view, place, picking.value));
}

const toggle = (value: ValuePlace): void => change(withValue(picking.value, value));
</script>

<template>
  <div class="offer-scene">
    <header v-if="offer.kind === 'draft'">
      <p class="eyebrow">{{ t('gauntlet.draft.pick', { pick: view.deck.length + 1, picks: view.picks }) }}</p>
      <h2>{{ t('gauntlet.draft.title') }}</h2>
      <p>{{ t('gauntlet.draft.text') }}</p>
    </header>
    <header v-else>
      <RewardMark :reward="offer.kind" />
      <p class="eyebrow">{{ t('gauntlet.offer.reward') }}</p>
      <h2>{{ t(`gauntlet.rewards.${offer.kind}.title`) }}</h2>
      <p>{{ t(`gauntlet.rewards.${offer.kind}.text`) }}</p>
    </header>

    <OfferRow :view :offer :picking :taken :dealing :playable :active @pick="pick" @eye="emit('eye', $event)" />

    <p v-if="offer.kind === 'draft'" class="tip">{{ t(`gauntlet.draft.tips.${view.deck.length + 1}`) }}</p>
    <div v-else-if="playable" class="actions">
      <HoningGrid v-if="honing" v-bind="honing" :active @toggle="toggle" />
      <p class="tip" data-testid="reward-choice">{{ promptFor(picking) }}</p>
      <UiButton
        variant="primary"
        size="lg"
        hotkey="c"
        :busy="!active || !choice"
        @click="choice && emit('choose', choice)"
      >
        {{ t('gauntlet.offer.confirm') }}
      </UiButton>
      <UiButton size="sm" hotkey="n" :busy="!active" @click="emit('choose', { type: 'decline' })">
        {{ t('gauntlet.offer.decline') }}
      </UiButton>
    </div>
  </div>
</template>

<style scoped>
.offer-scene {
  display: grid;
  grid-template-columns: minmax(0, 15.5rem) auto minmax(0, 15.5rem);
  gap: var(--space-3);
  align-items: center;
  justify-content: space-between;
}

header,
.actions {
  display: grid;
  gap: var(--space-2);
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
  background: var(--surface-sunken);
  font: 600 min(1.05 * var(--text-md), 1.1rem) / 1.2 var(--font-number);
}
</style>
