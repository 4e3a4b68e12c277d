import { disc, star } from '../art/paths';
import { both, cord, dots, flat, GOLD, INK, IVORY, line, moved, shade, shine, solid } from './drawing';
import { cheeks, HEART, neck, OVAL, ROUND, SHOULDERS, smallNose, type Likeness } from './likeness';

/** The ladder's upper five. */

const STONES = [
  solid('#8b95a3', 'M38 25C36 16 64 16 62 25Q50 29 38 25Z'),
  solid('#b9bfc4', 'M42 17C40 10 60 10 58 17Q50 20 42 17Z'),
  solid('#76957c', 'M45.5 10.5C44 4 56 4 54.5 10.5Q50 13 45.5 10.5Z'),
];
/** How far each of Brother Cairn's stones has slid. */
const SLIDES = {
  worried: ['', 'translate(4 0)', 'translate(-2 -1) rotate(-6 50 10)'],
  beaten: ['rotate(-14 50 50)', 'rotate(40 46 52)', 'rotate(68 44 50)'],
};

export const cairn: Likeness = {
  ground: ['#9ec4b4', '#34564e'],
  body: [
    solid('#7c2a2c', 'M6 96Q8 70 36 68H64Q92 70 94 96Z'),
    solid('#ec9424', 'M6 96Q8 70 34 68Q46 86 70 96Z'),
    line('#b4601a', 1, 'M22 76Q30 90 44 96'),
    solid('#5c3a24', dots(3, [32, 73], [68, 73], [36.5, 78], [63.5, 78], [43, 81], [57, 81]), 1),
    solid('#5fc49a', disc([50, 82.5], 3.7), 1),
  ],
  head: [
    ...both(solid('#e8b47c', 'M32 47C22 42 24 56 26 62C27 68 33 67 33 61Z'), shade('M30 50C26 48 27 56 30 58Z')),
    solid('#e8b47c', ROUND),
    shine('M36 35Q42 28 53 29Q43 31 39 37Z'),
    line('#b47844', 0.8, 'M43 34.5Q50 32.5 57 34.5M45 37.5Q50 36 55 37.5'),
    ...cheeks('#e8785a'),
    ...both(line('#b47844', 0.9, 'M43.5 59Q40 62 41 66')),
    line('#94582c', 1.2, 'M46.5 56.5Q44.5 60 48 59.5Q50 61 52 59.5Q55.5 60 53.5 56.5'),
    line('#b47844', 0.9, 'M45.5 71.5Q50 73.3 54.5 71.5'),
  ],
  features: { lid: '#d49c64', iris: '#4a3020', brow: '#f4f4f0', browWidth: 2.8 },
  worn: [],
  tell: (mood) =>
    mood === 'worried' || mood === 'beaten' ? STONES.flatMap((stone, at) => moved(SLIDES[mood][at], stone)) : STONES,
  held: [],
  manner: {
    calm: { eyes: ['shut'] },
    pleased: { eyes: ['shut', 'open'], mouth: 'smirk' },
    beaten: { mouth: 'still' },
  },
};

export const vesper: Likeness = {
  ground: ['#7a4cc8', '#1e1048'],
  body: [
    solid('#17727e', SHOULDERS),
    solid('#201a34', 'M30 44C20 56 28 62 22 76Q36 80 50 74Q64 80 78 76C72 62 80 56 70 44Z'),
    ...neck('#b47850'),
    line(GOLD, 1.3, 'M42 77Q50 85 58 77'),
  ],
  head: [
    ...both(...cord(GOLD, 1.2, disc([30.5, 62], 4.6))),
    solid('#bf8258', HEART),
    shade('M32 48Q42 38 50 35Q58 38 68 48L66 32H34Z'),
    line('#7a4428', 1.1, 'M49 52L47.8 58Q50 60.5 52.3 58.5'),
    flat(INK, disc([60, 61], 0.8)),
  ],
  features: { lid: '#8c5ad8', iris: '#e8b030', brow: '#201a34', browWidth: 0.9, lips: '#7c1a52', lashes: true },
  worn: [
    solid('#a82a80', 'M31 48C12 26 34 9 50 12C66 9 88 26 69 48Q64 36 50 33Q36 36 31 48Z'),
    solid('#d8489c', 'M31 48C20 32 44 14 63 13Q70 16 72 21Q62 26 50 33Q36 36 31 48Z'),
    line(GOLD, 1, 'M31 39Q40 23 64 17M56 31Q68 32 72 39'),
    solid('#7fe4dc', 'M50 24C42 14 48 4 57 2C54 8 58 16 50 24Z', 1.1),
    solid(GOLD, 'M45 21A7 7 0 1 0 55 21A5.3 5.3 0 1 1 45 21Z', 1),
  ],
  held: [
    flat('#b8f4ff', disc([76, 76], 15), 0.25),
    solid(GOLD, 'M70 83H82L85 91H67Z', 1.1),
    solid('#8fdcf4', disc([76, 76], 10.5)),
    flat('#5a8ce0', 'M66.5 77A9.6 9.6 0 0 0 85.5 77Q80 83 75 80T66.5 77Z'),
    flat('#fff', star([73.5, 73], 4, 5, 1.3) + disc([81, 76], 1)),
  ],
  manner: {
    calm: { eyes: ['heavy'], mouth: 'still' },
    pleased: { eyes: ['heavy', 'shut'], brows: ['raised', 'level'], mouth: 'smirk' },
    beaten: { eyes: ['shut'], sign: 'tear' },
    triumphant: { eyes: ['fierce'] },
  },
};

const BEAK = solid('#f0e2c0', 'M44 57Q50 51 57 55C70 60 78 72 79 87C70 76 58 71 46 68Q42 63 44 57Z');
const JAW = solid('#c8b48c', 'M45 65Q58 64 76 84Q60 75 48 73Q44 70 45 65Z');

export const quill: Likeness = {
  ground: ['#5fd0a0', '#0f4c42'],
  body: [
    solid('#2c2a3e', SHOULDERS),
    solid('#3e3a56', 'M26 40Q20 66 28 78Q50 88 72 78Q80 66 74 40Z'),
    solid(IVORY, 'M49 77L46 92L38 89L43 76ZM51 77L54 92L62 89L57 76Z', 1),
  ],
  head: [
    solid('#e0cea6', OVAL),
    shade('M32 45Q50 37 68 45L66 33H34Z'),
    line('#8a7450', 0.8, 'M36 60l2.5-1M38 64l2.5-1.2M41 68l2-1.5'),
    solid('#c8923a', dots(7.2, [41.5, 50.3], [58.5, 50.3])),
    solid('#143a34', dots(5.3, [41.5, 50.3], [58.5, 50.3]), 0.7),
  ],
  features: { lid: '#143a34', white: '#c4ffb0', iris: '#8cf08c', brow: '#94582c', browWidth: 2, glow: '#c4ffb0' },
  worn: [
    solid('#2c2a3e', 'M34 32L31 10Q50 4 69 10L66 32Z'),
    shine('M35 12L41 10.5L41.5 23H36.5Z'),
    solid('#8c2a4c', 'M33 24H67L66 32H34Z', 1),
    solid(GOLD, 'M46.5 23.5H53.5V30H46.5Z', 0.9),
    solid('#2c2a3e', 'M12 37Q50 22 88 37Q78 42 68 38.5Q50 35 32 38.5Q22 42 12 37Z'),
    solid(IVORY, 'M66 28Q67 12 82 6Q82 22 66 28Z', 1),
  ],
  // The beak is his mouth.
  tell: (mood) => [
    ...moved(`rotate(${{ calm: 0, pleased: 4, worried: 14, beaten: 18, triumphant: 22 }[mood]} 46 66)`, JAW),
    ...moved(
      `rotate(${{ calm: 0, pleased: -8, worried: 0, beaten: 18, triumphant: -16 }[mood]} 48 60)`,
      BEAK,
      shade('M44 64Q66 66 79 87C70 76 58 71 46 68Z'),
      line(INK, 1.1, 'M56 60l4 2.5'),
    ),
  ],
  held: [
    solid('#d8f4ec', 'M18 62H24V69C33 73 30 85 21 85S9 73 18 69Z', 1.1),
    flat('#e0489c', 'M13.5 76Q17 74 21 76T28.5 76C29 87 13 87 13.5 76Z'),
    solid('#a26a34', 'M17.5 58H24.5V62H17.5Z', 1),
    flat('#fff', dots(1, [19, 79], [23, 72])),
  ],
  manner: {
    calm: { eyes: ['heavy'], mouth: null },
    pleased: { eyes: ['wide', 'merry'], brows: ['raised', 'level'], mouth: null },
    worried: { mouth: null },
    beaten: { mouth: null },
    triumphant: { mouth: null },
  },
};

const EMBER = '#ff8a2a';
const FLAMES = [
  solid('#f0502a', 'M32 34Q26 22 33 12Q35 18 40 19Q40 8 51 2Q50 11 58 17Q63 15 65 9Q75 22 68 34Z', 1),
  flat('#ffc83c', 'M38 34Q36 26 39 22L44 25Q44 16 48 12Q51 21 58 24L63 20Q65 28 62 34Z'),
];

export const regent: Likeness = {
  ground: ['#c83c24', '#38080c'],
  body: [
    ...both(solid('#2a2430', 'M42 80L24 70L13 44L25 52L24 40L40 58Z'), line(EMBER, 0.9, 'M19 52L27 68L38 75')),
    solid('#3c3644', SHOULDERS),
    ...both(solid('#5c5668', 'M12 90L11 70L21 76L26 68L31 75Q40 78 38 92Z')),
    solid(EMBER, 'M50 80L54 86L50 92L46 86Z', 1),
  ],
  head: [
    ...both(solid('#e4e0e0', 'M34 36Q24 54 29 74L33 68L37 77L42 64Z')),
    solid('#aaa4ac', 'M32 40Q50 22 68 40L68 56L62 64L57 75L50 78L43 75L38 64L32 56Z'),
    ...both(
      shade('M32.5 55L42 59L41 68L38 63.5Z'),
      flat('#342a38', 'M34.5 46Q42 42 48 47Q48 56 41 56.5Q34 55 34.5 46Z'),
    ),
    line(EMBER, 1, 'M61 56L59.5 59.5L62 61.5M38 56L36.5 58M50 78L49 74L51 71.5M52 38L50 41L51.5 43'),
    solid('#5c5262', 'M50 54L52.7 60L50 59.2L47.3 60Z', 0.7),
  ],
  features: { lid: '#342a38', white: '#ffd860', iris: '#f0502a', brow: '#e4e0e0', browWidth: 1.3 },
  worn: [],
  // His fire sinks and rises with his fortunes.
  tell: (mood) => [
    ...(mood === 'beaten'
      ? [line('#c8c4cc', 2, 'M43 24q-5-5 0-9t0-9M57 24q5-4 1-8t1-7')]
      : moved(`translate(0 34) scale(1 ${mood === 'worried' ? 0.7 : 1}) translate(0 -34)`, ...FLAMES)),
    solid('#342e3c', 'M31 41L26 20L37 30L41 22L45 29L50 16L55 29L59 25L63 30L74 20L69 41Q50 34 31 41Z'),
    line('#8a8498', 0.9, 'M32 37Q50 30.5 68 37'),
    solid(EMBER, 'M50 27L53 31.5L50 36L47 31.5Z', 0.8),
  ],
  held: [],
  manner: {
    calm: { eyes: ['fierce'], brows: ['cross'], mouth: 'still' },
    pleased: { eyes: ['fierce'], brows: ['cross', 'raised'] },
    worried: { brows: ['cross'], mouth: 'clench', sign: undefined },
    triumphant: { eyes: ['wide'], brows: ['cross'] },
  },
};

export const isaude: Likeness = {
  ground: ['#5a62e0', '#1a1860'],
  body: [
    ...both(
      solid('#bfe0fa', 'M46 80L22 74Q14 71 16 66Q8 61 13 55Q8 48 15 44Q14 36 23 36L44 60Z'),
      line('#5a84c8', 0.8, 'M16 66L40 74M13 55L40 70M15 44L40 66'),
    ),
    solid('#8c1c48', SHOULDERS),
    ...both(
      solid('#fff', 'M41 73Q26 73 19 80Q30 92 50 94Q40 84 41 73Z'),
      flat(INK, 'M29 78l1.2 3.5h-2.4ZM37 83l1.2 3.5h-2.4Z'),
    ),
    ...neck('#8a5236'),
    line(GOLD, 1.8, 'M42.5 77Q50 86 57.5 77'),
    solid('#48c8f0', 'M50 81L53 85L50 90L47 85Z', 0.9),
  ],
  head: [
    ...both(
      solid('#d4d4e8', dots(6.5, [30, 54], [28, 45], [33, 36])),
      line('#8a88b0', 0.9, 'M25 46q1-4 5-3M26.5 55q0-3 3-3'),
    ),
    solid('#96593a', HEART),
    shade('M32 48Q44 42 50 35Q56 42 68 48L66 32H34Z'),
    ...cheeks('#c84a4a'),
    smallNose('#4c2414'),
    ...both(solid(GOLD, 'M32.5 59L35 65L32.5 69L30 65Z', 0.8)),
  ],
  features: { lid: '#d8a03c', iris: '#5a2c14', brow: '#2c1c24', browWidth: 0.9, lips: '#c02848', lashes: true },
  worn: [
    ...both(solid('#d4d4e8', 'M50 28Q32 26 31 47Q36 38 43 37Q48 36 50 32Z', 1.1)),
    solid('#8c1c48', 'M35 28C33 10 67 10 65 28Z'),
    solid(GOLD, 'M33 33L27 13L37 21L39 10L45 20L50 6L55 20L61 10L63 21L73 13L67 33Q50 27 33 33Z'),
    flat('#b87c1c', 'M33.4 32L32.2 28Q50 22 67.8 28L66.6 32Q50 26.5 33.4 32Z'),
    solid(IVORY, dots(2, [27, 12], [39, 9], [50, 5], [61, 9], [73, 12]), 0.9),
    solid('#48c8f0', 'M50 18L53.5 23.5L50 29L46.5 23.5Z', 0.9),
  ],
  held: [
    ...cord(GOLD, 1.8, 'M76 88L84 66'),
    solid(GOLD, star([85, 62], 6, 7.5, 4.2), 1),
    solid('#48c8f0', disc([85, 62], 3), 0.9),
  ],
  manner: {
    calm: { eyes: ['heavy'], mouth: 'still' },
    pleased: { eyes: ['open'], brows: ['raised'], mouth: 'smile' },
    worried: { eyes: ['open'] },
    beaten: { eyes: ['shut'], mouth: 'still', sign: 'tear' },
  },
};
