import type { HTMLAttributes } from 'vue';
import type { RivalId } from '@shared/battle/content/rivals';
import { disc, rays, star } from '../art/paths';
import { HOURS, paletteOf, type Dyes, type Tone } from './palette';
import { along, arcade, band, bottles, flames, motes, pair, pines, rings, row, stars, tiled, waves } from './shapes';

/** With a width, the path is a line. */
type Layer = readonly [path: string, tone: Tone, opacity: number, width?: number];
type Trim = readonly [path: string, colour: string, width?: number];

export interface Scene extends Dyes {
  /** Where the light falls, as an ellipse's two radii `at` its centre, all in percent. */
  readonly lights: readonly string[];
  /** Icons of the game-icons set: a large one for the right of the table and a small one for the left. */
  readonly emblems: readonly [string, string];
  /** Runs round the rim. The width and the dashes are in rem, and a dash of no length is a stud. */
  readonly inlay: { readonly colour: string; readonly width: number; readonly dashes: readonly [number, number] };
  /** From the back to the front. */
  layers(): readonly Layer[];
  /** Hangs from the top edge, 18 units deep at most. No text lies there, so it may be of any colour. */
  trim(): readonly Trim[];
}

/** Beyond the table's edge. */
const FAR = 1100;
const GOLD = '#e6bf6c';
const PENNANT = 'h15l-7.5 15z';
const DIAMOND = 'm0-13l8 13l-8 13l-8-13z';
const LEAF = 'q9 4 3 15q-10-6-3-15z';
const LILY = 'm0-9q5 6 1 11q7-7 7 1q-3-2-6 1l1 4l-3-2l-3 2l1-4q-3-3-6-1q0-8 7-1q-4-5 1-11z';

const fairground: Scene = {
  cloth: [335, 0.66],
  lamp: [18, 0.9],
  sun: [350, 0.65],
  thread: [185, 0.85],
  rim: [355, 0.75],
  lights: ['45% 60% at 50% 0%', '16% 34% at 88% 52%'],
  emblems: ['carousel', 'balloons'],
  inlay: { colour: '#f6e7c8', width: 0.7, dashes: [1.6, 1.6] },
  layers: () => [
    [rays([0, -170], FAR, 44, 0.5), 'felt-dark', 0.5],
    [row(16, 420, DIAMOND), 'thread', 0.9],
    [motes(70), 'thread', 1],
    [stars(50), 'light', 1],
  ],
  trim: () => [
    [row(54, 1, PENNANT), '#f2c14e'],
    [row(54, 1, PENNANT, 18), '#3fb8b0'],
    [row(54, 1, PENNANT, 36), '#f6e7c8'],
  ],
};

const jetty: Scene = {
  cloth: [186, 0.6],
  lamp: [172, 0.45],
  sun: [180, 0.9],
  thread: [190, 0.55],
  rim: [38, 0.14],
  lights: ['22% 48% at 88% 42%', '60% 30% at 50% 100%'],
  emblems: ['lighthouse', 'fishing-boat'],
  inlay: { colour: '#1d1a16', width: 0.7, dashes: [0.14, 4.2] },
  layers: () => [
    [tiled(90, 26, 'q8 5 16 0q8 5 16 0'), 'thread', 0.45, 1],
    [waves(352, 44), 'thread', 0.6],
    [row(118, 420, 'v-92q7-5 14 0v92z', 15) + band(346, 6), 'felt-dark', 0.9],
    [waves(378, 44, 22), 'felt-light', 0.9],
    [waves(400, 44), 'felt-dark', 0.8],
  ],
  trim: () => [
    [row(9, 0, 'l14 14m0-14l-14 14') + row(63, 12, 'q31 6 63 0'), '#b9c4b0', 0.6],
    [along(126, (x) => disc([x, 12], 4.5)), '#e8833a'],
    [along(126, (x) => disc([x + 63, 12], 4.5)), '#efe6cf'],
  ],
};

const forge: Scene = {
  cloth: [20, 0.38],
  lamp: [16, 1],
  sun: [24, 1],
  thread: [26, 1],
  rim: [215, 0.1],
  lights: ['75% 62% at 50% 108%', '15% 30% at 88% 54%'],
  emblems: ['anvil-impact', 'bellows'],
  inlay: { colour: '#c9ced6', width: 0.36, dashes: [0, 2.2] },
  layers: () => [
    [tiled(52, 22, 'h52m-52 0v22'), 'felt-dark', 0.7, 1.8],
    [flames(26, 110, 1), 'light', 0.35],
    [flames(15, 20, 2), 'felt-dark', 0.85],
    [motes(110), 'thread', 1],
  ],
  trim: () => [
    [row(22, 4, 'h8a4 4 0 0 1 0 8h-8a4 4 0 0 1 0-8z'), '#8d939c', 1.8],
    [row(22, 8, 'h12', 9), '#c3c8d0', 2.4],
  ],
};

const wood: Scene = {
  cloth: [132, 0.5],
  lamp: [150, 0.45],
  sun: [82, 0.85],
  thread: [88, 0.8],
  rim: [26, 0.42],
  lights: ['50% 95% at 82% 0%'],
  emblems: ['deer', 'owl'],
  inlay: { colour: '#6f9a3c', width: 0.42, dashes: [0, 0.9] },
  layers: () => [
    [rays([420, -160], FAR, 46, 0.35), 'light', 0.4],
    [pines(46, 230, 1), 'felt-dark', 0.42],
    [pines(33, 110, 4), 'felt-dark', 0.9],
    [motes(80), 'thread', 1],
  ],
  trim: () => [
    [row(13, -3, LEAF), '#2f6b34'],
    [row(21, 1, LEAF, 5), '#6fa845'],
    [row(97, 2, LEAF, 40), '#d9a441'],
  ],
};

const ship: Scene = {
  cloth: [212, 0.75],
  lamp: [203, 0.8],
  sun: [200, 1],
  thread: [205, 0.6],
  rim: [12, 0.55],
  lights: ['24% 50% at 88% 48%', '40% 50% at 30% 0%'],
  emblems: ['galleon', 'anchor'],
  inlay: { colour: '#d8b980', width: 0.3, dashes: [0.55, 0.2] },
  layers: () => [
    [rays([0, 210], FAR, 16, 0.5) + rings([0, 210], 120, 128, 232, 240), 'thread', 0.6, 0.8],
    [star([0, 210], 8, 118, 30), 'thread', 0.45],
    [waves(338, 84), 'thread', 0.7],
    [waves(362, 84, 42), 'felt-light', 1],
    [waves(390, 84), 'felt-dark', 0.9],
  ],
  trim: () => [
    [row(76, 2, 'h14v13h-14z') + row(76, 2, 'h14v13h-14z', 38), '#efe6cf'],
    [row(76, 2, 'h14l-14 13z') + row(76, 2, 'h14v14l-7-5l-7 5z', 57), '#c8372d'],
    [row(76, 2, 'h14v13h-14z', 19), '#f2c14e'],
    [row(76, 5.5, 'h6v6h-6z', 42) + row(76, 6.5, 'h14v4h-14z', 19), '#1d4f9c'],
    [band(1, 1.2), '#d8b980'],
  ],
};

const cloister: Scene = {
  cloth: [40, 0.16],
  lamp: [215, 0.22],
  sun: [42, 0.55],
  thread: [40, 0.3],
  rim: [42, 0.16],
  lights: ['20% 60% at 89% 45%', '20% 60% at 11% 45%', '30% 60% at 50% 45%'],
  emblems: ['stone-stack', 'ringing-bell'],
  inlay: { colour: '#26221b', width: 0.7, dashes: [0.12, 2.6] },
  layers: () => [
    [arcade(154, 126), 'felt-dark', 0.8],
    [arcade(154, 126), 'thread', 0.8, 1.6],
    [row(154, 124, 'h26v7h-26z', 64) + along(154, (x) => star([x + 77, 52], 4, 14, 7)), 'thread', 0.8],
    [band(380, 40), 'felt-dark', 0.85],
    [band(380, 20) + row(44, 380, 'v20m22 0v20'), 'thread', 0.6, 1],
  ],
  trim: () => [
    [band(0, 4) + row(16, 4, 'h16v11h-2v-3a6 6 0 0 0-12 0v3h-2z'), '#9c917a'],
    [band(3, 0.8), '#4a4335'],
  ],
};

const seance: Scene = {
  cloth: [280, 0.6],
  lamp: [305, 0.65],
  sun: [292, 0.6],
  thread: [262, 0.6],
  rim: [290, 0.25],
  lights: ['34% 55% at 50% 50%', '15% 30% at 88% 50%'],
  emblems: ['moon-bats', 'candles'],
  inlay: { colour: '#d9d2ee', width: 0.2, dashes: [0, 0.7] },
  layers: () => [
    [rings([0, 210], 150, 158, 236, 250) + star([0, 210], 7, 236, 150), 'thread', 0.8, 1.2],
    [stars(130), 'thread', 1],
    [
      'M-640 0H-270Q-290 190-385 270Q-350 340-352 420H-640ZM640 0H270Q290 190 385 270Q350 340 352 420H640Z',
      'felt-dark',
      0.75,
    ],
    ['M-270 0Q-290 190-385 270Q-350 340-352 420M270 0Q290 190 385 270Q350 340 352 420', 'light', 1, 2],
  ],
  trim: () => [
    [row(20, 0, 'v8'), '#a99bd0', 0.6],
    [along(40, (x) => star([x, 11], 4, 5, 1.5)), '#e9e2fb'],
    [row(40, 6, 'a5 5 0 1 0 4 8a4.5 4.5 0 0 1-4-8z', 20), GOLD],
  ],
};

const SHELVES = [90, 170, 250, 330, 410];

const apothecary: Scene = {
  cloth: [80, 0.46],
  lamp: [95, 0.9],
  sun: [92, 0.8],
  thread: [165, 0.8],
  rim: [24, 0.5],
  lights: ['20% 42% at 88% 50%', '45% 45% at 40% 0%'],
  emblems: ['bubbling-flask', 'pestle-mortar'],
  inlay: { colour: '#c98a4b', width: 0.16, dashes: [3, 0.5] },
  layers: () => [
    [SHELVES.map((y) => bottles(y, 0.85, 1)).join(''), 'felt-dark', 0.62],
    [SHELVES.map((y) => bottles(y, 0.22, 1)).join(''), 'thread', 0.8],
    [SHELVES.map((y) => band(y, 5)).join(''), 'felt-dark', 0.9],
  ],
  trim: () => [
    [row(51, 8, 'h5v6a2.5 2.5 0 0 1-5 0z'), '#9be04a'],
    [row(51, 10, 'h5v4a2.5 2.5 0 0 1-5 0z', 17), '#e0763a'],
    [row(51, 7, 'h5v7a2.5 2.5 0 0 1-5 0z', 34), '#b77be0'],
    [row(17, 0, 'v14a2.5 2.5 0 0 0 5 0v-14'), '#cfe0d2', 0.6],
    [band(2, 2.5), '#a8723c'],
  ],
};

const ashHall: Scene = {
  cloth: [260, 0.04],
  lamp: [358, 0.9],
  sun: [8, 0.5],
  thread: [0, 0.02],
  rim: [0, 0.02],
  lights: ['17% 42% at 88% 52%', '70% 26% at 50% 104%'],
  emblems: ['stone-throne', 'fire-bowl'],
  inlay: { colour: '#e2492f', width: 0.12, dashes: [2.4, 1.3] },
  layers: () => [
    [
      row(196, 420, 'v-250l9 14l6-26l9 18l10-8v252z', -115) + row(196, 420, 'v-120l12-16l8 20l14-9v125z', -17),
      'felt-dark',
      0.8,
    ],
    [pair(310, 0, 'h42v150l-12-26l-9 44l-14-38l-11 24l-13-36l-10 40l-15-30V0z'), 'light', 0.6],
    [tiled(230, 150, 'l22 18l-6 20l26 14l4 26m-30-40l-24 12'), 'light', 0.9, 1],
    [motes(190), 'thread', 0.9],
  ],
  trim: () => [
    [row(37, 0, 'l4 16l4-11l4 6l3-8l5 12l4-12l5 5l8-8z'), '#0c0b0d'],
    [row(37, 0, 'l4 16l4-11l4 6l3-8l5 12l4-12l5 5l8-8'), '#d2412a', 0.7],
  ],
};

const throneRoom: Scene = {
  cloth: [238, 0.5],
  lamp: [230, 0.55],
  sun: [224, 0.62],
  thread: [42, 0.85],
  rim: [43, 0.85],
  lights: ['55% 75% at 50% 0%', '15% 30% at 88% 50%'],
  emblems: ['griffin-symbol', 'fleur-de-lys'],
  inlay: { colour: '#fff3cf', width: 0.34, dashes: [0, 0.8] },
  layers: () => [
    [rays([0, -40], FAR, 60, 0.3), 'light', 0.16],
    [tiled(56, 36, LILY), 'felt-dark', 0.5],
    [pair(222, 0, 'm-5 0h10v420h-10z') + band(410, 10), 'felt-dark', 0.7],
    [pair(222, 0, 'm-5 0v410m10 0v-410') + band(410, 4), 'thread', 1, 1.4],
  ],
  trim: () => [
    [row(48, 0, 'v3q24 24 48 0v-3z'), '#a5182f'],
    [row(48, 3, 'q24 24 48 0') + row(48, 0, 'q24 15 48 0'), GOLD, 1.2],
    [row(48, 2, 'l3 14h-6z'), '#f8e5ac'],
  ],
};

/** A rival that is not here gets the plain table. */
export const SCENES: ReadonlyMap<RivalId, Scene> = new Map([
  ['pip', fairground],
  ['marla', jetty],
  ['bram', forge],
  ['wren', wood],
  ['sorrel', ship],
  ['cairn', cloister],
  ['vesper', seance],
  ['quill', apothecary],
  ['regent', ashHall],
  ['isaude', throneRoom],
]);

/** Both themes' colours, for the felt that holds a `TableScenery`. A rival with no table of its own leaves it plain. */
export function tableAttributes(rivalId: RivalId): HTMLAttributes & { 'data-table'?: RivalId } {
  const scene = SCENES.get(rivalId);
  if (!scene) return {};
  const colours = HOURS.flatMap((hour) =>
    Object.entries(paletteOf(scene, hour)).map(([token, colour]) => [`--${hour}-${token}`, colour]),
  );
  return { 'data-table': rivalId, style: Object.fromEntries(colours) };
}
