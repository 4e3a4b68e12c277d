import type { Duo } from '../core/duo';
import type { Backup, Download } from './data';
import type { GameReplies } from './game-calls';
import type { HostEvent, HostReplies, MenuCommand } from './host';
import type {
  DuoOptions,
  Ending,
  GameUpdate,
  Lifted,
  Puzzle,
  PuzzlePage,
  PuzzleVerdict,
  Review,
  ScaledAdvice,
} from './play';
import type { AppStatus, Imported, Profile } from './player';
import type { DailyRecord, HistoryPage, Replay, Statistics, Verdict } from './records';
import type { CallName, RequestOf } from './requests';
import type { Settings } from './settings';

export type { CallName, HostEvent, MenuCommand, RequestOf };

interface Replies extends HostReplies, GameReplies {
  'app.status': AppStatus;
  'settings.update': Settings;

  'profile.list': readonly Profile[];
  'profile.create': Profile;
  'profile.rename': Profile;
  'profile.switch': Profile;
  'profile.delete': null;

  /** The opponent starts thinking about a game that may soon be started. Nothing is saved. */
  'game.prepare': null;
  'game.start': GameUpdate;
  /** Null when that slot holds no game. */
  'game.resume': GameUpdate | null;
  'game.move': GameUpdate;
  'game.advance': GameUpdate;
  /** The player whose turn it is has the screen. From now on this window is sent that seat's view. */
  'game.lift': Lifted;
  'game.undo': GameUpdate;
  'game.keepPending': null;
  'game.ending': Ending;
  /** The ending has been shown. */
  'game.seen': null;
  /** Frees a slot whose game cannot be read. The game's rows are kept. */
  'game.setAside': null;
  /** Frees a slot whose game has not begun, and keeps no record of it. */
  'game.withdraw': null;

  /** The running score of these two, whichever way round they sat. */
  'duo.score': Duo;
  'duo.options': DuoOptions;

  'coach.hint': ScaledAdvice;
  /** At a move of a settled round. Unlike a hint or a puzzle's answer, it changes nothing. */
  'coach.advice': ScaledAdvice;
  'coach.review': Review;
  'puzzle.list': PuzzlePage;
  'puzzle.open': Puzzle;
  'puzzle.answer': PuzzleVerdict;

  'history.page': HistoryPage;
  'history.replay': Replay;
  'history.verify': Verdict;
  'history.exportCsv': Download;
  'stats.get': Statistics;
  /** For a month, written as 2026-12, or else for this one. */
  'stats.daily': DailyRecord;

  'backup.list': readonly Backup[];
  'backup.create': Backup;
  'backup.restore': null;
  'backup.delete': null;
  /** The player has read the status's `recovery`. */
  'storage.dismissRecovery': null;
  'storage.retry': null;
  'storage.startAfresh': null;
  /** Games that cannot be read are left out of the file, and counted here. */
  'export.profile': Download & { readonly unreadableGames: number };
  'import.begin': { readonly importId: string };
  'import.chunk': null;
  'import.finish': Imported;
}

export type ReplyOf<Name extends CallName> = Replies[Name];

/** What the preload exposes as `window.trilane`. */
export interface Bridge {
  /** Answers with a `Result` in JSON. The context bridge copies an object one field at a time, and a text at once. */
  call<Name extends CallName>(name: Name, request: RequestOf<Name>): Promise<string>;
  /** Returns a function that stops listening. */
  onEvent(listener: (event: HostEvent) => void): () => void;
}
