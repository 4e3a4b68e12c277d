<script setup lang="ts">
import { computed, useId } from 'vue';
import { t } from '@renderer/i18n';
import UiBadge from '@renderer/ui/UiBadge.vue';
import UiButton from '@renderer/ui/UiButton.vue';
import type { PoolCard } from '@shared/battle/content/card';
import type { RunView, Signpost, Stop, Way } from '@shared/battle/gauntlet/model';
import TableCard from '../../board/common/TableCard.vue';
import CharmToken from '../../cards/effects/CharmToken.vue';
import RuleBadge from '../../cards/effects/RuleBadge.vue';
import BattleCard from '../../cards/faces/BattleCard.vue';
import { rivalName, spokenCard } from '../../cards/faces/card-text';
import RivalEmblem from '../../cards/rivals/RivalEmblem.vue';
import { tableAttributes } from '../../cards/scenery/table-attributes';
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
    class="stop-panel felt"
    v-bind="tableAttributes(stop.rivalId)"
    :aria-label="rivalName(stop.rivalId)"
    data-testid="stop"
  >
    <header>
      <RivalEmblem :rival-id="stop.rivalId" />
      <div class="who flex-1">
        <h2>{{ rivalName(stop.rivalId) }}</h2>
        <p>
          <UiBadge>{{ t(`common.levels.${stop.level}`) }}</UiBadge>
          <span v-if="!stop.reward" class="eyebrow">{{ championSays(stop.rivalId, 'title') }}</span>
        </p>
      </div>
      <p v-if="stop.reward" class="reward">
        <RewardMark :reward="stop.reward" />
        <span
          ><span class="eyebrow">{{ t('gauntlet.road.winFor') }}</span>
          {{ t(`gauntlet.rewards.${stop.reward}.name`) }}</span
        >
      </p>
      <p v-else class="speech paper flavour">{{ championSays(stop.rivalId, 'greeting') }}</p>
    </header>
    <div class="deck" role="group" :aria-label="t('gauntlet.road.deck')">
      <TableCard v-for="card in stop.deck" :key="card.id" :label="spokenCard(card)" :playable="false"
        ><BattleCard :card decorative
      /></TableCard>
    </div>
    <div class="terms">
      <template v-for="rule in stop.rules" :key="rule">
        <RuleBadge v-if="stop.added.includes(rule)" :rule :show="stop.reward ? 'sentence' : 'picture'" />
        <RuleBadge v-else :rule :show="stop.added.length > 0 ? 'picture' : 'name'" />
      </template>
      <CharmToken
        v-for="charm in stop.charms"
        :key="charm"
        :charm
        holder="them"
        :show="stop.charms.length > 2 ? 'picture' : 'name'"
      />
    </div>
    <footer>
      <CueList :cues />
      <UiButton
        v-if="playable"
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
  display: grid;
  gap: var(--space-1);
  align-content: space-between;
  padding: var(--space-3);
  border: 0.14rem solid var(--brass-dark);
  border-radius: var(--radius-lg);
  box-shadow: var(--shadow);
}

header,
footer,
.terms,
.reward,
.who p {
  display: flex;
  gap: var(--space-2);
  align-items: center;
}

.rival-emblem {
  width: 4.8rem;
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

.deck {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  gap: 0.25rem;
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

.ui-button {
  flex: none;
}
</style>
