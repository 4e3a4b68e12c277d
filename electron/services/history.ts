import equal from 'fast-deep-equal';
import type { Chapter } from '@shared/contract/records';
import { localDate } from '@shared/core/dates';
import { framesOf, tableAfter } from '@shared/core/game';
import { HISTORY_PAGE_SIZE, REPLAY_PAGE_SIZE } from '@shared/core/limits';
import { fingerprintOf } from '@shared/core/random';
import { eventsOf, verifyDraws } from '@shared/core/record';
import { PROFILE_SEAT } from '@shared/core/terms';
import { perGame } from '@shared/games';
import { hostWords } from '@shared/locales/host';
import { ACHIEVEMENT_LIST, allTotals, totalsByVariant } from '@shared/progress/totals';
import { readCollectionSizes } from '../storage/collection-sizes';
import { finishedGames, historyEntry, latestAccuracy, type NumberedEntry } from '../storage/history';
import { readProfile } from '../storage/profiles';
import { resultOf, tryReadSavedGame, type SavedGame } from '../storage/saved-game';
import { currentProfileId, fileJob, ownProgress, type CallsOf, type Context, type Handlers } from './context';
import { finishedGame, headerOf, loadGame } from './live-games';

/** In a chart. */
const MOST_POINTS = 200;

function chaptersOf(saved: SavedGame): Chapter[] {
  const { rules } = saved;
  if (!rules.chapter) return [];
  const chapters: Chapter[] = [];
  let table = rules.lay(saved.setup);
  let begun: Omit<Chapter, 'outcome'> | undefined;
  for (const [frame, event] of eventsOf(saved).entries()) {
    table = rules.evolve(table, event);
    const opponent = rules.chapter(event, table);
    if (opponent) begun = { frame, opponent };
    const result = rules.roundResult(event, PROFILE_SEAT);
    if (begun && result) chapters.push({ ...begun, outcome: result.outcome });
  }
  return chapters;
}

export function historyHandlers(context: Context): Handlers<CallsOf<'history'> | 'stats.get'> {
  const { folder } = context;

  return {
    'history.page'({ filter, before }) {
      const page: NumberedEntry[] = [];
      let next = null;
      for (const game of finishedGames(folder.db, currentProfileId(context), filter, before)) {
        if (page.length === HISTORY_PAGE_SIZE) {
          next = game.number + 1;
          break;
        }
        page.push(game);
      }
      return { entries: page.map(({ entry }) => entry), next };
    },

    'history.replay'({ gameId, reveal, from }) {
      const row = finishedGame(context, gameId);
      const { saved } = loadGame(context, row);
      const { rules } = saved;
      const events = eventsOf(saved);
      const table = tableAfter(rules, rules.lay(saved.setup), events.slice(0, from));
      const frames = framesOf(rules, table, events.slice(from, from + REPLAY_PAGE_SIZE), PROFILE_SEAT, reveal);
      const entry = historyEntry(folder.db, gameId);
      return { ...headerOf(row), entry, frames, from, frameCount: events.length, chapters: chaptersOf(saved) };
    },

    'history.verify'({ gameId }) {
      const row = finishedGame(context, gameId);
      if (fingerprintOf(row.seed) !== row.fingerprint) return { genuine: false, fault: 'fingerprint' };
      const saved = tryReadSavedGame(folder.db, row, context.logError);
      if (!saved) return { genuine: false, fault: 'unreadable' };
      const verdict = verifyDraws(saved.rules, row.seed, saved);
      const result = resultOf(saved);
      const listed = historyEntry(folder.db, gameId);
      const agrees =
        (['score', 'opponent', 'cardWon', 'cardLost'] as const).every((key) => equal(listed[key], result?.[key])) &&
        listed.points === (result?.tallies.points ?? null);
      return agrees || !verdict.genuine ? verdict : { genuine: false, fault: 'result' };
    },

    'stats.get'() {
      const profileId = currentProfileId(context);
      const totals = ownProgress(context, 'totals');
      return {
        all: allTotals(totals),
        variants: totalsByVariant(totals),
        achievements: totals.achievements,
        collection: readCollectionSizes(folder.db, profileId, MOST_POINTS),
        accuracy: perGame((kind) => latestAccuracy(folder.db, profileId, kind, MOST_POINTS)),
        achievementList: ACHIEVEMENT_LIST,
      };
    },

    'history.exportCsv'({ filter, locale, language }) {
      const { profileId, name } = readProfile(folder.db, currentProfileId(context));
      const style = { language, locale };
      return context.downloads.offer(
        [hostWords(language).csv.fileName, name, localDate(context.now())],
        'csv',
        (file) => context.threads.maintenance.run('exportCsv', { ...fileJob(context), profileId, filter, style, file }),
      );
    },
  };
}
