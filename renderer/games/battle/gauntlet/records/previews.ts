import { h } from 'vue';
import type { Previews } from '@renderer/play/manifest';
import { rankId, rankOf, RANKS } from '@shared/battle/gauntlet/limits';
import type { RunView } from '@shared/battle/gauntlet/model';
import BattleSketch from '../../campaign/previews/BattleSketch.vue';
import RankCrest from '../../cards/RankCrest.vue';
import RunBattles from './RunBattles.vue';

export const previews: Previews = {
  opponents: RANKS.map(rankId),
  Sketch: ({ view }: { view: RunView }) => view.battle && h(BattleSketch, { view: view.battle }),
  Medal: ({ opponent }: { opponent: string }) => h(RankCrest, { rank: rankOf(opponent) ?? RANKS[0] }),
  Stake: RunBattles,
};
