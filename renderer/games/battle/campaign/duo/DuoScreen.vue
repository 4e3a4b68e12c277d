<script setup lang="ts">
import { computed } from 'vue';
import IconAnother from '~icons/lucide/shuffle';
import { t } from '@renderer/i18n';
import { formatName } from '@renderer/i18n/format';
import { useDuoOptions } from '@renderer/play/duo';
import DuoSetup from '@renderer/play/DuoSetup.vue';
import { useLaunchStore } from '@renderer/play/launch';
import type { Option } from '@renderer/ui/option';
import UiButton from '@renderer/ui/UiButton.vue';
import UiSelect from '@renderer/ui/UiSelect.vue';
import { sparringWith } from '@shared/battle/ai/lending';
import type { Side } from '@shared/core/terms';
import RulePicker from '../../cards/effects/RulePicker.vue';
import DeckFan from './DeckFan.vue';
import { useDecks, type DeckSource } from './use-decks';

/** A deck that takes three battles in five is clearly the stronger. */
const CLEAR_LEAD = 0.1;
const BATTLES_TO_COMPARE = 1000;

const launch = useLaunchStore();
const options = useDuoOptions('battle');
const { rules, source, choose, lendAnother, decks } = useDecks(() => options.value.value);

const sources = computed((): Option<DeckSource>[] => [
  ...(options.value.value?.profiles ?? []).map(({ profileId, name }) => ({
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
        class="source"
        :model-value="source(side)"
        :label="t('duo.decks.label')"
        :options="sources"
        @update:model-value="choose(side, $event)"
      />
      <DeckFan :deck="decks[side]" />
      <div class="note">
        <p class="muted">{{ noteOn(side) }}</p>
        <UiButton v-if="source(side) === 'lent'" size="sm" :icon="IconAnother" repeatable @click="lendAnother(side)">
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
  min-width: 0;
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
  display: flex;
  gap: var(--space-3);
  align-items: center;
  justify-content: center;
  width: 100%;
  min-height: 2.1rem;
  font-size: var(--text-sm);
}

.note .ui-button {
  flex: none;
}
</style>
