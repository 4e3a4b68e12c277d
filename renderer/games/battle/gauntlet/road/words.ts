import { formatList, sentences, t } from '@renderer/i18n';
import { LANES } from '@shared/battle/content/card';
import type { RivalId } from '@shared/battle/content/rivals';
import type { CharmId } from '@shared/battle/effects/charms';
import { hardshipsAt, type Rank, type ValuePlace } from '@shared/battle/gauntlet/limits';
import { isStop, type RunView, type Signpost, type Stop } from '@shared/battle/gauntlet/model';
import { charmName, ruleName } from '../../cards/effects/words';
import { rivalName } from '../../cards/faces/card-text';

type Road = Pick<RunView, 'road'>;

export const rankName = (rank: Rank): string => t('gauntlet.rank', { rank });
export const roadName = (rank: Rank): string => t(`gauntlet.roads.${rank}`);
export const charmNames = (charms: readonly CharmId[]): string => formatList(charms.map(charmName));
export const coinCount = (count: number): string => t('gauntlet.coins', { count }, count);
export const actName = (act: number): string => t('gauntlet.act', { act: act + 1 });

/** A cleared run is still in its last act. */
export const actAt = ({ road }: Road, step: number): number => (road.at(step) ?? road.at(-1))?.act ?? 0;

/** A run of the second release has two to choose from. */
export function championsOf({ road }: Road, act: number): Signpost[] {
  const places = road.findLast((step) => step.act === act)?.places ?? [];
  return places.filter((place): place is Signpost => !isStop(place));
}

export function championSays(rivalId: RivalId, part: 'title' | 'greeting' | 'beaten' | 'victorious'): string {
  return t(`gauntlet.champions.${rivalId}.${part}`);
}

/** `step` counts from 0. */
export function stepName({ road }: Road, step: number): string {
  return t('gauntlet.step', { step: Math.min(step + 1, road.length), steps: road.length });
}

export function valueName(place: ValuePlace): string {
  return t(`gauntlet.values.${place < LANES.length ? 'attack' : 'defend'}.${LANES[place % LANES.length]}`);
}

export function describeHardships({ kit, rank }: RunView): string[] {
  const hardships = kit ? hardshipsAt(rank) : [];
  return hardships.map((id) => `${t(`gauntlet.hardships.${id}.name`)}: ${t(`gauntlet.hardships.${id}.text`)}`);
}

export function rewardName({ reward, purse }: Signpost): string {
  const name = t(`gauntlet.rewards.${reward}.name`);
  return purse ? t('gauntlet.road.withCoins', { reward: name, count: purse }) : name;
}

export function describePlace(place: Signpost | Stop): string {
  if (isStop(place)) return `${t(`gauntlet.stops.${place.stop}.name`)}. ${t(`gauntlet.stops.${place.stop}.text`)}`;
  const { rivalId, level, added, charms, boost, reward } = place;
  return sentences(
    t('gauntlet.spoken.table', { rival: rivalName(rivalId), level: t(`common.levels.${level}`) }),
    added.length > 0 && t('gauntlet.spoken.rule', { rules: formatList(added.map(ruleName)) }),
    charms.length > 0 && t('gauntlet.spoken.charms', { charms: charmNames(charms) }),
    !!boost && `${t('gauntlet.road.boost', { boost })}.`,
    reward && t('gauntlet.spoken.reward', { reward: rewardName(place) }),
  );
}
