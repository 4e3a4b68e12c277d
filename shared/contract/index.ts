import type { CardId } from '../battle/card';
import type { Advice } from '../core/brain';
import type { Result } from '../core/result';
import type { GameKind } from '../core/terms';
import type { Games } from '../games';
import type { Backup, Download } from './data';
import type { HostEvent, HostReplies, MenuCommand } from './host';
import type { GameUpdate, Puzzle, PuzzlePage, PuzzleVerdict, Review } from './play';
import type { AppStatus, Collection, Profile } from './player';
import type { HistoryPage, Replay, Statistics, Verdict } from './records';
import type { CallName, RequestOf } from './requests';
import type { Settings } from './settings';

export type { CallName, HostEvent, MenuCommand, RequestOf };

interface Replies extends HostReplies {
  'app.status': AppStatus;
  'settings.update': Settings;

  'profile.list': readonly Profile[];
  'profile.create': Profile;
  'profile.rename': Profile;
  'profile.switch': Profile;
  'profile.delete': null;

  'collection.get': Collection;
  'collection.setDeck': Collection;
  'collection.suggestDeck': readonly CardId[];

  'game.start': GameUpdate;
  /** Null when that slot holds no game. */
  'game.resume': GameUpdate | null;
  'game.move': GameUpdate;
  'game.advance': GameUpdate;
  'game.undo': GameUpdate;
  /** Frees a slot whose game cannot be read. The game's rows are kept. */
  'game.setAside': null;

  'coach.hint': Advice<Games[GameKind]>;
  /** At a move of a settled round. Unlike a hint or a puzzle's answer, it changes nothing. */
  'coach.advice': Advice<Games[GameKind]>;
  'coach.review': Review;
  'puzzle.list': PuzzlePage;
  'puzzle.open': Puzzle;
  'puzzle.answer': PuzzleVerdict;

  'history.page': HistoryPage;
  'history.replay': Replay;
  'history.verify': Verdict;
  'history.exportCsv': Download;
  'stats.get': Statistics;

  'backup.list': readonly Backup[];
  'backup.create': Backup;
  'backup.restore': null;
  'storage.retry': null;
  'storage.startAfresh': null;
  /** Games that cannot be read are left out of the file, and counted here. */
  'export.profile': Download & { readonly unreadableGames: number };
  'import.begin': { readonly importId: string };
  'import.chunk': null;
  'import.finish': Profile;
}

export type ReplyOf<Name extends CallName> = Replies[Name];

/** What the preload exposes as `window.trilane`, and what the browser host's transport provides. */
export interface Bridge {
  readonly calls: { readonly [Name in CallName]: (request: RequestOf<Name>) => Promise<Result<ReplyOf<Name>>> };
  /** Returns a function that stops listening. */
  onEvent(listener: (event: HostEvent) => void): () => void;
}
