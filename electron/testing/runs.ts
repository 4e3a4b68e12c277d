import { GATEKEEPER } from '@shared/battle/campaign/gauntlet-progress';
import { RIVALS } from '@shared/battle/content/rivals';
import { OPENING_RUNG } from '@shared/battle/gauntlet/limits';
import { runRules, type GauntletGame } from '@shared/battle/gauntlet/rules';
import type { Played } from '@shared/core/game';
import { fingerprintOf } from '@shared/core/random';
import type { Mode } from '@shared/core/terms';
import { GAMES } from '@shared/games';
import { recordMove } from '../services/games';
import { insertGame, readGame } from '../storage/games';
import { activeProfileId } from '../storage/profiles';
import { changeCampaign, dealBattle, withDatabase } from './arrange';
import { plainMove, playOn, type Policy } from './autoplay';
import type { Session } from './session';

/** By a win and two ties, which beat a rival without earning its gift. */
export function openGauntlet(dataDir: string): void {
  changeCampaign(dataDir, (campaign) => ({
    ...campaign,
    rivals: { ...campaign.rivals, [GATEKEEPER]: { wins: 1, ties: 2, captives: [] } },
  }));
}

/** Records a run for the present profile, move by move as the services do. Returns its id. */
export function saveRun(
  dataDir: string,
  steps: readonly Played<GauntletGame>[],
  mode: Mode = 'regular',
  dailyDate: string | null = null,
): number {
  const [{ seed, table }] = steps.map(({ state }) => state);
  const { setup } = table;
  const [rules] = GAMES.gauntlet.rules;
  const now = Date.now();
  return withDatabase(dataDir, (db) =>
    db.transaction(() => {
      const profileId = activeProfileId(db);
      const gameId = insertGame(db, {
        ...{ kind: 'gauntlet', mode, variant: setup.variant, profileId, rulesVersion: 1, seed },
        ...{ dailyDate, assisted: false, startedAt: now, playedAt: now },
        setup: JSON.stringify(setup),
        fingerprint: fingerprintOf(seed),
        opponent: runRules.summarize(table, []).opponent,
      });
      for (const [at, { state }] of steps.entries()) {
        const log = steps.slice(0, at + 1).map(({ entry }) => entry);
        recordMove(db, { row: readGame(db, profileId, gameId), saved: { rules, setup, log, state } }, now);
      }
      return gameId;
    }),
  );
}

/** The same by real battles, for a profile that the audit must find true. It wins no card on the way. */
export async function climbToGauntlet(session: Session): Promise<void> {
  const declining: Policy = (view) =>
    'exchange' in view && view.phase === 'exchange' ? { type: 'take', card: null } : plainMove(view);
  const waiting = await session.ask('game.resume', { kind: 'battle', mode: 'regular' });
  if (waiting) await playOn(session, waiting, declining);
  for (const { id } of RIVALS.slice(0, OPENING_RUNG)) {
    for (const outcome of ['win', 'tie', 'tie']) {
      const { game } = await dealBattle(
        session,
        id,
        ({ view }) => 'exchange' in view && view.outcome === outcome,
        declining,
      );
      await playOn(session, game, declining);
    }
  }
}
