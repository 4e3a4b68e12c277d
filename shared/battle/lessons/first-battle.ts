import { tableAfter } from '../../core/game';
import type { Random } from '../../core/random';
import { ok, refuse, unwrap, type Result } from '../../core/result';
import type { Rules } from '../../core/rules';
import type { Side } from '../../core/terms';
import { HAND_SIZE, type Card } from '../content/card';
import type { Attack, BattleEvent, BattleMove } from '../rules/model';
import { BATTLE_RULES, type BattleGame } from '../rules/rules';
import { fieldOf, sortedDeck, type BattleTable } from '../rules/table';
import { allowedAttacks, scriptedMove } from './script';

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
