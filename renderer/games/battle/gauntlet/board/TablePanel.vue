<script setup lang="ts">
import { computed, ref, useId } from 'vue';
import IconBoost from '~icons/game-icons/upgrade';
import { t } from '@renderer/i18n';
import UiBadge from '@renderer/ui/UiBadge.vue';
import UiButton from '@renderer/ui/UiButton.vue';
import UiDialog from '@renderer/ui/UiDialog.vue';
import type { RunView, TableInView, Way } from '@shared/battle/gauntlet/model';
import SpotlightRays from '../../board/exchange/SpotlightRays.vue';
import TermPlate from '../../cards/effects/TermPlate.vue';
import { rivalName } from '../../cards/faces/card-text';
import RivalEmblem from '../../cards/rivals/RivalEmblem.vue';
import { tableAttributes } from '../../cards/scenery/scenes';
import DeckRow from '../road/DeckRow.vue';
import RewardMark from '../road/RewardMark.vue';
import { championSays, describePlace, rewardName } from '../road/words';
import OutlookMeter from './OutlookMeter.vue';

const { view } = defineProps<{
  table: TableInView;
  way: Way;
  view: RunView;
  playable: boolean;
  active: boolean;
}>();
defineEmits<{ sit: [] }>();

const DECK_KEYS = ['q', 'w'];

const id = useId();
const deckIsOpen = ref(false);
// A description that changed would be read out a second time, so it waits for this.
const outlook = ref(0);
const isChampion = computed(() => view.road[view.step].kind === 'champion');
const isAlone = computed(() => view.fork?.length === 1);
</script>

<template>
  <section
    class="table-panel felt relative grid items-center gap-3 p-4 rounded-lg shadow-md"
    :class="{ alone: isAlone }"
    v-bind="tableAttributes(table.rivalId)"
    :aria-label="rivalName(table.rivalId)"
    data-testid="place"
  >
    <div class="portrait relative">
      <SpotlightRays v-if="isAlone" arriving />
      <RivalEmblem class="relative" :rival-id="table.rivalId" />
    </div>
    <div class="relative grid gap-2 justify-items-start">
      <h2 class="flex flex-wrap items-center gap-2">
        {{ rivalName(table.rivalId) }} <UiBadge>{{ t(`common.levels.${table.level}`) }}</UiBadge>
      </h2>
      <p v-if="isChampion" class="speech paper flavour">{{ championSays(table.rivalId, 'greeting') }}</p>
      <p v-else-if="table.reward" class="reward flex items-center gap-2 sunken outlined-strong rounded text-heading">
        <RewardMark :reward="table.reward" />
        <span class="grid">
          <span class="eyebrow">{{ t('gauntlet.road.winFor') }}</span>
          {{ rewardName(table) }}
        </span>
      </p>
      <div class="terms flex flex-wrap items-center">
        <TermPlate
          v-for="(source, at) in [...table.charms, ...table.added]"
          :key="source"
          :source
          holder="them"
          :show="isAlone && at === 0 ? 'sentence' : isChampion ? 'picture' : 'name'"
        />
        <span v-if="isChampion && table.reward" class="prize flex items-center gap-1 text-heading number">
          <RewardMark :reward="table.reward" />{{ t('gauntlet.road.rareCharm') }}
        </span>
        <span v-if="table.boost" class="boost flex items-center gap-1 text-heading number">
          <IconBoost aria-hidden="true" />{{ t('gauntlet.road.boost', { boost: table.boost }) }}
        </span>
      </div>
    </div>
    <footer class="relative flex items-center gap-2">
      <OutlookMeter :id="`${id}-outlook`" v-model="outlook" :table :view data-testid="outlook" />
      <template v-if="playable">
        <UiButton :hotkey="DECK_KEYS[way]" @click="deckIsOpen = true">{{ t('gauntlet.road.deck') }}</UiButton>
        <UiButton
          variant="primary"
          size="lg"
          :hotkey="String(way + 1)"
          :busy="!active"
          :data-next="way === 0 || undefined"
          :aria-describedby="outlook ? `${id} ${id}-outlook` : undefined"
          @click="$emit('sit')"
        >
          {{ t(isChampion ? 'gauntlet.road.challenge' : 'gauntlet.road.sit') }}
        </UiButton>
      </template>
      <span :id hidden>{{ describePlace(table) }}</span>
    </footer>
    <UiDialog v-if="deckIsOpen" v-model:open="deckIsOpen" size="xl" :title="rivalName(table.rivalId)">
      <DeckRow :deck="table.deck" focusable role="group" :aria-label="t('gauntlet.road.deck')" />
      <div class="flex flex-wrap gap-4">
        <TermPlate v-for="source in [...table.rules, ...table.charms]" :key="source" :source holder="them" />
      </div>
      <template #actions>
        <UiButton variant="primary" :hotkey="DECK_KEYS[way]" data-autofocus @click="deckIsOpen = false">
          {{ t('common.continue') }}
        </UiButton>
      </template>
    </UiDialog>
  </section>
</template>

<style scoped>
.table-panel {
  grid-template: minmax(0, 1fr) auto / 12rem minmax(0, 1fr);
  column-gap: var(--space-5);
  border: 0.14rem solid var(--brass-dark);
  overflow: clip;
}

h2 {
  font-size: 1.7rem;
}

.reward {
  padding: var(--space-2) var(--space-4) var(--space-2) var(--space-2);
  font: 700 1.35rem / 1.2 var(--font-display);
}

.reward .reward-mark {
  font-size: 2.1rem;
}

.speech {
  padding: 0.4rem 0.8rem;
  border-radius: var(--radius) var(--radius) var(--radius) 0;
  font-size: 1.2rem;
  line-height: 1.1;
}

.terms {
  --picture: 2.7rem;
  --name-size: 1.1rem;
  gap: var(--space-1) var(--space-3);
  font-size: 1.1rem;
}

.boost svg {
  font-size: 1.7rem;
}

footer {
  grid-column: 1 / -1;
}

.outlook {
  flex: 1;
  font-size: 1.25rem;
}

.alone {
  --light-top: 50%;
  --light-size: 30rem;
  grid-template-columns: 17rem minmax(0, 1fr);
  column-gap: 6rem;
  padding-inline: 7rem;

  .portrait {
    grid-row: span 2;
  }

  h2 {
    font-size: 2.5rem;
  }

  .speech {
    font-size: 1.45rem;
  }

  .terms {
    --sentence-size: 1.05rem;
  }

  .term-plate:first-child {
    --picture: 3.6rem;
    width: 100%;
  }

  footer {
    grid-column: 2;
  }
}
</style>
