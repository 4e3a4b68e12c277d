import type { Summary, Tallies } from '../../core/rules';
import { otherSide, type Side } from '../../core/terms';
import { HAND_SIZE, LANES, type Card } from '../content/card';
import { clashWinner, standingLanes } from './field';
import type { Clash } from './model';
import type { BattleTable } from './table';

function standing(table: BattleTable, side: Side): number {
  const row = table.rows[side];
  return row ? standingLanes(row).length + (table.reserves?.[side].length ?? 0) : 0;
}

/** Those that were placed or called. */
function fielded({ rows, hands, reserves }: BattleTable): readonly Card[] {
  if (!reserves) return rows.me?.map(({ card }) => card) ?? [];
  return hands.me.filter((drawn) => reserves.me.every(({ card }) => card !== drawn));
}

function clashCounters(clash: Clash): string[] {
  const result = clashWinner(clash) === 'me' ? 'won' : 'lost';
  const myCard = clash.by === 'me' ? clash.attacker : clash.defender;
  const counters = [`clashes.${result}`, `card.${myCard}.${result}`];
  if (!clash.dice) return counters;
  const faces = [`die.${clash.by}.${clash.dice[0]}`, `die.${otherSide(clash.by)}.${clash.dice[1]}`];
  // Statistics holds these against the fair chance, which a loaded die does not have.
  if (clash.working?.edge) return [...counters, ...faces];
  const won = clash.winner === 'attacker' ? [`equal.${clash.by}.won`] : [];
  return [...counters, ...faces, `equal.${clash.by}.attacks`, ...won];
}

/** Reserves count, and so does any greater lead. */
function wasOneAgainstThree({ clashes, reserves }: BattleTable): boolean {
  const fielding = reserves ? HAND_SIZE : LANES.length;
  const left = { me: fielding, them: fielding };
  return clashes.some((clash) => {
    left[otherSide(clashWinner(clash))]--;
    return left.me === 1 && left.them >= LANES.length;
  });
}

function victoryCounters(table: BattleTable): string[] {
  if (table.outcome !== 'win') return [];
  if (table.clashes.every((clash) => clashWinner(clash) === 'me')) return ['flawless'];
  return wasOneAgainstThree(table) ? ['comeback'] : [];
}

export function summarize(table: BattleTable): Summary {
  const { freed, prize, captured } = table.exchange;
  const counters = [
    'battles',
    ...(table.first ? [`coin.${table.first}`] : []),
    ...fielded(table).map(({ id }) => `card.${id}.battles`),
    ...table.clashes.flatMap(clashCounters),
    ...victoryCounters(table),
    ...freed.map(() => 'freed'),
    ...(prize ? ['prizes'] : []),
    ...(captured ? ['captured'] : []),
  ];
  const tallies: Tallies = {};
  // Without stakes the cards may be lent, so their clashes are no part of the player's cards' records.
  const counted = counters.filter((counter) => table.setup.stakes || !counter.startsWith('card.'));
  for (const counter of counted) tallies[counter] = (tallies[counter] ?? 0) + 1;
  return {
    opponent: table.setup.rivalId,
    score: { me: standing(table, 'me'), them: standing(table, 'them') },
    tallies,
    cardWon: prize,
    cardLost: captured,
  };
}
