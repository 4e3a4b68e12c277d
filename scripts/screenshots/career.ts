import { RIVALS, STARS_TO_ADVANCE } from '@shared/battle/content/rivals';
import { scriptRun } from '@shared/battle/gauntlet/testing/scripted';
import type { BattleView } from '@shared/battle/rules/model';
import { dealBattle, playBattleWith, playOn } from '../../e2e/support/prepare';
import { saveRun } from '../../electron/testing/runs';
import type { Session } from '../../electron/testing/session';

const RIVALS_BEATEN = 4;

export interface Career {
  readonly reviewedGameId: number;
}

/** Each side's first attack fails, and the player's center card, now face up, goes on to win a clash. */
function opensWell({ clashes: [first, second, third] }: BattleView): boolean {
  return (
    first.by === 'me' &&
    first.winner === 'defender' &&
    second.winner === 'defender' &&
    second.to === 'center' &&
    second.from === 'center' &&
    third.from === 'center' &&
    third.attack > third.defend
  );
}

/** Half a ladder: some cards won, one held captive, a battle under way with the player to attack, and half a run. */
export async function playCareer(session: Session): Promise<Career> {
  const won: number[] = [];
  for (const { id } of RIVALS.slice(0, RIVALS_BEATEN)) {
    for (let win = 0; win < STARS_TO_ADVANCE; win++) won.push((await playBattleWith(session, id, 'prize')).gameId);
  }
  const rivalId = RIVALS[RIVALS_BEATEN].id;
  await playBattleWith(session, rivalId, 'prize');
  await playBattleWith(session, rivalId, 'captured');

  const { game } = await dealBattle(session, rivalId, ({ view }) => opensWell(view as BattleView));
  await playOn(session, game, undefined, ({ view }) => (view as BattleView).clashes.length === 2);
  const run = scriptRun({ outcomes: ['win', 'win', 'loss', 'win'], rewards: ['charm', 'charm', 'card'] });
  saveRun(session.dataDir, run);
  return { reviewedGameId: won[0] };
}
