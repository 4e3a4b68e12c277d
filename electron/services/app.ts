import { dailyChallenge } from '@shared/battle/setups';
import type { PlayerStatus } from '@shared/contract/player';
import { localDate } from '@shared/core/dates';
import { dailyAttempt, gamesInProgress } from '../storage/games';
import { readProfile, readSettings } from '../storage/profiles';
import { currentProfileId, type Context, type Handlers } from './context';

function playerStatus(context: Context): PlayerStatus {
  const { db } = context.folder;
  const profileId = currentProfileId(context);
  const date = localDate(context.now());
  const attempt = dailyAttempt(db, profileId, date);
  const { rivalId } = dailyChallenge(date).setup;
  return {
    profile: readProfile(db, profileId),
    settings: readSettings(db, profileId),
    inProgress: gamesInProgress(db, profileId),
    daily: { date, rivalId, attempted: attempt !== null, outcome: attempt?.outcome ?? null },
  };
}

export function appHandlers(context: Context): Handlers<'app.status'> {
  const { version, host, dataDir } = context.options;
  return {
    'app.status'() {
      const { problem } = context.folder;
      const app = { version, host, dataDir };
      return problem ? { ...app, problem, player: null } : { ...app, problem, player: playerStatus(context) };
    },
  };
}
