import type { Rank, Suit } from '@shared/blackjack/cards';

const GOLD = '#edbd4c';

export const SUIT_INKS = {
  S: { robe: '#23407c', trim: '#b3252f', hair: '#7a5240' },
  H: { robe: '#b92530', trim: '#23407c', hair: '#e0a63c' },
  D: { robe: '#c8501e', trim: '#1d6a72', hair: '#8a4a26' },
  C: { robe: '#1f6446', trim: '#6a2f72', hair: '#b5763a' },
};

const FIXED_INKS = {
  gold: { fill: GOLD },
  skin: { fill: '#fbdfc0' },
  paper: { fill: '#fffdf6' },
  steel: { fill: '#c9d5e2' },
  leaf: { fill: '#3f8a4c' },
  dark: { fill: '#241c22' },
  lips: { fill: '#cf2f3c', 'stroke-width': 0.8 },
  line: { fill: 'none' },
  braid: { fill: 'none', stroke: GOLD, 'stroke-width': 2.5 },
};

type Ink = keyof typeof FIXED_INKS | keyof typeof SUIT_INKS.S;
type Shape = readonly [ink: Ink, path: string];

function dot(x: number, y: number, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0Z`;
}

function dots(radius: number, ...centres: [number, number][]): string {
  return centres.map(([x, y]) => dot(x, y, radius)).join('');
}

const ROBE: readonly Shape[] = [
  ['robe', 'M-72 0C-72-32-60-50-22-60H22C60-50 72-32 72 0Z'],
  ['braid', 'M-54-44C-61-32-63-18-63-8M54-44C61-32 63-18 63-8'],
  ['trim', 'M-24-60H24L17 0H-17Z'],
];

const FACE: readonly Shape[] = [
  ['skin', 'M-9-70H9V-56Q0-48-9-56Z'],
  ['skin', 'M-18-106H18V-86C18-72 9-63 0-63S-18-72-18-86Z'],
  ['line', 'M-14-94q5-4 10-1M14-94q-5-4-10-1M1-91l-4 11h5'],
  ['dark', dots(1.5, [-8.5, -88.5], [8.5, -88.5])],
];

const HAND: Shape = ['skin', 'M45-34h15q6 0 6 5v7q0 5-6 5H45q-4-8 0-17Z'];
const FINGERS: Shape = ['line', 'M54-28h11M54-23h11'];

const KING: readonly Shape[] = [
  ['hair', 'M-20-106C-32-98-26-84-32-72c-4 12 10 15 16 8H16c6 7 20 4 16-8-6-12 0-26-12-34Z'],
  ...ROBE,
  ['gold', 'M0-34l7 9-7 9-7-9Z'],
  [
    'paper',
    'M-20-62-45-53C-40-34-35-16-35 0h18C-17-22-18-42-20-62ZM20-62 45-53C40-34 35-16 35 0H17C17-22 18-42 20-62Z',
  ],
  ['dark', dots(1.4, [-33, -48], [-26, -36], [-29, -23], [-24, -12], [33, -48], [26, -36], [29, -23], [24, -12])],
  ...FACE,
  ['hair', 'M-18-84C-22-62-12-48 0-40 12-48 22-62 18-84 14-76 10-72 0-72S-14-76-18-84Z'],
  ['lips', 'M-5-72q5 6 10 0Z'],
  ['hair', 'M0-78C-6-80-10-74-17-76-14-68-4-70 0-74 4-70 14-68 17-76 10-74 6-80 0-78Z'],
  ['line', 'M-8-63q1 7 4 11M8-63q-1 7-4 11M0-63v14'],
  ['robe', 'M-21-110C-22-132 22-132 21-110Z'],
  ['gold', 'M-22-108-29-130-13-118 0-134 13-118 29-130 22-108Z'],
  ['gold', 'M-23-110H23v9H-23Z'],
  ['lips', dots(2.4, [-13, -105.5], [0, -105.5], [13, -105.5])],
  ['paper', dots(3, [-29, -131], [0, -135], [29, -131])],
  ['steel', 'M49-42V-122l6-14 6 14v80Z'],
  ['line', 'M55-120v74'],
  ['gold', `M39-44H71v7H39ZM52-37h6v24h-6Z${dot(55, -12, 4)}`],
  HAND,
  FINGERS,
];

const QUEEN: readonly Shape[] = [
  ['trim', 'M-20-112C-38-104-36-76-44-50H44C36-76 38-104 20-112Z'],
  ...ROBE,
  ['gold', 'M-24-58-36-56C-30-36-27-18-26 0h9ZM24-58 36-56C30-36 27-18 26 0H17Z'],
  ['skin', 'M-22-60H22C20-42 10-36 0-36S-20-42-22-60Z'],
  ['braid', 'M-14-26 0-18 14-26M-13-16 0-8 13-16'],
  [
    'hair',
    'M-19-108C-31-96-22-82-29-66c-5 12 0 20 7 24-2-10 8-14 8-26H14c0 12 10 16 8 26 7-4 12-12 7-24-7-16 2-30-10-42Z',
  ],
  ...FACE,
  ['lips', 'M-5.5-73q3-3 5.5-1 2.5-2 5.5 1-5.5 6-11 0Z'],
  ['hair', 'M-20-86C-24-114 24-114 20-86 16-98 6-98 0-106-6-98-16-98-20-86Z'],
  ['paper', dots(2.2, [-11, -54], [-6, -49], [6, -49], [11, -54])],
  ['lips', dot(0, -45, 3.4)],
  ['gold', 'M-20-105-25-124-14-117-10-128-5-120 0-133 5-120 10-128 14-117 25-124 20-105Q0-112-20-105Z'],
  ['paper', dots(2.6, [-25, -126], [0, -135], [25, -126])],
  ['lips', dot(0, -115, 2.6)],
  ['leaf', 'M54-12V-84h3v72ZM57-56C58-68 64-72 72-72 72-62 66-56 57-56ZM54-46C53-56 48-60 41-60 41-52 46-46 54-46Z'],
  ['lips', dots(7, [56, -104], [65, -97], [62, -87], [50, -87], [47, -97])],
  ['gold', dot(56, -94.5, 4.5)],
  HAND,
  FINGERS,
];

const JACK: readonly Shape[] = [
  ['hair', 'M-20-106C-28-98-25-86-28-76c-2 10 10 12 14 6H14c4 6 16 4 14-6-3-10 0-22-8-30Z'],
  ...ROBE,
  ['gold', 'M-24-58-36-56-28 0h11ZM24-58 36-56 28 0H17Z'],
  ['gold', dots(2.8, [0, -40], [0, -30], [0, -20])],
  ['braid', 'M-15-40h7M-14-30h6M-13-20h5M15-40H8M14-30H8M13-20H8'],
  ['paper', 'M-12-66-30-58-14-45 0-54 14-45 30-58 12-66Z'],
  ...FACE,
  ['line', 'M-6-73q6 4 12 0'],
  ['paper', 'M6-116C10-134 28-140 44-136 38-132 40-128 32-126 32-120 20-114 6-116Z'],
  ['robe', 'M-22-106C-40-112-32-128-6-127 14-127 30-120 22-106Z'],
  ['gold', 'M-23-109Q0-114 23-109L21-100Q0-105-21-100Z'],
  ['trim', dot(12, -108, 4)],
  ['gold', 'M53-6V-118h5V-6Z'],
  ['steel', 'M55.5-138 61-120H50ZM58-112q6 0 11-7 7 15 0 30-5-7-11-7ZM53-110l-11 6 11 5Z'],
  HAND,
  FINGERS,
];

const COURTS: Partial<Record<Rank, readonly Shape[]>> = { J: JACK, Q: QUEEN, K: KING };

/** The attributes of each path in a figure's upper half, from the card's centre. The lower is the same, turned round. */
export function courtPaths(rank: Rank, suit: Suit): object[] {
  const { robe, trim, hair } = SUIT_INKS[suit];
  const isGrey = rank === 'K' && suit === 'S';
  const inks = { ...FIXED_INKS, robe: { fill: robe }, trim: { fill: trim }, hair: { fill: isGrey ? '#d9d6cf' : hair } };
  return (COURTS[rank] ?? []).map(([ink, d]) => ({ d, ...inks[ink] }));
}
