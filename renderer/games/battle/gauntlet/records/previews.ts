import { h } from 'vue';
import type { Previews } from '@renderer/play/manifest';
import { rankId, rankOf, RANKS } from '@shared/battle/gauntlet/limits';
import RankCrest from '../../cards/RankCrest.vue';
import RunBattles from './RunBattles.vue';

export const previews: Previews = {
  opponents: RANKS.map(rankId),
  Medal: ({ opponent }: { opponent: string }) => h(RankCrest, { rank: rankOf(opponent) ?? RANKS[0] }),
  Stake: RunBattles,
};
