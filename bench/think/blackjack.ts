import { blackjackBrain } from '@shared/blackjack/brain';
import { forgetDealerGraphs } from '@shared/blackjack/brain/dealer-graph';
import { oddsOf } from '@shared/blackjack/brain/odds';
import { FULL_PILE, pileOf, pileWithout } from '@shared/blackjack/cards';
import type { Situation } from '@shared/blackjack/model';
import { blackjackRules as rules } from '@shared/blackjack/rules';
import { playMove, startGame } from '@shared/core/game';
import { Random } from '@shared/core/random';
import { unwrap } from '@shared/core/result';
import { seedFromText } from '@shared/core/seed';
import { formatMs, percentile, printTable, timeOf } from '../report';
import { plainOdds } from './blackjack-plain';

const HANDS = 301;
export const WORST: Situation = {
  player: [1, 1],
  up: 2,
  unseen: pileWithout(FULL_PILE, [1, 1, 2]),
  discards: pileOf([]),
};

/** The first choice of each hand of a sitting, which is the one with most to search. */
function handsInPlay(): Situation[] {
  const seed = seedFromText('blackjack think');
  const random = new Random(seed);
  const situations: Situation[] = [];
  let { state } = startGame(rules, { variant: 'classic' }, seed);
  while (situations.length < HANDS) {
    const situation = rules.knowledge(state.table, 'me');
    if (situation?.player.length === 2) situations.push(situation);
    state = unwrap(playMove(rules, state, 'me', blackjackBrain.chooseMove(situation, 'master', random))).state;
  }
  return situations;
}

interface Race {
  readonly time: number;
  readonly plainTime: number;
}

function race(situation: Situation): Race {
  let odds = { hit: NaN, stay: NaN };
  let plain = odds;
  forgetDealerGraphs();
  const time = timeOf(() => (odds = oddsOf(situation)));
  const plainTime = timeOf(() => (plain = plainOdds(situation)));
  if (!(Math.abs(odds.hit - plain.hit) + Math.abs(odds.stay - plain.stay) < 1e-9)) {
    throw new Error(`The two implementations disagree on ${JSON.stringify(situation)}.`);
  }
  return { time, plainTime };
}

function atPercentile(races: readonly Race[], percent: number): Race {
  const of = (key: keyof Race): number =>
    percentile(
      races.map((each) => each[key]),
      percent,
    );
  return { time: of('time'), plainTime: of('plainTime') };
}

function row(work: string, { time, plainTime }: Race, target: string): string[] {
  return [work, formatMs(time), formatMs(plainTime), (plainTime / time).toFixed(1), target];
}

export function blackjackThink(): void {
  const first = race(WORST);
  const hands = handsInPlay().map(race);
  const again = race(WORST);

  console.log('Blackjack odds, with every cache emptied before each hand\n');
  printTable(
    ['Work', 'Trilane', 'Plain', 'Times faster', 'Target'],
    [
      row('A A against 2, the first call of the process', first, '40 times, about 20 ms'),
      row('A A against 2, once the code is compiled', again, '40 times, about 20 ms'),
      row(`Median of ${HANDS} dealt hands`, atPercentile(hands, 50), '1 ms'),
      row('95th percentile', atPercentile(hands, 95), ''),
    ],
  );
}
