import { FRIEND } from '../../core/duo';
import { ok, refuse, type Result } from '../../core/result';
import type { Side } from '../../core/terms';
import type { CardId } from '../card';
import { cardById, isCardId } from '../catalog';
import type { BattleSetup } from '../model';
import { setupOf, underRules } from '../setups';
import type { TableRule } from '../table-rules';

/** Nothing is at stake, so the cards need not be anybody's. */
export function duoSetup(
  { me, them }: Readonly<Record<Side, readonly CardId[]>>,
  rules: readonly TableRule[],
): Result<BattleSetup> {
  if (![...me, ...them].every(isCardId)) return refuse('not-found');
  return ok(underRules(setupOf(FRIEND, 'normal', { me: me.map(cardById), them: them.map(cardById) }), rules));
}
