import type { Component } from 'vue';
import IconForge from '~icons/game-icons/anvil-impact';
import IconBerserker from '~icons/game-icons/barbarian';
import IconArmourer from '~icons/game-icons/breastplate';
import IconHealer from '~icons/game-icons/caduceus';
import IconCard from '~icons/game-icons/card-draw';
import IconHermit from '~icons/game-icons/cowled';
import IconCrossroads from '~icons/game-icons/devil-mask';
import IconChampion from '~icons/game-icons/crown';
import IconSpring from '~icons/game-icons/fountain';
import IconCharm from '~icons/game-icons/gem-pendant';
import IconSmuggler from '~icons/game-icons/cloak-dagger';
import IconTrader from '~icons/game-icons/horse-head';
import IconMirror from '~icons/game-icons/mirror-mirror';
import IconPawnbroker from '~icons/game-icons/scales';
import IconMarket from '~icons/game-icons/medieval-pavilion';
import IconAltar from '~icons/game-icons/star-altar';
import IconGrindstone from '~icons/game-icons/stone-wheel';
import IconEncounter from '~icons/game-icons/uncertainty';
import IconTutor from '~icons/game-icons/wizard-face';
import type { EncounterId, RewardKind, StopKind } from '@shared/battle/gauntlet/limits';

export type Mark = RewardKind | StopKind | 'champion';

export const MARKS: Readonly<Record<Mark, { readonly icon: Component; readonly hue: number }>> = {
  card: { icon: IconCard, hue: 240 },
  charm: { icon: IconCharm, hue: 305 },
  honing: { icon: IconForge, hue: 40 },
  champion: { icon: IconChampion, hue: 90 },
  market: { icon: IconMarket, hue: 75 },
  altar: { icon: IconAltar, hue: 295 },
  forge: { icon: IconForge, hue: 35 },
  encounter: { icon: IconEncounter, hue: 195 },
};

export const ENCOUNTER_PICTURES: Readonly<Record<EncounterId, Component>> = {
  healer: IconHealer,
  pawnbroker: IconPawnbroker,
  crossroads: IconCrossroads,
  tutor: IconTutor,
  mirror: IconMirror,
  hermit: IconHermit,
  grindstone: IconGrindstone,
  armourer: IconArmourer,
  'horse-trader': IconTrader,
  'red-spring': IconSpring,
  smuggler: IconSmuggler,
  berserker: IconBerserker,
};
