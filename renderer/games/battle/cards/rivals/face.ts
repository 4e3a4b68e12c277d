import { disc, star } from '../art/paths';
import { flat, INK, IVORY, line, mirrored, moved, solid, type Shape } from './drawing';

export const MOODS = ['calm', 'pleased', 'worried', 'beaten', 'triumphant'] as const;
export type Mood = (typeof MOODS)[number];

/** Where the upper lid meets the eye's outer and inner edge, from -1 at its top to 1 at its bottom. */
const LIDS = { open: [-0.62, -0.72], heavy: [-0.2, -0.25], fierce: [-0.7, -0.1], sad: [0.15, -0.5], wide: null };
const CLOSED = {
  merry: 'M37 51.5Q41.5 45.5 46 51.5',
  shut: 'M37 50Q41.5 54.5 46 50',
  wince: 'M37.5 47.5L45.5 51L37.5 53.5',
};
const BROWS = {
  level: 'M36 44Q41 41.5 46 43.2',
  raised: 'M36 43Q40.5 38.5 46 41.2',
  cross: 'M36 41.5Q41 41.5 46.5 45.2',
  anxious: 'M35.5 44.5Q42 44 46 40',
};
const THROAT = '#5a1426';
const TONGUE = '#ee6f7c';
const WATER = '#aee6ff';

type Eye = keyof typeof LIDS | keyof typeof CLOSED;
type Brow = keyof typeof BROWS;
type Mouth = 'still' | 'smile' | 'smirk' | 'grin' | 'laugh' | 'gasp' | 'clench' | 'frown' | 'wail';

/** A second eye or brow is the right-hand one, where the two differ. */
export interface Expression {
  readonly eyes: readonly [Eye, Eye?];
  readonly brows: readonly [Brow, Brow?];
  readonly mouth: Mouth | null;
  readonly sign?: keyof typeof SIGNS;
}

export interface Features {
  readonly lid: string;
  readonly iris: string;
  readonly brow: string;
  readonly browWidth: number;
  readonly white?: string;
  readonly lips?: string;
  readonly lashes?: boolean;
  /** The colour of a closed eye, where it is too dark for ink. */
  readonly glow?: string;
}

const SIGNS = {
  sweat: solid(WATER, 'M69 37Q74 44 72.5 46.5A3.7 3.7 0 0 1 65.5 46Q65 43 69 37Z', 1),
  tear: solid(WATER, 'M38 54Q41.5 59 40.3 61A2.6 2.6 0 0 1 35.6 60.6Q35.2 58.5 38 54Z', 0.8),
  glint: solid('#fff6c4', star([76, 52], 4, 6.5, 1.8) + star([23, 46], 4, 4.5, 1.3), 0.8),
};

export const USUAL: Readonly<Record<Mood, Expression>> = {
  calm: { eyes: ['open'], brows: ['level'], mouth: 'smile' },
  pleased: { eyes: ['heavy'], brows: ['level', 'raised'], mouth: 'grin' },
  worried: { eyes: ['wide'], brows: ['anxious'], mouth: 'gasp', sign: 'sweat' },
  beaten: { eyes: ['sad'], brows: ['anxious'], mouth: 'frown' },
  triumphant: { eyes: ['merry'], brows: ['raised'], mouth: 'laugh', sign: 'glint' },
};

function isClosed(eye: Eye): eye is keyof typeof CLOSED {
  return eye in CLOSED;
}

function drawEye(eye: Eye, { lid, iris, white = IVORY, lashes, glow = INK }: Features): Shape[] {
  if (isClosed(eye)) return [line(glow, 1.8, CLOSED[eye] + (lashes ? 'M37.3 50.8l-2.3 -1' : ''))];
  const edges = LIDS[eye];
  const radius = edges ? 4.2 : 4.7;
  const ball = [
    solid(white, disc([0, 0], radius), 0.7),
    flat(iris, disc([0.5, 0.4], edges ? 2.9 : 2.1)),
    flat(INK, disc([0.5, 0.4], edges ? 1.7 : 1.2)),
    flat('#fff', disc([-0.5, -0.3], edges ? 0.85 : 0.5)),
  ];
  if (edges) {
    const [outer, inner] = edges.map((height) => `${radius * Math.sqrt(1 - height ** 2)} ${radius * height}`);
    ball.push(solid(lid, `M-${outer}A${radius} ${radius} 0 0 1 ${inner}Z`, 0.6));
    ball.push(line(INK, 1.5, `M${inner}L-${outer}${lashes ? 'l-2.2 -1.3' : ''}`));
  }
  return moved('translate(41.5 50.3)', ...ball);
}

function drawMouth(mouth: Mouth, { lips }: Features): Shape[] {
  const closed = (d: string, lip: string): Shape[] => [
    ...(lips ? [flat(lips, lip)] : []),
    line(INK, lips ? 1 : 1.4, d),
  ];
  const open = (fill: string, d: string): Shape[] => [...(lips ? [line(lips, 3, d)] : []), solid(fill, d, 1)];
  const mouths: Record<Mouth, Shape[]> = {
    still: closed('M45.5 65Q50 65.8 54.5 65', 'M45 65Q48 61.5 50 63Q52 61.5 55 65Q50 71 45 65Z'),
    smile: closed('M44 63.8Q50 68.2 56 63.8', 'M44 63.8Q48 62.5 50 63.6Q52 62.5 56 63.8Q50 73 44 63.8Z'),
    smirk: closed('M45 65.2Q52 67.2 57 62.5', 'M45 65.2Q48 62 50.5 63.4Q53 61.5 57 62.5Q52 73 45 65.2Z'),
    frown: closed('M45 67Q50 63 55 67', 'M44.5 67Q47 61.5 50 63Q53 61.5 55.5 67Q50 69 44.5 67Z'),
    grin: open(IVORY, 'M42.5 63Q50 65 58 62Q56.5 68.5 50 68.5Q44.5 68.5 42.5 63Z'),
    clench: [
      ...open(IVORY, 'M44 64Q50 62.5 56 64Q58 66 56 68.2Q50 66.8 44 68.2Q42 66 44 64Z'),
      line(INK, 0.6, 'M47.5 63.5v4M52.5 63.5v4'),
    ],
    gasp: open(THROAT, 'M47 66.5C47 61.5 53 61.5 53 66.5C53 70 47 70 47 66.5Z'),
    wail: [
      ...open(THROAT, 'M43.5 69C44 60.5 56 60.5 56.5 69Q50 71 43.5 69Z'),
      flat(TONGUE, 'M46 69Q50 65 54 69Q50 70 46 69Z'),
    ],
    laugh: [
      ...open(THROAT, 'M42 62Q50 63.5 58 62C57 73.5 43 73.5 42 62Z'),
      flat(IVORY, 'M42.8 62.6Q50 64 57.2 62.6L56.5 64.8Q50 66 43.5 64.8Z'),
      flat(TONGUE, 'M46 69Q50 65.5 54 69Q50 71.4 46 69Z'),
    ],
  };
  return mouths[mouth];
}

function drawBrow(brow: Brow, { brow: colour, browWidth }: Features): Shape[] {
  return [line(INK, browWidth + 0.9, BROWS[brow]), line(colour, browWidth, BROWS[brow])];
}

/** The brows and the sign go over a fringe or a hat's brim, so that no costume hides a mood. */
export function drawFace(
  { eyes, brows, mouth, sign }: Expression,
  features: Features,
): [under: Shape[], over: Shape[]] {
  const [leftEye, rightEye = leftEye] = eyes;
  const [leftBrow, rightBrow = leftBrow] = brows;
  return [
    [
      ...drawEye(leftEye, features),
      ...mirrored(...drawEye(rightEye, features)),
      ...(mouth ? drawMouth(mouth, features) : []),
    ],
    [...drawBrow(leftBrow, features), ...mirrored(...drawBrow(rightBrow, features)), ...(sign ? [SIGNS[sign]] : [])],
  ];
}
