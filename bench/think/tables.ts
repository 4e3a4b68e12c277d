import { battleBrain } from '@shared/battle/ai';
import type { Terms } from '@shared/battle/effects/table-rules';
import type { BattleKnowledge } from '@shared/battle/rules/model';
import { seedFromText } from '@shared/core/seed';
import type { Level } from '@shared/core/terms';
import { playBattle, randomDeck, RESERVES_AND_HERALD, type Player } from '../ladder/battles';
import { printTargets, type Target } from '../parts/targets';
import { formatMs, percentile, timeOf } from '../report';
import { MOST_ATTACK_MS } from './battle';
import { WORST } from './blackjack';
import { plainOdds } from './blackjack-plain';

const BATTLES = 30;
const REFERENCES = 3;

/** Charms that send many clashes to the dice and tell many positions apart, which makes a search dearest. */
const DEAREST: Terms = {
  rules: ['reserves', 'herald', 'long-reach'],
  charms: { me: ['horseshoe', 'laurel', 'grudge', 'cloak'], them: ['horseshoe', 'loaded-die', 'banner', 'horn'] },
};

interface Row {
  readonly name: string;
  readonly terms: Terms;
  readonly sizes: readonly [number, number];
  readonly thinker: Level | 'coach';
}

const ROWS: readonly Row[] = [
  ...(['normal', 'hard', 'master', 'coach'] as const).map((thinker): Row => ({
    name: '8 against 10',
    terms: RESERVES_AND_HERALD,
    sizes: [8, 10],
    thinker,
  })),
  { name: '60 against 60', terms: RESERVES_AND_HERALD, sizes: [60, 60], thinker: 'master' },
  { name: 'with Long Reach and eight charms', terms: DEAREST, sizes: [7, 10], thinker: 'master' },
];

/** Every battle has new decks, so each lineup is a cold one. */
function timesOf({ terms, sizes: [size, theirSize], thinker }: Row): Record<'place' | 'attack', number[]> {
  const times = { place: Array<number>(), attack: Array<number>() };
  const normal: Player = (knowledge, random) => battleBrain.chooseMove(knowledge, 'normal', random);
  const timed: Player = (knowledge, random) => {
    // As in a worker, every question brings its own copy of the decks.
    const asked: BattleKnowledge = structuredClone(knowledge);
    const start = performance.now();
    const move =
      thinker === 'coach' ? battleBrain.advise(asked)!.choices[0].move : battleBrain.chooseMove(asked, thinker, random);
    times[asked.task!].push(performance.now() - start);
    return move;
  };
  for (let at = 0; at < BATTLES; at++) {
    const decks = { me: randomDeck(size, `think mine ${at}`), them: randomDeck(theirSize, `think theirs ${at}`) };
    playBattle(decks, { me: timed, them: normal }, seedFromText(`think tables ${at}`), terms);
  }
  return times;
}

export function tablesThink(): void {
  const references = Array.from({ length: REFERENCES }, () => timeOf(() => plainOdds(WORST)));
  const targets = ROWS.flatMap((row) =>
    Object.entries(timesOf(row)).map(([task, times]): Target => {
      const time = percentile(times, 95);
      const isOpponent = row.thinker !== 'coach';
      return {
        measure: `${row.thinker}, ${row.name}: ${task === 'place' ? 'cold lineup' : 'move'}, of ${times.length}`,
        figure: formatMs(time),
        baseline: formatMs(percentile(references, 50)),
        target: isOpponent ? formatMs(MOST_ATTACK_MS) : '',
        isMet: isOpponent ? time <= MOST_ATTACK_MS : undefined,
      };
    }),
  );
  console.log(
    'Under Reserves and Herald, at the 95th percentile. The baseline is the plain Blackjack call for A A against 2\n',
  );
  printTargets(targets);
}
