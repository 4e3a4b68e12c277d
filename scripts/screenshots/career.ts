import { WINS_TO_ADVANCE } from '@shared/battle/limits';
import type { BattleView } from '@shared/battle/model';
import { RIVALS } from '@shared/battle/rivals';
import { dealBattle, playBattleWith, playOn } from '../../e2e/support/prepare';
import type { Session } from '../../electron/testing/session';

const RIVALS_BEATEN = 4;

export interface Career {
  readonly reviewedGameId: number;
}

/** The rival's first attack fails against the center card, which is then face up with two targets. */
function opensWell({ clashes: [first] }: BattleView): boolean {
  return first.by === 'them' && first.winner === 'defender' && first.to === 'center' && first.from === 'left';
}

/** Half a ladder: some cards won, one held captive, and a battle under way with the player to attack. */
export async function playCareer(session: Session): Promise<Career> {
  const won: number[] = [];
  for (const { id } of RIVALS.slice(0, RIVALS_BEATEN)) {
    for (let win = 0; win < WINS_TO_ADVANCE; win++) won.push((await playBattleWith(session, id, 'prize')).gameId);
  }
  const rivalId = RIVALS[RIVALS_BEATEN].id;
  await playBattleWith(session, rivalId, 'prize');
  await playBattleWith(session, rivalId, 'captured');

  const { game } = await dealBattle(session, rivalId, ({ view }) => opensWell(view as BattleView));
  await playOn(session, game, undefined, ({ view }) => (view as BattleView).clashes.length === 1);
  return { reviewedGameId: won[0] };
}
