import { battleBrain } from '@shared/battle/ai';
import { forgetSolutions } from '@shared/battle/ai/classic/equilibrium/solve';
import type { BattleKnowledge } from '@shared/battle/rules/model';
import { seedFromText } from '@shared/core/seed';
import { playBattle, randomDeck, type Player } from '../ladder/battles';
import { printTargets, type Target } from '../parts/targets';
import { formatMs, percentile, timeOf } from '../report';
import { WORST } from './blackjack';
import { plainOdds } from './blackjack-plain';

const MOST_TIMES_THE_REFERENCE = 2;
export const MOST_ATTACK_MS = 300;

/** Master's deck and its rival's, and how many such match-ups are solved. In the app a master holds 8 to 11 cards. */
const USUAL = { sizes: [8, 10], matchUps: 7 };
const OTHERS = [
  [5, 5],
  [9, 10],
  [9, 30],
  [12, 12],
  [60, 60],
].map((sizes) => ({ sizes, matchUps: 3 }));
const BATTLES_PER_MATCH_UP = 10;

interface Times {
  readonly lineups: number[];
  readonly attacks: number[];
  /** The plain Blackjack call, timed before each cold lineup so that both meet the same machine. */
  readonly references: number[];
}

function timeMatchUps({ sizes: [size, theirSize], matchUps }: typeof USUAL): Times {
  const times: Times = { lineups: [], attacks: [], references: [] };
  const normal: Player = (knowledge, random) => battleBrain.chooseMove(knowledge, 'normal', random);
  for (let at = 0; at < matchUps; at++) {
    const decks = {
      me: randomDeck(size, `think mine ${size} ${at}`),
      them: randomDeck(theirSize, `think theirs ${theirSize} ${at}`),
    };
    const master: Player = (knowledge, random) => {
      // As in a worker, every question brings its own copy of the decks.
      const asked: BattleKnowledge = structuredClone(knowledge);
      const start = performance.now();
      const move = battleBrain.chooseMove(asked, 'master', random);
      if (asked.task === 'attack') times.attacks.push(performance.now() - start);
      else if (times.lineups.length === at) times.lineups.push(performance.now() - start);
      return move;
    };
    times.references.push(timeOf(() => plainOdds(WORST)));
    forgetSolutions();
    for (let battle = 0; battle < BATTLES_PER_MATCH_UP; battle++) {
      playBattle(decks, { me: master, them: normal }, seedFromText(`think ${at} ${battle}`));
    }
  }
  return times;
}

export function battleThink(): void {
  const targets = [USUAL, ...OTHERS].flatMap((row): Target[] => {
    const { lineups, attacks, references } = timeMatchUps(row);
    const decks = row.sizes.join(' against ');
    const [lineup, reference, attack] = [percentile(lineups, 50), percentile(references, 50), percentile(attacks, 95)];
    return [
      {
        measure: `${decks}: cold lineup, median of ${lineups.length}`,
        figure: `${formatMs(lineup)}, ${(lineup / reference).toFixed(2)} times`,
        baseline: formatMs(reference),
        target: row === USUAL ? `${MOST_TIMES_THE_REFERENCE} times` : '',
        isMet: row === USUAL ? lineup <= MOST_TIMES_THE_REFERENCE * reference : undefined,
      },
      {
        measure: `${decks}: attack, 95th percentile of ${attacks.length}`,
        figure: formatMs(attack),
        baseline: formatMs(reference),
        target: formatMs(MOST_ATTACK_MS),
        isMet: attack <= MOST_ATTACK_MS,
      },
    ];
  });
  console.log('Card Battle, master. The baseline is the plain Blackjack call for A A against 2\n');
  printTargets(targets);
}
