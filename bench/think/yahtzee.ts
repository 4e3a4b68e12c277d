import { Random } from '@shared/core/random';
import { unwrap } from '@shared/core/result';
import { seedFromText } from '@shared/core/seed';
import { yahtzeeBrain } from '@shared/yahtzee/brain';
import { ShareTable } from '@shared/yahtzee/brain/shares';
import { TURNS_EACH, type YahtzeeKnowledge } from '@shared/yahtzee/model';
import { yahtzeeRules as rules } from '@shared/yahtzee/rules';
import { sideToMove } from '@shared/yahtzee/table';
import { formatMs, percentile, printTable, timeOf } from '../report';
import { solvePlainly } from './yahtzee-plain';

const GAMES = 50;

function choicesInPlay(): YahtzeeKnowledge[] {
  const random = new Random(seedFromText('yahtzee think'));
  const positions: YahtzeeKnowledge[] = [];
  for (let game = 0; game < GAMES; game++) {
    let table = rules.lay({ variant: 'classic', level: 'hard' });
    for (let side = sideToMove(table); side; side = sideToMove(table)) {
      const knowledge = rules.knowledge(table, side);
      if (knowledge.dice) positions.push(knowledge);
      const move = yahtzeeBrain.chooseMove(knowledge, 'hard', random);
      table = unwrap(rules.decide(table, side, move, random)).reduce(rules.evolve, table);
    }
  }
  return positions;
}

export function yahtzeeThink(): void {
  let share = 0;
  let plain = { share: 0, positions: 0 };
  const time = timeOf(() => (share = new ShareTable().shareAt(2 * TURNS_EACH, 0, 0, 0)));
  const plainTime = timeOf(() => (plain = solvePlainly()));
  if (Math.abs(share - plain.share) > 1e-9) throw new Error(`The solvers disagree: ${share} and ${plain.share}.`);

  const positions = choicesInPlay();
  const firstAdvice = timeOf(() => yahtzeeBrain.advise(positions[0]));
  const advice = positions.map((knowledge) => timeOf(() => yahtzeeBrain.advise(knowledge)));

  console.log(`Yahtzee Lite: ${plain.positions} positions, the first player's share ${share.toFixed(6)}\n`);
  printTable(
    ['Work', 'Trilane', 'Plain', 'Times faster', 'Target'],
    [
      [
        'Every position, cold',
        formatMs(time),
        formatMs(plainTime),
        (plainTime / time).toFixed(1),
        '5 times, about 1 s',
      ],
      ['First advice, which solves the game', formatMs(firstAdvice), '', '', ''],
      [`Later advice, median of ${advice.length}`, formatMs(percentile(advice, 50)), '', '', '2 ms'],
      ['Later advice, 95th percentile', formatMs(percentile(advice, 95)), '', '', '2 ms'],
    ],
  );
}
