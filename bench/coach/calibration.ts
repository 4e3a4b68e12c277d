import { battleBrain } from '@shared/battle/ai';
import type { Terms } from '@shared/battle/effects/table-rules';
import { seedFromText } from '@shared/core/seed';
import { sumOf } from '@shared/core/sum';
import type { Level } from '@shared/core/terms';
import { playBattle, RESERVES_AND_HERALD, type Player } from '../ladder/battles';
import { verdict } from '../parts/targets';
import { printTable } from '../report';
import { MATCH_UPS } from './decks';

const BATTLES = 2001;
/** Under table rules, where the coach works out each battle anew. */
const ESTIMATED_BATTLES = 240;
const BANDS = 5;
/** In standard errors. Of the two dozen rows of a right coach, each would pass 997 times in 1,000. */
const TOLERANCE = 3;

interface Followed {
  /** The chance that the coach gave at each of the player's moves. */
  readonly given: readonly number[];
  readonly result: number;
}

function followCoach(level: Level, assumed: Level, battles = BATTLES, terms?: Terms): Followed[] {
  const them: Player = (knowledge, random) => battleBrain.chooseMove(knowledge, level, random);
  return MATCH_UPS.flatMap((decks, matchUp) =>
    Array.from({ length: battles / MATCH_UPS.length }, (_, battle) => {
      const given: number[] = [];
      const me: Player = (knowledge) => {
        const [{ move, share }] = battleBrain.weigh!({ ...knowledge, theirLevel: assumed })!.choices;
        given.push(share);
        return move;
      };
      return {
        given,
        result: playBattle(decks, { me, them }, seedFromText(`coach ${level} ${matchUp} ${battle}`), terms),
      };
    }),
  );
}

/** The moves of one battle share its result, so the error is counted by battles. */
function compare(battles: readonly Followed[]): { cells: (string | number)[]; matches: boolean } {
  const moves = sumOf(battles.map(({ given }) => given.length));
  const given = sumOf(battles.flatMap((battle) => battle.given)) / moves;
  const gaps = battles.map((battle) => sumOf(battle.given.map((chance) => battle.result - chance)));
  const gap = sumOf(gaps) / moves;
  const error = Math.sqrt(sumOf(gaps.map((each, at) => (each - gap * battles[at].given.length) ** 2))) / moves;
  const figures = [given, given + gap, error].map((figure) => figure.toFixed(3));
  return { cells: [moves, ...figures], matches: Math.abs(gap) <= TOLERANCE * error + 1e-9 };
}

const HEADINGS = ['Moves', 'Chance given', 'Result', 'Standard error'];
const lineupsOf = (battles: readonly Followed[]): Followed[] =>
  battles.map(({ given, result }) => ({ given: given.slice(0, 1), result }));
const bandOf = (chance: number): number => Math.min(BANDS - 1, Math.floor(chance * BANDS));

export function calibration(level: Level): void {
  const battles = followCoach(level, level);
  const bands = Array.from({ length: BANDS }, (_, band): [string, Followed[]] => [
    `${(100 * band) / BANDS} to ${(100 * (band + 1)) / BANDS}%`,
    battles.map(({ given, result }) => ({ given: given.filter((chance) => bandOf(chance) === band), result })),
  ]);
  printTable(
    [`Following the coach against ${level}`, ...HEADINGS, 'Matches'],
    [['Lineups', lineupsOf(battles)] as const, ...bands].map(([name, part]) => {
      const { cells, matches } = compare(part);
      return [name, ...cells, verdict(matches)];
    }),
  );
}

/** The same check of a coach that assumes the wrong rival, to show that it can fail. */
export function control(): void {
  const { cells, matches } = compare(lineupsOf(followCoach('normal', 'easy')));
  printTable(['Control', ...HEADINGS, 'Caught'], [['Advice for easy, against normal', ...cells, verdict(!matches)]]);
}

/** There the coach estimates, and assumes an equal rival, so a gap is reported and fails nothing. */
export function underTableRules(): void {
  const rows = (['normal', 'master'] as const).flatMap((level) => {
    const battles = followCoach(level, level, ESTIMATED_BATTLES, RESERVES_AND_HERALD);
    return [
      [level, 'Lineups', ...compare(lineupsOf(battles)).cells],
      [level, 'All moves', ...compare(battles).cells],
    ];
  });
  printTable(['Under Reserves and Herald, against', 'Of', ...HEADINGS], rows);
}
