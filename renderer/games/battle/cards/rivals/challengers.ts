import { disc, star } from '../art/paths';
import { both, cord, dots, flat, GOLD, INK, IVORY, line, moved, shade, shine, solid } from './drawing';
import { cheeks, ears, HEART, neck, OVAL, ROUND, SHOULDERS, smallNose, type Likeness } from './likeness';

/** The ladder's lower five. */

export const pip: Likeness = {
  ground: ['#e2679c', '#6d1746'],
  body: [
    solid('#17a39a', SHOULDERS),
    solid('#5b34a8', 'M50 72H62Q86 75 88 96H50Z'),
    solid(IVORY, 'M36 68L22 78L34 79L32 88L43 83L50 91L57 83L68 88L66 79L78 78L64 68Z'),
    shade('M36 69L30 73Q50 86 70 73L64 69Z'),
  ],
  head: [
    ...both(solid('#e8702a', 'M35 38L23 44L28 46L24 52L34 52Z')),
    ...ears('#ffd0a8'),
    solid('#ffd0a8', HEART),
    shade('M32 44Q50 31 68 44L66 34H34Z'),
    ...cheeks('#f4566a'),
    ...both(flat('#b4602c', dots(0.55, [36.5, 57.5], [39, 59.5], [40.5, 57]))),
    solid('#f0626a', disc([50, 57.5], 2.7), 0.9),
    flat('#fff', disc([49.2, 56.6], 0.7)),
  ],
  features: { lid: '#f0ae88', iris: '#2c9a6c', brow: '#d85f1e', browWidth: 1.2 },
  worn: [
    solid(GOLD, 'M39 32C38 16 46 4 62 6C56 12 62 22 61 32Z'),
    solid('#17a39a', 'M50 33C44 14 16 8 9 33C18 26 28 29 32 40Z'),
    solid('#5b34a8', 'M50 33C56 14 84 8 91 33C82 26 72 29 68 40Z'),
    ...both(shine('M43 25C35 15 21 16 14 25C24 19 34 20 43 25Z')),
    solid('#d8323e', 'M30 41L31 34Q50 23 69 34L70 41Q50 30 30 41Z'),
    solid(GOLD, dots(3.5, [9, 35], [91, 35], [64, 6]), 1.1),
    line(INK, 0.9, 'M9 36v2M91 36v2M64 7v2'),
  ],
  held: moved(
    'translate(79 71) rotate(18)',
    solid(IVORY, 'M-6-9H6V9H-6Z', 1.1),
    flat('#d8323e', 'M0-5L3.5 0L0 5L-3.5 0Z'),
    solid('#ffd0a8', 'M-5 8Q-4 4 0 6Q6 4 6 10Q5 15 0 15Q-5 14-5 8Z', 1.1),
  ),
  manner: {
    calm: { brows: ['level', 'raised'], mouth: 'smirk' },
    pleased: { eyes: ['open', 'merry'], brows: ['raised', 'level'], mouth: 'laugh' },
    beaten: { eyes: ['wince'], mouth: 'wail', sign: 'tear' },
  },
};

export const marla: Likeness = {
  ground: ['#4fb4cf', '#10405e'],
  body: [
    solid('#24457e', SHOULDERS),
    line('#8fb4e6', 1.2, 'M24 84l4 3l4-3l4 3l4-3l4 3l4-3l4 3l4-3l4 3l4-3l4 3l4-3'),
    solid('#d9553f', 'M34 68Q50 76 66 68L67 76Q50 86 33 76Z'),
  ],
  head: [
    solid('#b9801a', 'M20 52Q22 26 50 26T80 52Q50 66 20 52Z'),
    ...both(
      solid('#eef0f2', 'M28 74L24 82H32Z', 1),
      solid('#eef0f2', 'M24 60Q22 65 25 67Q23 72 26 75H30Q33 72 31 67Q34 64 32 58Z', 1.1),
      line('#8a94a8', 0.8, 'M25 62l6 4M25 67.5l5.5 4'),
      solid('#d9553f', 'M25 74H31V77H25Z', 0.8),
      solid('#eef0f2', 'M38 35C22 38 21 58 28 63L36 56Z'),
    ),
    solid('#e5a878', ROUND),
    shade('M31 45Q50 32 69 45L66 33H34Z'),
    ...cheeks('#e2484a'),
    ...both(line('#9a5a38', 0.8, 'M35.5 51.5l-2.5 1M36 53.5l-2 2M43.5 59Q40 62 41 66.5M38.5 56q3 1.3 5.5-.3')),
    solid('#e08f68', 'M48 53C43.5 61 48 61 50 61S56.5 61 52 53', 0.9),
    line('#9a5a38', 0.8, 'M47.5 71.5q2.5 1 5 0'),
  ],
  features: { lid: '#cf8d60', iris: '#3f86b8', brow: '#f4f4f4', browWidth: 1.9 },
  worn: [
    solid('#f8c62c', 'M31 32C30 8 70 8 69 32Z'),
    shine('M36 24Q41 14 54 16Q43 18 40 25Z'),
    solid('#f8c62c', 'M15 50C18 19 82 19 85 50C72 31 28 31 15 50Z'),
    line('#b9801a', 0.8, 'M24 39Q50 23 76 39'),
    solid('#d9553f', 'M60 25Q61 15 71 13Q70 23 60 25Z', 0.9),
  ],
  held: [
    ...cord('#a26a34', 1.6, 'M72 88L89 40'),
    line(IVORY, 0.7, 'M89 40L90 57'),
    solid('#f28a4a', 'M90 56Q98 64 91.5 73L95 79L90 77L85 79L88.5 73Q82 64 90 56Z', 1.1),
    flat(INK, disc([91, 61], 0.9)),
    line(INK, 0.7, 'M86.5 64q3.5 2 7 0'),
  ],
  manner: {
    calm: { eyes: ['heavy'] },
    pleased: { eyes: ['merry'], brows: ['level'], mouth: 'grin' },
    beaten: { eyes: ['shut'] },
  },
};

export const bram: Likeness = {
  ground: ['#f8a23a', '#8e2c10'],
  body: [
    solid('#8f5636', 'M4 96Q4 66 34 65H66Q96 66 96 96Z'),
    solid('#4c2c1c', 'M26 96V66H33L36 80H64L67 66H74V96Z'),
    solid(GOLD, dots(1.5, [30, 78], [70, 78]), 0.7),
  ],
  head: [
    ...ears('#8f5636'),
    solid('#9c6040', 'M31 42C30 14 70 14 69 42V62Q50 80 31 62Z'),
    shine('M39 26Q46 20 56 23Q46 23 41 28Z'),
    solid('#7c7c8c', 'M31 50Q33 59 41 59H59Q67 59 69 50C76 70 64 84 55 87L50 93L45 87C36 84 24 70 31 50Z'),
    line('#d0d0dc', 1, 'M36 68Q37 76 43 81M64 68Q63 76 57 81M50 76V81'),
    solid(GOLD, 'M44.5 84H55.5L54.5 88H45.5Z', 0.9),
    flat('#9c6040', 'M43 63Q50 57 57 63Q56 69 50 69T43 63Z'),
  ],
  features: { lid: '#7c4830', iris: '#6a3a18', brow: '#33262e', browWidth: 2.8 },
  worn: [
    ...both(solid('#a4a4b4', 'M50 58.5Q40 56 37 67Q42 62 50 62Z', 0.9)),
    solid('#9c6040', 'M47.5 52Q42 60 47 59.5Q50 61 53 59.5Q58 60 52.5 52', 0.9),
    solid('#c92f35', 'M68 33L79 27L78 34L83 40L69 38Z'),
    solid('#c92f35', 'M30.5 39L32 31Q50 25 68 31L69.5 39Q50 33 30.5 39Z'),
  ],
  held: moved(
    'translate(17 52) rotate(-16)',
    ...cord('#b57a40', 3, 'M0 0V32'),
    solid('#9aa7b8', 'M-11-7H9L11-5V5L9 7H-11Z'),
    shine('M-10-6H9V-2H-10Z'),
    line(INK, 0.8, 'M-7-7V7M7-7V7'),
    solid('#9c6040', 'M-5 21Q0 18 5 21V30Q0 33-5 30Z'),
    line(INK, 0.8, 'M0 24H5M0 27H5'),
  ),
  manner: {
    calm: { brows: ['cross'] },
    pleased: { eyes: ['fierce'], brows: ['cross'] },
    worried: { mouth: 'clench' },
  },
};

export const wren: Likeness = {
  ground: ['#f4e08a', '#7c8a2c'],
  body: [
    ...cord('#d8b078', 1, 'M68 76L84 48M70 78L91 57'),
    solid('#e2483c', 'M81 54L79 47L85 40L86 45L91 45L87 52ZM86 62L86 55L93 50L93 55L97 57L92 62Z', 1),
    solid('#1f6244', SHOULDERS),
    ...cord('#94582c', 4, 'M68 76L44 96'),
  ],
  head: [
    solid('#2b8254', 'M60 7C40 10 22 28 22 54Q22 72 50 83Q78 72 78 54C78 36 66 24 60 7Z'),
    shine('M55 11C41 16 30 28 27 42Q37 22 55 11Z'),
    solid('#123528', 'M50 24C34 31 27 44 28 56Q30 70 50 79Q70 70 72 56C73 44 66 31 50 24Z'),
    solid('#f0c08c', HEART),
    shade('M32 48Q48 42 57 34Q62 43 68 47L66 33H36Z'),
    ...both(line('#2b8254', 1.2, 'M35.5 57.5l5 .7M36.7 60.3l4 .5')),
    smallNose('#a86a3c'),
  ],
  features: { lid: '#dca46e', iris: '#7a4a1c', brow: '#2c2236', browWidth: 1, lashes: true },
  worn: [
    solid('#2c2236', 'M50 26C34 30 28 46 32 62Q33 46 37 40Q50 39 57 31Q60 39 65 41Q67 50 68 60C72 44 65 30 50 26Z'),
    line('#6a5a86', 1, 'M39 36Q47 35 52 30'),
    solid(GOLD, 'M50 78Q56 83 50 89Q44 83 50 78Z', 1),
  ],
  held: [
    solid('#b8743a', 'M12 73L5 61L10 60L15 67Q18 67 19 64C21 58 29 60 28 67C29 80 15 82 12 73Z', 1.1),
    flat('#fbe3b8', 'M27 68Q27 77 18 78Q24 74 24 68Z'),
    solid(GOLD, 'M28 63.5L32 65.5L28 67Z', 0.7),
    flat(INK, disc([24.5, 64], 1)),
    line(INK, 0.8, 'M14 71Q18 76 21 70'),
  ],
  manner: {
    calm: { eyes: ['fierce'], mouth: 'still' },
    pleased: { eyes: ['fierce', 'shut'], brows: ['raised', 'cross'], mouth: 'smirk' },
    beaten: { eyes: ['heavy'], brows: ['cross'] },
    triumphant: { mouth: 'grin' },
  },
};

export const sorrel: Likeness = {
  ground: ['#5d9cf0', '#15306e'],
  body: [
    solid('#b92434', SHOULDERS),
    ...neck('#cf8f60'),
    solid(IVORY, 'M42 75L50 81L58 75L56 86L50 96L44 86Z', 1.1),
    ...both(
      line(GOLD, 1.6, 'M39 75L43 94'),
      solid(GOLD, 'M16 82Q20 73 32 74L33 79L30 84L27 80L24 86L22 82L18 87Z', 1.1),
    ),
  ],
  head: [
    ...both(
      solid('#a83e1c', 'M36 32C22 36 24 46 22 50C16 56 23 60 21 65C20 74 32 77 40 70Z'),
      line('#e0783c', 1, 'M27 46Q28 51 25 55M27 61Q25 68 31 70'),
    ),
    solid('#cf8f60', OVAL),
    shade('M32 45Q50 35 68 45L66 33H34Z'),
    ...cord(GOLD, 1.3, disc([31.5, 62], 3.6)),
    line('#8a4a2c', 1.1, 'M51 52L53 58.5Q50.5 60.5 48 59'),
    line('#f0c4a0', 0.9, 'M61 57L62.5 63M60 60l3.5-1'),
  ],
  features: { lid: '#b4744a', iris: '#2a8f88', brow: '#8c3216', browWidth: 2 },
  worn: [
    ...both(solid('#a83e1c', 'M50 60Q43 58 39.5 61Q37 61.5 36 58.5Q34.5 65 41 64Q46 63.5 50 62Z', 0.8)),
    solid('#a83e1c', 'M46 71.5Q50 70.5 54 71.5Q54 77 50 81Q46 77 46 71.5Z', 0.9),
    line(INK, 1.3, 'M68 51L58 47L42 36'),
    solid('#262236', 'M52.8 46H64.2Q65 55.5 58.5 56Q52 55.5 52.8 46Z', 1),
    flat(GOLD, star([58.5, 50.5], 4, 2.8, 1)),
    solid(IVORY, 'M60 22C60 8 76 1 90 7L84 10L88 13L80 15L82 19Q72 20 68 28Z', 1.1),
    solid('#262236', 'M10 33Q24 31 30 20Q50 4 70 20Q76 31 90 33Q82 43 68 39Q50 31 32 39Q18 43 10 33Z'),
    line(GOLD, 1.5, 'M15 34.5Q27 32 32 22Q50 7.5 68 22Q73 32 85 34.5'),
    line(IVORY, 1.4, 'M50 21V31M46.5 23.5H53.5M44.5 27.5Q50 35 55.5 27.5'),
  ],
  held: [
    solid('#dce6f0', 'M14 76Q13 58 5 46Q20 54 20 75Z', 1.1),
    ...cord(GOLD, 2, 'M10 77L24 75M17 77L18.5 87'),
    solid('#cf8f60', 'M14 79.5Q18 77 23 79V85Q19 88 14.5 86Z', 1.1),
  ],
  manner: {
    calm: { eyes: ['heavy'], brows: ['raised', 'cross'], mouth: 'smirk' },
    pleased: { eyes: ['fierce'], brows: ['cross'] },
    worried: { mouth: 'clench' },
    beaten: { eyes: ['wince'], brows: ['cross'] },
  },
};
