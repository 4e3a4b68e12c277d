import { attackMix, battleBrain, lineupMix } from '@shared/battle/ai';
import type { BattleKnowledge, BattleMove } from '@shared/battle/rules/model';
import type { BattleGame } from '@shared/battle/rules/rules';
import { isSound, judge, type Judgement } from '@shared/coach/grades';
import { GRADES } from '@shared/contract/play';
import { SHARE_SCALE } from '@shared/core/scale';
import { seedFromText } from '@shared/core/seed';
import type { Level } from '@shared/core/terms';
import { playBattle, type Player } from '../ladder/battles';
import { verdict } from '../parts/targets';
import { printTable } from '../report';
import { MATCH_UPS } from './decks';

const POSITIONS = 1000;

function likeliestOfMaster(knowledge: BattleKnowledge): BattleMove {
  if (knowledge.task === 'place') return { type: 'place', lineup: lineupMix(knowledge, 'master')[0].cards };
  const [{ from, to }] = attackMix(knowledge, 'master');
  return { type: 'attack', from, to };
}

/** In positions with a choice that these two levels reach, with the coach assuming a master. */
function judgeMaster(mine: Level, theirs: Level): Judgement<BattleGame>[] {
  const judged: Judgement<BattleGame>[] = [];
  const them: Player = (knowledge, random) => battleBrain.chooseMove(knowledge, theirs, random);
  const me: Player = (knowledge, random) => {
    const weighing = battleBrain.weigh!({ ...knowledge, theirLevel: 'master' })!;
    if (weighing.choices.length > 1)
      judged.push(judge(likeliestOfMaster(knowledge), { ...weighing, scale: SHARE_SCALE })!);
    return battleBrain.chooseMove(knowledge, mine, random);
  };
  MATCH_UPS.forEach((decks, matchUp) => {
    while (judged.length < ((matchUp + 1) * POSITIONS) / MATCH_UPS.length) {
      playBattle(decks, { me, them }, seedFromText(`agreement ${mine} ${theirs} ${judged.length}`));
    }
  });
  return judged;
}

/** How the coach grades the move that master, in the player's seat, would most likely make. */
export function agreement(): void {
  const pairings = [
    ['master', 'master'],
    ['normal', 'master'],
    ['master', 'normal'],
  ] as const;
  printTable(
    [
      "Master's likeliest move, in battles of",
      'Positions',
      ...GRADES,
      'Good only for balance',
      'Largest gap',
      'Never an error',
    ],
    pairings.map(([mine, theirs]) => {
      const judged = judgeMaster(mine, theirs);
      return [
        `${mine} against ${theirs}`,
        judged.length,
        ...GRADES.map((grade) => judged.filter((each) => each.grade === grade).length),
        judged.filter(({ forBalance }) => forBalance).length,
        Math.max(...judged.map(({ best, share }) => best.share - share)).toFixed(3),
        verdict(judged.every(({ grade }) => isSound(grade))),
      ];
    }),
  );
}
