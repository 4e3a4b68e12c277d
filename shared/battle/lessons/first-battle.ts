import { tableAfter } from '../../core/game';
import type { Random } from '../../core/random';
import { ok, refuse, unwrap, type Result } from '../../core/result';
import type { Rules } from '../../core/rules';
import { otherSide, type Side } from '../../core/terms';
import { HAND_SIZE, LANES, type Card, type Triple } from '../content/card';
import {
  branchesOf,
  cardIn,
  clashChance,
  fieldOutcome,
  legalAttacks,
  mapTriple,
  rowOf,
  standingLanes,
  type Field,
} from '../rules/field';
import type { Attack, BattleEvent, BattleMove } from '../rules/model';
import { BATTLE_RULES, type BattleGame } from '../rules/rules';
import { fieldOf, sortedDeck, type BattleTable } from '../rules/table';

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
  return branchesOf(field, by, { type: 'attack', ...attack }).every((after) => holds(after.field, otherSide(by)));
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
function scriptedMove(table: BattleTable, side: Side): BattleMove {
  if (table.phase === 'pick') return { type: 'place', lineup: mapTriple(scriptedLineup(table, side), ({ id }) => id) };
  const field = fieldOf(table);
  const attacks = allowedAttacks(field, side);
  return { type: 'attack', ...(attacks.find((attack) => holdsAfter(field, side, attack)) ?? attacks[0]) };
}

/** An imported setup may hold cards that the story does not fit. Its battle must still be able to end. */
function allowedAttacks(field: Field, by: Side): Attack[] {
  const scripted = scriptedAttacks(field, by);
  return scripted.length > 0 ? scripted : legalAttacks(field, by);
}

const rules = BATTLE_RULES[2];

function deal(table: BattleTable): BattleEvent[] {
  const hand = (side: Side): Card[] => sortedDeck(table, side).slice(0, HAND_SIZE);
  return [{ type: 'dealt', hands: { me: hand('me'), them: hand('them') } }];
}

function isAllowed(table: BattleTable, { from, to }: Attack): boolean {
  return allowedAttacks(fieldOf(table), 'me').some((allowed) => allowed.from === from && allowed.to === to);
}

/** The script's moves for these sides, for as long as one of them is to move. */
function playOn(table: BattleTable, sides: readonly Side[], random: Random): BattleEvent[] {
  const side = rules.toMove(table);
  if (!side || !sides.includes(side)) return [];
  const events = unwrap(rules.decide(table, side, scriptedMove(table, side), random)).map((event): BattleEvent =>
    event.type === 'coin' ? { ...event, first: 'them' } : event,
  );
  return [...events, ...playOn(tableAfter(rules, table, events), sides, random)];
}

function decide(table: BattleTable, side: Side, move: BattleMove, random: Random): Result<BattleEvent[]> {
  if (table.outcome) return refuse('game-over');
  if (move.type === 'skip') return ok(playOn(table, ['me', 'them'], random));
  const played = rules.decide(table, side, move, random);
  if (!played.ok) return played;
  if (move.type === 'concede' || (move.type === 'attack' && !isAllowed(table, move))) return refuse('illegal-move');
  return ok([...played.value, ...playOn(tableAfter(rules, table, played.value), ['them'], random)]);
}

/** Its clashes are the real rules', and its rival is the house, which follows a script. */
export const firstBattleRules: Rules<BattleGame> = {
  ...rules,
  seats: () => ({ me: { type: 'person' }, them: { type: 'house' } }),
  open: deal,
  decide,
  // The coach would weigh moves against a level, and this rival has none.
  knowledge: (table, seat) => ({ ...rules.knowledge(table, seat), task: null }),
  view(table, seat, reveal) {
    const view = rules.view(table, seat, reveal);
    if (seat !== 'me') return view;
    const attacks = view.attacks.filter((attack) => isAllowed(table, attack));
    return { ...view, attacks, heldBack: view.attacks.filter((attack) => !attacks.includes(attack)) };
  },
};
