import { otherSide, type Side } from '../../core/terms';
import { LANES, type Card, type Triple } from '../content/card';
import {
  branchesOf,
  cardIn,
  clashChance,
  fieldAfter,
  fieldOutcome,
  legalAttacks,
  mapTriple,
  rowOf,
  standingLanes,
  type Field,
} from '../rules/field';
import type { Attack, BattleMove } from '../rules/model';
import { fieldOf, type BattleTable } from '../rules/table';

/**
 * The story, whatever the player has placed: the rival wins the first clash, the player strikes back at the card that
 * is now face up, the rival's next attack fails, and any attack of the player's beats its last card.
 */
function scriptedAttacks(field: Field, by: Side): Attack[] {
  const attacks = legalAttacks(field, by);
  if (by === 'them') {
    const isOpening = standingLanes(field.me).length === LANES.length;
    return attacks.filter((attack) => clashChance(field, by, attack) === Number(isOpening));
  }
  if (standingLanes(field.them).length < LANES.length) return attacks;
  return attacks.filter((attack) => cardIn(field.them, attack.to).faceUp && clashChance(field, by, attack) === 1);
}

/** Whether the story ends with the player's own blow, whatever the player chooses from here. */
function holds(field: Field, turn: Side): boolean {
  const outcome = fieldOutcome(field);
  if (outcome) return outcome === 'win' && turn === 'them';
  const attacks = scriptedAttacks(field, turn);
  const keepsIt = (attack: Attack): boolean => holdsAfter(field, turn, attack);
  return turn === 'them' ? attacks.some(keepsIt) : attacks.length > 0 && attacks.every(keepsIt);
}

function holdsAfter(field: Field, by: Side, attack: Attack): boolean {
  return branchesOf(field, by, attack).every(({ clash }) => holds(fieldAfter(field, clash), otherSide(by)));
}

export function lineupsOf<T>(hand: readonly T[]): Triple<T>[] {
  return hand
    .flatMap((left) => hand.flatMap((center) => hand.map((right): Triple<T> => [left, center, right])))
    .filter((lineup) => new Set(lineup).size === lineup.length);
}

function scriptedLineup({ hands, rows: { me } }: BattleTable, side: Side): Triple<Card> {
  const lineups = lineupsOf(hands[side]);
  return lineups.find((cards) => me && holds({ me, them: rowOf(cards) }, 'them')) ?? lineups[0];
}

/** The rival's move, or that of a player who has skipped. It looks at every card. */
export function scriptedMove(table: BattleTable, side: Side): BattleMove {
  if (table.phase === 'pick') return { type: 'place', lineup: mapTriple(scriptedLineup(table, side), ({ id }) => id) };
  const field = fieldOf(table);
  const attacks = allowedAttacks(field, side);
  return { type: 'attack', ...(attacks.find((attack) => holdsAfter(field, side, attack)) ?? attacks[0]) };
}

/** An imported setup may hold cards that the story does not fit. Its battle must still be able to end. */
export function allowedAttacks(field: Field, by: Side): Attack[] {
  const scripted = scriptedAttacks(field, by);
  return scripted.length > 0 ? scripted : legalAttacks(field, by);
}
