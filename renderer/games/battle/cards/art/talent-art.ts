import type { Talent } from '@shared/battle/effects/talents';

/** A sign is an icon of the game-icons set, by its name, on a disc of this hue. Bold shapes read best when small. */
export const TALENT_ART: Readonly<Record<Talent, { readonly emblem: string; readonly hue: number }>> = {
  frenzy: { emblem: 'crossed-axes', hue: 50 },
  blast: { emblem: 'explosion-rays', hue: 50 },
  inferno: { emblem: 'small-fire', hue: 50 },
  ebb: { emblem: 'anticlockwise-rotation', hue: 240 },
  surge: { emblem: 'big-wave', hue: 240 },
  undertow: { emblem: 'anchor', hue: 240 },
  swoop: { emblem: 'feathered-wing', hue: 185 },
  scout: { emblem: 'semi-closed-eye', hue: 185 },
  tailwind: { emblem: 'paper-windmill', hue: 185 },
  taunt: { emblem: 'checked-shield', hue: 90 },
  shell: { emblem: 'turtle', hue: 90 },
  monument: { emblem: 'stone-tower', hue: 90 },
  growth: { emblem: 'upgrade', hue: 140 },
  shelter: { emblem: 'umbrella', hue: 140 },
  renewal: { emblem: 'lotus-flower', hue: 140 },
  ambush: { emblem: 'ninja-mask', hue: 310 },
  venom: { emblem: 'death-skull', hue: 310 },
  gloom: { emblem: 'raining', hue: 310 },
};
