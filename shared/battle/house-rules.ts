import type { BattleSetup, RivalId } from './model';
import { inRuleOrder, type TableRule } from './table-rules';

/** Besides Reserves. Open is in none, as it favours the side that starts too much for a battle with stakes. */
const HOUSE_RULES: Readonly<Record<RivalId, readonly TableRule[]>> = {
  pip: ['reverse'],
  marla: ['elements'],
  bram: ['herald'],
  wren: ['long-reach'],
  sorrel: ['herald', 'long-reach'],
  cairn: [],
  vesper: ['herald', 'elements'],
  quill: ['elements', 'reverse'],
  regent: ['long-reach', 'elements'],
  isaude: ['herald', 'long-reach', 'elements'],
};

/** What a beaten rival offers to play under, for stakes and a third star. */
export function houseRulesOf(rivalId: RivalId): TableRule[] {
  return inRuleOrder(['reserves', ...(HOUSE_RULES[rivalId] ?? [])]);
}

export function isHouseBattle({ stakes, tableRules }: BattleSetup): boolean {
  return stakes !== null && tableRules.length > 0;
}

/** None for the rival's Classic table. */
export function rulesAgainst(rivalId: RivalId, houseRules = false): TableRule[] {
  return houseRules ? houseRulesOf(rivalId) : [];
}
