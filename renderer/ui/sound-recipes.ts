/** One ZzFX voice. Times are in seconds and pitches in hertz. */
export interface Voice {
  readonly at?: number;
  readonly volume: number;
  readonly pitch: number;
  readonly attack?: number;
  readonly release: number;
  readonly wave?: 'triangle' | 'noise';
  readonly slide?: number;
  /** Above zero a high-pass filter, below zero a low-pass one. */
  readonly filter?: number;
}

function swish(at: number, release: number, filter: number): Voice {
  return { at, volume: 0.3, pitch: 900, attack: 0.015, release, wave: 'noise', filter };
}

function knock(at: number, pitch: number, volume = 0.7): Voice {
  return { at, volume, pitch, release: 0.05, slide: -3, wave: 'triangle', filter: -900 };
}

function horn(at: number, pitch: number, release: number): Voice {
  return { at, volume: 0.5, pitch, attack: 0.02, release, wave: 'triangle' };
}

function chime(pitches: readonly number[], gap: number, release: number): Voice[] {
  return pitches.flatMap((pitch, index) => [
    { at: index * gap, volume: 0.45, pitch, attack: 0.005, release },
    { at: index * gap, volume: 0.1, pitch: pitch * 2, release: release / 2 },
  ]);
}

export const RECIPES = {
  click: [knock(0, 520, 0.35)],
  select: [knock(0, 620, 0.4), ...chime([880], 0, 0.06)],
  hold: [knock(0, 380), knock(0.04, 560, 0.4)],
  place: [swish(0, 0.04, -1500), knock(0.04, 170)],
  deal: [swish(0, 0.07, -2200), knock(0.07, 210, 0.3)],
  flip: [swish(0, 0.04, -3000), swish(0.06, 0.05, -1700)],
  lunge: [{ ...swish(0, 0.12, -900), attack: 0.09 }],
  chips: [0, 0.045, 0.11].map((at, index) => ({ ...knock(at, 2100 - index * 260, 0.4), release: 0.02, filter: 900 })),
  coin: chime([1976, 2637, 2637], 0.07, 0.3),
  clash: [
    knock(0, 130, 1),
    swish(0, 0.09, -3500),
    { volume: 0.25, pitch: 1244, release: 0.3 },
    { volume: 0.15, pitch: 1811, release: 0.22 },
  ],
  break: [knock(0, 95, 1), swish(0, 0.22, -1200), swish(0.08, 0.1, -2600), swish(0.17, 0.12, -1900)],
  dice: [0, 0.05, 0.13, 0.18, 0.28, 0.33, 0.42].map((at, index) => knock(at, 480 + ((index * 170) % 400), 0.7 - at)),
  herald: [392, 523, 659, 784].map((pitch, index) => horn(index * 0.11, pitch, index === 3 ? 0.45 : 0.08)),
  call: [horn(0, 294, 0.1), horn(0.13, 440, 0.3)],
  passed: [knock(0, 260), ...chime([330, 294], 0.14, 0.2)],
  vault: [
    { ...swish(0, 0.2, -1400), attack: 0.16 },
    { volume: 0.2, pitch: 330, attack: 0.1, release: 0.15, slide: 4 },
  ],
  element: [swish(0, 0.16, -2400), ...chime([523, 784], 0.05, 0.2)],
  reverse: chime([988, 740, 494], 0.05, 0.14),
  charm: chime([1568, 2093, 2637], 0.035, 0.18),
  flare: [{ ...swish(0, 0.14, -3200), attack: 0.06 }, ...chime([1175], 0, 0.22)],
  boon: [knock(0, 330), ...chime([784, 1175], 0.06, 0.2)],
  bane: [knock(0, 140, 0.9), ...chime([415, 311], 0.07, 0.18)],
  ebb: [{ ...swish(0, 0.34, -800), attack: 0.1 }, knock(0.42, 190, 0.5)],
  rise: chime([392, 494, 587, 784], 0.08, 0.35),
  showdown: [swish(0, 0.3, -1100), horn(0, 196, 0.2), horn(0.2, 294, 0.35), knock(0.45, 110, 1)],
  again: [horn(0, 587, 0.06), horn(0.1, 587, 0.06), horn(0.2, 880, 0.22)],
  reshuffle: Array.from({ length: 12 }, (_, index) => swish(index * 0.045, 0.025, -1500 - index * 110)),
  score: chime([659, 988], 0.08, 0.25),
  exchange: chime([587, 740, 880, 1175, 1480], 0.06, 0.4),
  bust: [knock(0, 110, 1), ...chime([233, 175], 0.12, 0.3)],
  victory: [...chime([392, 523, 659, 784, 1047], 0.1, 0.6), { at: 0.4, volume: 0.35, pitch: 262, release: 0.9 }],
  defeat: chime([392, 349, 311, 262], 0.17, 0.55),
  tie: chime([440, 440], 0.18, 0.35),
  achievement: chime([784, 1047, 1319, 1568, 2093], 0.07, 0.5),
  error: [knock(0, 190), knock(0.1, 150)],
} satisfies Record<string, readonly Voice[]>;

export type SoundName = keyof typeof RECIPES;
