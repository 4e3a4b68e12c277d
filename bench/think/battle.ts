import { battleBrain } from '@shared/battle/brain';
import { forgetSolutions } from '@shared/battle/brain/equilibrium/solve';
import type { TypedCard, Triple } from '@shared/battle/card';
import type { BattleKnowledge } from '@shared/battle/model';
import { Random } from '@shared/core/random';
import { seedFromText } from '@shared/core/seed';
import { playBattle, randomDeck, type Player } from '../ladder/battles';
import { formatMs, percentile, printTable, timeOf } from '../report';
import { PlainSolver } from './battle-plain';

/** The master's deck and its rival's. In the app a master holds 8 to 11 cards. */
const DECK_SIZES = [
  [5, 5],
  [8, 10],
  [10, 10],
  [11, 30],
  [60, 60],
];
const BATTLES = 6;
const PLAIN_DEALS = 600;

interface Times {
  readonly lineups: number[];
  /** With what the battle has worked out so far. */
  readonly attacks: number[];
  /** As if the app had been restarted just before. */
  readonly coldAttacks: number[];
}

function timeBattle(deck: readonly TypedCard[], theirDeck: readonly TypedCard[], name: string, times: Times): void {
  const asked: BattleKnowledge[] = [];
  const master: Player = (knowledge, random) => {
    const start = performance.now();
    const move = battleBrain.chooseMove(knowledge, 'master', random);
    (knowledge.task === 'place' ? times.lineups : times.attacks).push(performance.now() - start);
    if (knowledge.task === 'attack') asked.push(knowledge);
    return move;
  };
  const normal: Player = (knowledge, random) => battleBrain.chooseMove(knowledge, 'normal', random);
  const seed = seedFromText(name);
  forgetSolutions();
  playBattle({ me: deck, them: theirDeck }, { me: master, them: normal }, seed);
  for (const knowledge of asked) {
    forgetSolutions();
    times.coldAttacks.push(timeOf(() => battleBrain.chooseMove(knowledge, 'master', new Random(seed))));
  }
}

/** One round of plain CFR+, timed on some of the deals and scaled up to all of them. */
function plainRoundTime(deck: readonly TypedCard[], theirDeck: readonly TypedCard[]): number {
  const random = new Random(seedFromText('plain deals'));
  const lineupOf = (cards: readonly TypedCard[]): Triple<TypedCard> => {
    const [left, center, right] = random.shuffled(cards);
    return [left, center, right];
  };
  const deals = Array.from({ length: PLAIN_DEALS }, () => [lineupOf(deck), lineupOf(theirDeck)]);
  const solver = new PlainSolver();
  const time = timeOf(() => deals.forEach(([mine, theirs]) => solver.train(mine, theirs)));
  const lineupCount = ({ length }: readonly TypedCard[]): number => length * (length - 1) * (length - 2);
  return (time * lineupCount(deck) * lineupCount(theirDeck)) / PLAIN_DEALS;
}

function formatLong(milliseconds: number): string {
  const hours = milliseconds / 3_600_000;
  return hours < 1 ? formatMs(milliseconds) : `${Number(hours.toPrecision(2))} h`;
}

export function battleThink(): void {
  const all: Times[] = [];
  const columnsOf = ({ lineups, attacks, coldAttacks }: Times): string[] =>
    [
      percentile(lineups, 50),
      percentile(lineups, 100),
      percentile(attacks, 50),
      percentile(attacks, 95),
      percentile(coldAttacks, 95),
    ].map(formatMs);

  const rows = DECK_SIZES.map(([size, theirSize]) => {
    const decksOf = (battle: number): [TypedCard[], TypedCard[]] => [
      randomDeck(size, `think mine ${size} ${battle}`),
      randomDeck(theirSize, `think theirs ${theirSize} ${battle}`),
    ];
    const times: Times = { lineups: [], attacks: [], coldAttacks: [] };
    for (let battle = 0; battle < BATTLES; battle++) timeBattle(...decksOf(battle), `think ${size} ${battle}`, times);
    all.push(times);
    return [`${size} against ${theirSize}`, ...columnsOf(times), formatLong(plainRoundTime(...decksOf(0)))];
  });

  const attackCount = all.flatMap(({ attacks }) => attacks).length;
  console.log(
    `Card Battle, master: ${BATTLES} battles a row, each on new decks from an empty cache; ${attackCount} attacks in all.\n` +
      `Plain CFR+ needs about a hundred rounds before any move. Its round is scaled up from ${PLAIN_DEALS} deals.\n`,
  );
  printTable(
    [
      'Decks',
      'Lineup, median',
      'Lineup, worst',
      'Attack, median',
      'Attack, 95%',
      'After a restart, 95%',
      'Plain, one round',
    ],
    [...rows, ['Target', '', '3 s', '', '300 ms', '', '']],
  );
}
