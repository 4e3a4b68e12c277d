<script setup lang="ts">
import { computed, ref } from 'vue';
import { t } from '@renderer/i18n';
import UiTabs from '@renderer/ui/UiTabs.vue';
import { cardById } from '@shared/battle/content/catalog';
import type { CharmId } from '@shared/battle/effects/charms';
import type { TableRule } from '@shared/battle/effects/table-rules';
import { BUILDS, type Build } from '@shared/battle/gauntlet/builds';
import { printed } from '@shared/battle/gauntlet/deck';
import { LIMITS } from '@shared/battle/gauntlet/difficulty';
import { RANKS, REWARD_KINDS, type RewardKind } from '@shared/battle/gauntlet/limits';
import type { Fork, RunView, Signpost } from '@shared/battle/gauntlet/model';
import type { GameUpdate } from '@shared/contract/play';
import { OUTCOMES } from '@shared/core/terms';
import TermPlate from '../../cards/effects/TermPlate.vue';
import BattleGuide from '../../learn/guide/HowToPlay.vue';
import BuildList from '../road/BuildList.vue';
import RewardMark from '../road/RewardMark.vue';
import RoadCloth from '../road/RoadCloth.vue';
import RoadMap from '../road/RoadMap.vue';
import RunKit from '../road/RunKit.vue';
import RunOutline from '../road/RunOutline.vue';
import { describeRank, rankName, roadName } from '../road/words';

const { game = undefined } = defineProps<{ game?: GameUpdate<'gauntlet'> }>();

function stop(rivalId: string, reward: RewardKind | null, ...rules: TableRule[]): Signpost {
  return { rivalId, level: 'normal', rules, added: rules, charms: [], reward };
}

const ROAD: readonly Fork<Signpost>[] = [
  [stop('pip', 'charm'), stop('marla', 'card')],
  [stop('wren', 'honing'), stop('bram', 'charm')],
  [stop('sorrel', 'card', 'elements'), stop('marla', 'honing')],
  [stop('cairn', 'charm', 'reverse'), stop('wren', 'card', 'long-reach')],
  [stop('quill', 'honing', 'long-reach'), stop('sorrel', 'charm', 'elements')],
  [stop('isaude', 'charm', 'elements'), stop('cairn', 'card', 'reverse')],
  [stop('vesper', null, 'elements'), stop('regent', null, 'long-reach')],
];

const SAMPLE_ROAD: Pick<RunView, 'road' | 'step' | 'bouts'> = {
  road: ROAD,
  step: 3,
  bouts: [
    { step: 0, way: 0, outcome: 'win' },
    { step: 1, way: 1, outcome: 'win' },
    { step: 2, way: 0, outcome: 'loss' },
    { step: 2, way: 1, outcome: 'tie' },
  ],
};

const SAMPLE_DECK = [
  'furnace-ifrit',
  'flame-dancer',
  'crag-ram',
  'jasper-scarab',
  'russet-fox',
  'cinder-imp',
  'honey-bear',
].map((id) => printed(cardById(id)));

const SAMPLE_CHARMS: readonly CharmId[] = ['bellows', 'lucky-coin', 'keystone'];

const battle = game?.view.phase === 'battle' && game.view.battle;
const TOPICS = [...(battle ? ['battle'] : []), 'run', 'rewards', 'builds', 'ranks'];

const topic = ref(TOPICS[0]);
const topics = computed(() => TOPICS.map((value) => ({ value, label: t(`gauntlet.help.${value}.tab`) })));
</script>

<template>
  <UiTabs v-model="topic" :label="t('battle.help.topics')" :options="topics">
    <BattleGuide v-if="game && battle && topic === 'battle'" :game="{ view: battle, mode: game.mode }" />
    <RoadCloth v-else class="page grid content-between gap-4" :rank="game?.view.rank ?? 1" wordy>
      <h2>{{ t(`gauntlet.help.${topic}.title`) }}</h2>
      <template v-if="topic === 'run'">
        <RoadMap :view="SAMPLE_ROAD" />
        <RunOutline />
        <p v-if="game?.mode === 'practice'">{{ t('gauntlet.help.ranks.practice') }}</p>
        <div class="columns">
          <p v-for="outcome in OUTCOMES" :key="outcome">{{ t(`gauntlet.help.run.${outcome}`) }}</p>
          <p>{{ t('gauntlet.help.run.rules') }}</p>
          <TermPlate source="reserves" show="sentence" />
          <TermPlate source="herald" show="sentence" />
        </div>
        <p>{{ t('gauntlet.help.run.odds') }}</p>
      </template>
      <template v-else-if="topic === 'rewards'">
        <div class="columns">
          <div v-for="reward in REWARD_KINDS" :key="reward">
            <h3 class="flex items-center gap-2"><RewardMark :reward />{{ t(`gauntlet.rewards.${reward}.name`) }}</h3>
            <p>{{ t(`gauntlet.rewards.${reward}.text`) }}</p>
          </div>
        </div>
        <p>{{ t('gauntlet.help.rewards.text') }}</p>
        <RunKit :deck="SAMPLE_DECK" :charms="SAMPLE_CHARMS" :limits="LIMITS" />
      </template>
      <template v-else-if="topic === 'ranks'">
        <p>{{ t('gauntlet.help.ranks.text') }}</p>
        <p v-for="rank in RANKS" :key="rank">
          <strong class="text-heading">{{ rankName(rank) }}, {{ roadName(rank) }}.</strong> {{ describeRank(rank) }}
        </p>
        <p>{{ t('gauntlet.help.ranks.practice') }}</p>
      </template>
      <template v-else>
        <p>{{ t('gauntlet.help.builds.text') }}</p>
        <div class="columns">
          <BuildList v-for="build in Object.keys(BUILDS) as Build[]" :key="build" :build named />
        </div>
      </template>
    </RoadCloth>
  </UiTabs>
</template>

<style scoped>
.page {
  min-height: 32rem;
  padding: var(--space-4) var(--space-5);
}

.columns {
  display: grid;
  grid-template-columns: repeat(3, 1fr);
  gap: var(--space-3) var(--space-5);
  line-height: 1.3;
}

h3 {
  margin-bottom: var(--space-1);
  font-size: 1.3rem;
}
</style>
