import type { Campaign } from '../battle/campaign/campaign';
import type { Collection } from '../battle/campaign/collection';
import type { Lobby } from '../battle/campaign/gauntlet-progress';
import type { CardId } from '../battle/content/card';
import type { Verdict as LessonVerdict } from '../battle/lessons/solver';
import type { BankReport } from '../blackjack/casino/bank';
import type { DrillTurn, DrillVerdict } from '../blackjack/casino/drills';
import type { ShoeReport } from '../blackjack/casino/model';
import type { Duo } from '../core/duo';
import type { Verdict } from '../core/record';
import type { GameKind } from '../games';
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
import type { AppStatus, Backup, Download, Imported, Profile } from './player';
import type { DailyRecord, HistoryPage, Replay, Statistics } from './records';
import type { CallName, RequestOf } from './requests';
import type { Settings } from './settings';

export type { CallName, RequestOf };

interface Replies {
  'app.quit': null;
  'app.reportError': null;
  /** The browser host has no Electron. */
  'app.about': {
    readonly electronVersion: string | null;
    readonly regionLocale: string | null;
    readonly logFile: string;
  };
  /** For the desktop app only, like the next. */
  'app.open': null;
  /** Asks the player where to save. The path is null if they cancel. */
  'app.saveDownload': { readonly path: string | null };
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

  'collection.get': Collection;
  'collection.setDeck': Collection;
  'collection.suggestDeck': readonly CardId[];
  /** With the campaign as the answer has left it. */
  'lesson.answer': LessonVerdict & { readonly campaign: Campaign };
  'gauntlet.get': Lobby;
  'gauntlet.claim': Lobby;

  'casino.bank': BankReport;
  /** Works out what the next few rounds of the bank's chart were expected to earn. */
  'casino.weigh': BankReport;
  'casino.freshShoe': ShoeReport;
  'drill.next': DrillTurn;
  'drill.answer': { readonly verdict: DrillVerdict; readonly next: DrillTurn };

  /** The running score of these two, whichever way round they sat. */
  'duo.score': Duo;
  'duo.options': DuoOptions;

  'coach.hint': ScaledAdvice & Pick<GameUpdate, 'hintsLeft'>;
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

export type MenuCommand = 'menu' | 'settings' | 'help' | 'shortcuts' | 'about' | 'history' | GameKind;

export type Mishap = 'crash' | 'memory' | 'hang' | 'app-crash';

/** Something that a window may show has changed. Without a `call` it was the host's own doing, such as a new date. */
export interface Change {
  readonly type: 'changed';
  readonly call?: CallName;
  /** The window that made the call, if one did. */
  readonly windowId?: string;
  /** The game that the call named. */
  readonly gameId?: number;
}

/** The one channel from the host to the renderer. */
export type HostEvent =
  | { readonly type: 'command'; readonly command: MenuCommand }
  | { readonly type: 'progress'; readonly task: 'export' | 'import'; readonly fraction: number }
  /** The database closed or was replaced: the status must be read again. */
  | { readonly type: 'status-changed' }
  | { readonly type: 'backups-changed' }
  | Change
  /** The page was started again after it crashed or hung, or the whole app crashed the last time that it ran. */
  | { readonly type: 'recovered'; readonly from: Mishap };
