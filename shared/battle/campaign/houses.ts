import { RIVALS, type RivalId } from '../content/rivals';
import { inRuleOrder, type TableRule } from '../effects/table-rules';
import { isBeaten, isOpen, type Campaign } from './campaign';

/**
 * Besides Reserves. Each rung brings at most one rule that is new, and each has a rule against ties. Open is in none, as
 * it favours the side that starts too much for a battle with stakes.
 */
const HOUSE_RULES: Readonly<Record<RivalId, readonly TableRule[]>> = {
  pip: ['showdown'],
  marla: ['showdown', 'elements'],
  bram: ['talents', 'showdown'],
  wren: ['talents', 'long-reach'],
  sorrel: ['talents', 'long-reach', 'herald'],
  cairn: ['talents', 'showdown', 'herald'],
  vesper: ['talents', 'showdown', 'elements'],
  quill: ['talents', 'showdown', 'reverse'],
  regent: ['talents', 'long-reach', 'elements'],
  isaude: ['talents', 'showdown', 'herald', 'elements'],
};

/** The rung from which Classic and house rules stand side by side. Below it a rival must be beaten first. */
const CHOICE_RUNG = 2;
export const FIRST_TO_OFFER_BOTH: RivalId = RIVALS[CHOICE_RUNG].id;

export function houseRulesOf(rivalId: RivalId): TableRule[] {
  return inRuleOrder(['reserves', ...(HOUSE_RULES[rivalId] ?? [])]);
}

/** None for the rival's Classic table. */
export function rulesAgainst(rivalId: RivalId, houseRules = false): TableRule[] {
  return houseRules ? houseRulesOf(rivalId) : [];
}

export function offersHouse(campaign: Campaign, rivalId: RivalId): boolean {
  const rung = RIVALS.findIndex(({ id }) => id === rivalId);
  return rung < CHOICE_RUNG ? isBeaten(campaign, rivalId) : isOpen(campaign, rivalId);
}
