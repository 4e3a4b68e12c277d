import { stringify } from 'csv-stringify/sync';
import { TABLE_RULES_VARIANT } from '@shared/battle/effects/table-rules';
import { rankOf } from '@shared/battle/gauntlet/limits';
import type { HistoryEntry } from '@shared/contract/records';
import type { HistoryFilter } from '@shared/contract/requests';
import { localDateTime } from '@shared/core/dates';
import { wholePercent } from '@shared/core/numbers';
import type { Language } from '@shared/locales';
import { filled, hostWords, nameOf, type HostWords } from '@shared/locales/host';
import type { Connection } from '../storage/connection';
import { finishedGames } from '../storage/history';
import { readProfile } from '../storage/profiles';
import { writeTextFile } from './text-file';

export interface CsvOrder {
  readonly profileId: number;
  readonly filter: HistoryFilter;
  readonly style: { readonly language: Language; readonly locale: string };
  readonly file: string;
}

type Row = Record<keyof HostWords['csv']['headings'], string | number | null>;

/** These write a decimal point, and yet separate lists with semicolons. */
const SEMICOLON_REGIONS = ['CH', 'LI'];

/** Spreadsheets expect semicolons where the comma is the decimal mark. */
function separatorFor(tag: string): string {
  const { region = '' } = new Intl.Locale(tag).maximize();
  const own = new Intl.NumberFormat(tag);
  // Intl knows nothing of a pair such as en-BR, and answers for the language. It is the region that counts.
  const knowsRegion = new Intl.Locale(own.resolvedOptions().locale).maximize().region === region;
  const numbers = knowsRegion ? own : new Intl.NumberFormat(new Intl.Locale('und', { region }).maximize());
  return SEMICOLON_REGIONS.includes(region) || /[,\u066B]/.test(numbers.format(0.5)) ? ';' : ',';
}

/** A game for two names both players, in the order of its scores, and its winner. */
function playersOf({ duo, outcome }: HistoryEntry, language: Language): Partial<Row> {
  if (!duo) return {};
  const { versus, wonBy } = hostWords(language).csv;
  const { me, them } = duo.names;
  const result = filled(wonBy, { name: outcome === 'win' ? me : them });
  return { opponent: filled(versus, { one: me, other: them }), ...(outcome !== 'tie' && { result }) };
}

function rowOf(profile: string, entry: HistoryEntry, style: CsvOrder['style']): Row {
  const { kind, variant, mode, score, accuracy } = entry;
  const { language } = style;
  const { games, csv } = hostWords(language);
  const terms: Partial<Record<string, string>> = csv.terms;
  const term = (id: string): string => terms[id] ?? id;
  const named = (id: string | null): string | null =>
    id && (rankOf(id) ? filled(csv.rank, { rank: String(rankOf(id)) }) : (nameOf(id, language) ?? term(id)));
  return {
    profile,
    finished: localDateTime(entry.finishedAt),
    game: games[kind],
    mode: term(mode),
    opponent: named(entry.opponent),
    result: term(entry.outcome),
    // Two columns, because a spreadsheet reads 3-1 as a date.
    myScore: score.me,
    theirScore: score.them,
    cardWon: named(entry.cardWon),
    cardLost: named(entry.cardLost),
    assisted: term(entry.assisted ? 'yes' : 'no'),
    // Whole numbers read the same whatever the decimal mark.
    accuracy: accuracy === null ? null : wholePercent(accuracy),
    rules: variant === TABLE_RULES_VARIANT ? term(mode === 'regular' ? 'houseRules' : 'tableRules') : null,
    conceded: term(entry.conceded ? 'yes' : 'no'),
    points: entry.points,
    ...playersOf(entry, language),
  };
}

function* lines(db: Connection, { profileId, filter, style }: CsvOrder): Generator<string> {
  const { name } = readProfile(db, profileId);
  const delimiter = separatorFor(style.locale);
  // Every separator is quoted: a spreadsheet may split on another than ours, which would start a new cell in mid-name.
  const line = (row: Row): string =>
    stringify([Object.values(row)], {
      delimiter,
      record_delimiter: 'windows',
      escape_formulas: true,
      quoted_match: /[,;\t]/,
    });
  // Excel needs the byte-order mark to read UTF-8.
  yield `\uFEFF${line(hostWords(style.language).csv.headings)}`;
  for (const { entry } of finishedGames(db, profileId, filter)) yield line(rowOf(name, entry, style));
}

export function exportHistoryCsv(db: Connection, order: CsvOrder): void {
  writeTextFile(order.file, lines(db, order));
}
