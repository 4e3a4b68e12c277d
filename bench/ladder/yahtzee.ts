import { Random } from '@shared/core/random';
import { unwrap } from '@shared/core/result';
import { deriveSeed, seedFromText, type Seed } from '@shared/core/seed';
import { LEVELS, outcomeOfLead, SHARE, type Level, type Side } from '@shared/core/terms';
import { yahtzeeBrain } from '@shared/yahtzee/brain';
import type { YahtzeeTable } from '@shared/yahtzee/model';
import { yahtzeeRules as rules } from '@shared/yahtzee/rules';
import { totalOf } from '@shared/yahtzee/scoring';
import { playersLead, sideToMove, turnsLeft } from '@shared/yahtzee/table';
import { estimateOf, formatEstimate, printTable } from '../report';

const DEALS = 10_000;

function play(seed: Seed, levels: Record<Side, Level>): YahtzeeTable {
  const thinking = new Random(deriveSeed(seed, 'thinking'));
  let table = rules.lay({ variant: 'classic', level: levels.them });
  for (let side = sideToMove(table); side; side = sideToMove(table)) {
    const move = yahtzeeBrain.chooseMove(rules.knowledge(table, side), levels[side], thinking);
    // A stream for each roll of each turn keeps the two games of a deal in step after their choices part.
    const dice = new Random(deriveSeed(seed, `${turnsLeft(table)}/${table.dice ? table.rerolls : 'first'}`));
    table = unwrap(rules.decide(table, side, move, dice)).reduce(rules.evolve, table);
  }
  return table;
}

/** One deal, played twice with the seats swapped. */
function playDeal(seed: Seed, level: Level, below: Level): { share: number; points: number; theirPoints: number } {
  const first = play(seed, { me: level, them: below });
  const second = play(seed, { me: below, them: level });
  return {
    share: (SHARE[outcomeOfLead(playersLead(first))] + SHARE[outcomeOfLead(-playersLead(second))]) / 2,
    points: (totalOf(first.turns.me) + totalOf(second.turns.them)) / 2,
    theirPoints: (totalOf(first.turns.them) + totalOf(second.turns.me)) / 2,
  };
}

export function yahtzeeLadder(deals = DEALS): void {
  const rows = LEVELS.slice(1).map((level, index) => {
    const below = LEVELS[index];
    const results = Array.from({ length: deals }, (_, deal) => playDeal(seedFromText(`deal ${deal}`), level, below));
    const share = estimateOf(results.map((result) => result.share));
    return [
      level,
      below,
      formatEstimate(share),
      formatEstimate(estimateOf(results.map(({ points }) => points)), 1),
      formatEstimate(estimateOf(results.map(({ theirPoints }) => theirPoints)), 1),
      share.mean - share.margin > SHARE.tie ? 'yes' : 'no',
    ];
  });
  console.log(`Yahtzee Lite: ${deals} deals, each played from both seats, with 95% confidence intervals\n`);
  printTable(['Level', 'Against', 'Share', 'Points', 'Their points', 'Stronger'], rows);
}
