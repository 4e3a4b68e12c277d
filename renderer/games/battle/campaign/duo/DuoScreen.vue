<script setup lang="ts">
import { until } from '@vueuse/core';
import { computed, onUnmounted, reactive, watchEffect } from 'vue';
import IconAnother from '~icons/lucide/shuffle';
import { formatList, formatName, t } from '@renderer/i18n';
import { useDuoOptions } from '@renderer/play/duo';
import DuoSetup from '@renderer/play/DuoSetup.vue';
import { useLaunchStore } from '@renderer/play/launch';
import type { Option } from '@renderer/ui/option';
import { toast } from '@renderer/ui/toasts';
import { useKept } from '@renderer/ui/trail';
import UiButton from '@renderer/ui/UiButton.vue';
import UiSelect from '@renderer/ui/UiSelect.vue';
import { byStrength, type CardId } from '@shared/battle/content/card';
import { cardById } from '@shared/battle/content/catalog';
import type { TableRule } from '@shared/battle/effects/table-rules';
import type { DuoStart } from '@shared/core/schemas';
import { SIDES, type Side } from '@shared/core/terms';
import { askSparring, sparringFailed } from '../../board/sparring';
import RulePicker from '../../cards/effects/RulePicker.vue';
import BattleCard from '../../cards/faces/BattleCard.vue';
import { cardName } from '../../cards/faces/card-text';
import { decksOf, lendAhead, lendAnother, ownerOf, rulesOf, type DeckSource } from './decks';

/** A deck that takes three battles in five is clearly the stronger. */
const CLEAR_LEAD = 0.1;

const launch = useLaunchStore();
const options = useDuoOptions('battle');
const { value: offered } = options;

const chosenRules = useKept<readonly TableRule[] | null>('rules', null);
const chosen = useKept<Partial<Record<Side, DeckSource>>>('sources', {});
const choices = computed(() => ({ sources: chosen.value, rules: chosenRules.value }));

const rules = computed({
  get: () => (offered.value ? rulesOf(offered.value, choices.value) : []),
  set: (changed) => (chosenRules.value = changed),
});
const decks = computed(() => offered.value && decksOf(offered.value, choices.value));
const pair = computed(() => {
  const { me, them } = decks.value ?? {};
  return me && them ? { me, them } : null;
});
/** A deck stays on the table until the one that takes its place has been found. */
const shown = reactive<Record<Side, readonly CardId[]>>({ me: [], them: [] });

watchEffect(() => SIDES.forEach((side) => (shown[side] = decks.value?.[side] ?? shown[side])));

function source(side: Side): DeckSource {
  return (offered.value && ownerOf(offered.value, choices.value, side))?.profileId ?? 'lent';
}

const sources = computed((): Option<DeckSource>[] => [
  ...(offered.value?.profiles ?? []).map(({ profileId, name }) => ({
    value: profileId,
    label: t('duo.decks.own', { name: formatName(name) }),
  })),
  { value: 'lent', label: t('duo.decks.lent') },
]);
const lead = computed(() => {
  if (!pair.value || SIDES.map(source).includes('lent')) return 0;
  return askSparring('lead', pair.value.me, pair.value.them, rules.value) ?? 0;
});

function fanOf(side: Side): CardId[] {
  return shown[side].toSorted((a, b) => byStrength(cardById(a), cardById(b))).reverse();
}

const hasFailed = (side: Side): boolean => !decks.value?.[side] && sparringFailed.value;

function noteOn(side: Side): string {
  if (hasFailed(side)) return t('duo.decks.failed');
  const isBehind = (side === 'me' ? -lead.value : lead.value) > CLEAR_LEAD;
  const note = source(side) === 'lent' ? 'even' : isBehind ? 'weaker' : 'size';
  return t(`duo.decks.${note}`, { count: shown[side].length });
}

const replace = (side: Side): void => lendAnother(side, shown[side]);

let wasStarted = false;

async function start(request: DuoStart): Promise<void> {
  SIDES.filter(hasFailed).forEach(replace);
  await until(() => pair.value ?? sparringFailed.value).toBeTruthy();
  if (!pair.value) return void toast(t('duo.decks.failed'), { tone: 'bad' });
  wasStarted = true;
  await launch.start({ kind: 'battle', decks: pair.value, rules: rules.value, ...request });
}

// Not sooner, or the decks would change under the players' eyes.
onUnmounted(() => {
  if (!wasStarted) return;
  SIDES.forEach(replace);
  void lendAhead();
});
</script>

<template>
  <DuoSetup kind="battle" :lead="t('duo.decks.lead')" :options @start="start">
    <template #seat="{ side }">
      <UiSelect
        class="source min-w-0"
        :model-value="source(side)"
        :label="t('duo.decks.label')"
        :options="sources"
        @update:model-value="chosen = { ...chosen, [side]: $event }"
      />
      <div
        class="deck-fan flex justify-center w-full"
        :role="shown[side].length > 0 ? 'img' : undefined"
        :aria-label="formatList(fanOf(side).map(cardName))"
      >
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
          @click="replace(side)"
        >
          {{ t(hasFailed(side) ? 'common.retry' : 'duo.decks.another') }}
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
  min-height: calc(var(--card) * 7 / 5);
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
