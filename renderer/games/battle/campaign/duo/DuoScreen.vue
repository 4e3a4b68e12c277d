<script setup lang="ts">
import { computed } from 'vue';
import IconAnother from '~icons/lucide/shuffle';
import { formatList, formatName, t } from '@renderer/i18n';
import { useDuoOptions } from '@renderer/play/duo';
import DuoSetup from '@renderer/play/DuoSetup.vue';
import { useLaunchStore } from '@renderer/play/launch';
import type { Option } from '@renderer/ui/option';
import { useKept } from '@renderer/ui/trail';
import UiButton from '@renderer/ui/UiButton.vue';
import UiSelect from '@renderer/ui/UiSelect.vue';
import { anyLentDeck, lentDeckAgainst, sparringWith } from '@shared/battle/ai/lending';
import { byStrength, type CardId } from '@shared/battle/content/card';
import { cardById } from '@shared/battle/content/catalog';
import type { TableRule } from '@shared/battle/effects/table-rules';
import type { DuoOptions } from '@shared/contract/play';
import { Random, seedFromText } from '@shared/core/random';
import type { Side } from '@shared/core/terms';
import RulePicker from '../../cards/effects/RulePicker.vue';
import BattleCard from '../../cards/faces/BattleCard.vue';
import { cardName } from '../../cards/faces/card-text';

/** A profile's id. */
type DeckSource = number | 'lent';

/** A deck that takes three battles in five is clearly the stronger. */
const CLEAR_LEAD = 0.1;
const BATTLES_TO_COMPARE = 1000;

const launch = useLaunchStore();
const options = useDuoOptions('battle');
const { value: offered } = options;

// What the two bring to the table starts as it was for their last battle.
const chosenRules = useKept<readonly TableRule[] | null>('rules', null);
const chosen = useKept<Partial<Record<Side, DeckSource>>>('sources', {});
const draws = useKept('draws', { me: crypto.randomUUID(), them: crypto.randomUUID() });

const rules = computed({
  get: () => chosenRules.value ?? offered.value?.latest?.tableRules ?? [],
  set: (changed) => (chosenRules.value = changed),
});

function ownerOf(side: Side): DuoOptions['profiles'][number] | undefined {
  const { profiles = [], latest } = offered.value ?? {};
  if (side in chosen.value) return profiles.find(({ profileId }) => profileId === chosen.value[side]);
  if (!latest) return side === 'me' ? profiles.at(0) : undefined;
  const last = (side === 'me' ? latest.deck : latest.theirDeck).join();
  const holders = profiles.filter(({ deck }) => deck.join() === last);
  return holders.find(({ name }) => name === latest.duo?.names[side]) ?? holders.at(0);
}

const decks = computed(() => {
  const random = (side: Side): Random => new Random(seedFromText(draws.value[side]));
  const [mine, theirs] = [ownerOf('me')?.deck, ownerOf('them')?.deck];
  const me = mine ?? (theirs ? lentDeckAgainst(theirs, rules.value, random('me')) : anyLentDeck(random('me')));
  return { me, them: theirs ?? lentDeckAgainst(me, rules.value, random('them')) };
});

const source = (side: Side): DeckSource => ownerOf(side)?.profileId ?? 'lent';

function lendAnother(side: Side): void {
  draws.value = { ...draws.value, [side]: crypto.randomUUID() };
}

const sources = computed((): Option<DeckSource>[] => [
  ...(offered.value?.profiles ?? []).map(({ profileId, name }) => ({
    value: profileId,
    label: t('duo.decks.own', { name: formatName(name) }),
  })),
  { value: 'lent', label: t('duo.decks.lent') },
]);
const lead = computed(() =>
  source('me') === 'lent' || source('them') === 'lent'
    ? 0
    : sparringWith(decks.value.them, rules.value)(decks.value.me, BATTLES_TO_COMPARE) - 0.5,
);

function fanOf(side: Side): CardId[] {
  return decks.value[side].toSorted((a, b) => byStrength(cardById(a), cardById(b))).reverse();
}

function noteOn(side: Side): string {
  const isBehind = (side === 'me' ? -lead.value : lead.value) > CLEAR_LEAD;
  const note = source(side) === 'lent' ? 'even' : isBehind ? 'weaker' : 'size';
  return t(`duo.decks.${note}`, { count: decks.value[side].length });
}
</script>

<template>
  <DuoSetup
    kind="battle"
    :lead="t('duo.decks.lead')"
    :options
    @start="launch.start({ kind: 'battle', decks, rules, ...$event })"
  >
    <template #seat="{ side }">
      <UiSelect
        class="source min-w-0"
        :model-value="source(side)"
        :label="t('duo.decks.label')"
        :options="sources"
        @update:model-value="chosen = { ...chosen, [side]: $event }"
      />
      <div class="deck-fan flex justify-center w-full" role="img" :aria-label="formatList(fanOf(side).map(cardName))">
        <div v-for="card in fanOf(side)" :key="card" class="place">
          <BattleCard class="card relative fades-in" :card decorative />
        </div>
      </div>
      <div class="note flex items-center justify-center gap-3 w-full text-sm">
        <p class="muted">{{ noteOn(side) }}</p>
        <UiButton
          v-if="source(side) === 'lent'"
          class="flex-none"
          size="sm"
          :icon="IconAnother"
          repeatable
          @click="lendAnother(side)"
        >
          {{ t('duo.decks.another') }}
        </UiButton>
      </div>
    </template>
    <RulePicker v-model="rules" class="rules" />
  </DuoSetup>
</template>

<style scoped>
.source {
  flex: 1 1 0;
}

.source :deep(select) {
  width: 100%;
  min-width: 0;
  text-overflow: ellipsis;
}

.rules :deep(.choices) {
  grid-template-columns: repeat(3, 1fr);
}

.note {
  min-height: 2.1rem;
}

.deck-fan {
  --card: 5.2rem;
}

.place {
  flex: 0 1 calc(var(--card) + 0.25rem);
  min-width: 0;
}

.place:last-child {
  flex: 0 0 var(--card);
}

.card {
  width: var(--card);
  box-shadow: var(--shadow-sm);
  transition: scale var(--quick) var(--ease);
}

.card:hover {
  z-index: 6;
  scale: 1.9;
}
</style>
