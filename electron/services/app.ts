import type { PlayerStatus } from '@shared/contract/player';
import { latestRules } from '@shared/core/definition';
import { GAME_KINDS, GAMES } from '@shared/games';
import { unseenEndings } from '../storage/endings';
import { dailyAttempt, gamesInProgress } from '../storage/games';
import { lastSettings } from '../storage/notes';
import { readProfile, readSettings } from '../storage/profiles';
import { currentProfileId, type Context, type Handlers } from './context';
import { viewpointOf } from './windows';

function dailyOpponent(date: string): string {
  const [opponent] = GAME_KINDS.flatMap((kind) => {
    const challenge = GAMES[kind].daily?.(date);
    const { rules } = latestRules(GAMES[kind]);
    return challenge ? [rules.summarize(rules.lay(challenge.setup), []).opponent] : [];
  });
  return opponent;
}

function playerStatus(context: Context): PlayerStatus {
  const { db } = context.folder;
  const profileId = currentProfileId(context);
  const date = context.calendar.today();
  const attempt = dailyAttempt(db, profileId, date);
  return {
    profile: readProfile(db, profileId),
    settings: readSettings(db, profileId),
    inProgress: gamesInProgress(db, profileId),
    unseenEndings: unseenEndings(db, profileId),
    daily: { date, rivalId: dailyOpponent(date), attempted: attempt !== null, outcome: attempt?.outcome ?? null },
  };
}

export function appHandlers(context: Context): Handlers<'app.status'> {
  const { version, host, dataDir } = context.options;
  return {
    'app.status'() {
      const { problem, recovery, paths } = context.folder;
      const app = { version, host, dataDir, viewpoint: viewpointOf(context), recovery };
      if (problem) return { ...app, problem, player: null, settings: lastSettings(paths) };
      return { ...app, problem, player: playerStatus(context) };
    },
  };
}
