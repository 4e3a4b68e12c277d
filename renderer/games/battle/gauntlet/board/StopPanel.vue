<script setup lang="ts">
import { computed, useId } from 'vue';
import { t } from '@renderer/i18n';
import UiBadge from '@renderer/ui/UiBadge.vue';
import UiButton from '@renderer/ui/UiButton.vue';
import type { PoolCard } from '@shared/battle/content/card';
import type { RunView, Signpost, Stop, Way } from '@shared/battle/gauntlet/model';
import TermPlate from '../../cards/effects/TermPlate.vue';
import { rivalName } from '../../cards/faces/card-text';
import RivalEmblem from '../../cards/rivals/RivalEmblem.vue';
import { tableAttributes } from '../../cards/scenery/scenes';
import DeckRow from '../road/DeckRow.vue';
import RewardMark from '../road/RewardMark.vue';
import { championSays, describeStop } from '../road/words';
import CueList from './CueList.vue';
import { spokenCues, stopCues } from './cues';

const { stop, view } = defineProps<{
  stop: Signpost & Stop<PoolCard>;
  way: Way;
  view: RunView;
  playable: boolean;
  active: boolean;
}>();
defineEmits<{ sit: [] }>();

const id = useId();
const cues = computed(() => stopCues(stop, view));
</script>

<template>
  <section
    class="stop-panel felt grid content-between gap-1 p-3 rounded-lg shadow-md"
    v-bind="tableAttributes(stop.rivalId)"
    :aria-label="rivalName(stop.rivalId)"
    data-testid="stop"
  >
    <header class="flex items-center gap-2">
      <RivalEmblem width="4.8rem" :rival-id="stop.rivalId" />
      <div class="flex-1">
        <h2>{{ rivalName(stop.rivalId) }}</h2>
        <p class="flex items-center gap-2">
          <UiBadge>{{ t(`common.levels.${stop.level}`) }}</UiBadge>
          <span v-if="!stop.reward" class="eyebrow">{{ championSays(stop.rivalId, 'title') }}</span>
        </p>
      </div>
      <p v-if="stop.reward" class="reward flex items-center gap-2">
        <RewardMark :reward="stop.reward" />
        <span
          ><span class="eyebrow">{{ t('gauntlet.road.winFor') }}</span>
          {{ t(`gauntlet.rewards.${stop.reward}.name`) }}</span
        >
      </p>
      <p v-else class="speech paper flavour">{{ championSays(stop.rivalId, 'greeting') }}</p>
    </header>
    <DeckRow :deck="stop.deck" role="group" :aria-label="t('gauntlet.road.deck')" />
    <div class="terms flex items-center gap-2">
      <template v-for="rule in stop.rules" :key="rule">
        <TermPlate v-if="stop.added.includes(rule)" :source="rule" :show="stop.reward ? 'sentence' : 'picture'" />
        <TermPlate v-else :source="rule" :show="stop.added.length > 0 ? 'picture' : 'name'" />
      </template>
      <TermPlate
        v-for="charm in stop.charms"
        :key="charm"
        :source="charm"
        holder="them"
        :show="stop.charms.length > 2 ? 'picture' : 'name'"
      />
    </div>
    <footer class="flex items-center gap-2">
      <CueList :cues />
      <UiButton
        v-if="playable"
        class="flex-none"
        variant="primary"
        :hotkey="String(way + 1)"
        :busy="!active"
        :data-next="way === 0 ? true : undefined"
        :aria-describedby="id"
        @click="$emit('sit')"
      >
        {{ t(stop.reward ? 'gauntlet.road.sit' : 'gauntlet.road.challenge') }}
      </UiButton>
      <span :id hidden>{{ describeStop(stop) }} {{ spokenCues(cues) }}</span>
    </footer>
  </section>
</template>

<style scoped>
.stop-panel {
  border: 0.14rem solid var(--brass-dark);
}

h2 {
  margin-bottom: var(--space-1);
  font-size: 1.35rem;
}

.eyebrow {
  display: block;
  font-size: 0.85rem;
  line-height: 1.1;
}

.reward {
  padding: var(--space-2) var(--space-3) var(--space-2) var(--space-2);
  border: var(--hairline) solid var(--line-strong);
  border-radius: var(--radius);
  background: var(--surface-sunken);
  color: var(--heading);
  font: 700 1.2rem / 1.2 var(--font-display);
  white-space: nowrap;
}

.reward-mark {
  font-size: 1.9rem;
}

.speech {
  flex: 0 0 13rem;
  padding: 0.35rem 0.6rem;
  border-radius: var(--radius) var(--radius) var(--radius) 0;
  font-size: 1.05rem;
  line-height: 1.05;
}

.terms {
  --picture: 2.9rem;
  --name-size: 1.05rem;
  --text-sm: 0.95rem;
  min-height: 3.6rem;

  > button {
    flex: none;
  }
}

footer {
  --cues: start;
  justify-content: space-between;
}
</style>
