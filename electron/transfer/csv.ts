import { stringify } from 'csv-stringify/sync';
import type { HistoryEntry } from '@shared/contract/records';
import type { HistoryFilter } from '@shared/contract/requests';
import { localDateTime } from '@shared/core/dates';
import { GAMES, type GameKind } from '@shared/games';
import type { Connection } from '../storage/connection';
import { finishedGames } from '../storage/history';
import { readProfile } from '../storage/profiles';
import { writeTextFile } from './text-file';

/** An id that the game has no name for stands for itself. */
const named = (kind: GameKind, id: string | null): string | null => id && (GAMES[kind].nameOf?.(id) ?? id);

const COLUMNS: Record<string, (entry: HistoryEntry) => string | number | null> = {
  Finished: ({ finishedAt }) => localDateTime(finishedAt),
  Game: ({ kind }) => GAMES[kind].title.en,
  Mode: ({ mode }) => mode,
  Opponent: ({ kind, opponent }) => named(kind, opponent),
  Result: ({ outcome }) => outcome,
  // Two columns, because a spreadsheet reads 3-1 as a date.
  'Your score': ({ score }) => score.me,
  'Their score': ({ score }) => score.them,
  'Card won': ({ kind, cardWon }) => named(kind, cardWon),
  'Card lost': ({ kind, cardLost }) => named(kind, cardLost),
  Assisted: ({ assisted }) => (assisted ? 'yes' : 'no'),
  // Whole numbers read the same whatever the decimal mark.
  'Accuracy %': ({ accuracy }) => (accuracy === null ? null : Math.round(accuracy * 100)),
};

function line(cells: readonly unknown[]): string {
  // Semicolons and tabs are quoted too: some locales split on them, which would start a new cell in mid-name.
  return stringify([cells], { record_delimiter: 'windows', escape_formulas: true, quoted_match: /[;\t]/ });
}

function* lines(db: Connection, profileId: number, filter: HistoryFilter): Generator<string> {
  const { name } = readProfile(db, profileId);
  // Excel needs the byte-order mark to read UTF-8.
  yield `\uFEFF${line(['Profile', ...Object.keys(COLUMNS)])}`;
  for (const { entry } of finishedGames(db, profileId, filter)) {
    yield line([name, ...Object.values(COLUMNS).map((cell) => cell(entry))]);
  }
}

export function exportHistoryCsv(db: Connection, profileId: number, filter: HistoryFilter, file: string): void {
  writeTextFile(file, lines(db, profileId, filter));
}
