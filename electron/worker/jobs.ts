import { join } from 'node:path';
import { bestDeck } from '@shared/battle/best-deck';
import type { Campaign } from '@shared/battle/campaign/campaign';
import type { RivalId } from '@shared/battle/content/rivals';
import type { TableRule } from '@shared/battle/effects/table-rules';
import { expectedOrNothing, judgeDrill } from '@shared/blackjack/brain/casino';
import { reportOn } from '@shared/blackjack/brain/chart';
import type { RoundPlayed } from '@shared/blackjack/casino/bank';
import type { DrillAnswer, DrillQuestion } from '@shared/blackjack/casino/drills';
import type { Decks } from '@shared/blackjack/casino/model';
import { fullShoe } from '@shared/blackjack/casino/shoe';
import { brainOf } from '@shared/brains';
import type { HostEvent } from '@shared/contract';
import type { BackupReason } from '@shared/contract/player';
import { Random, type Seed } from '@shared/core/random';
import type { Level } from '@shared/core/terms';
import type { AnyGame, GameKind } from '@shared/games';
import { backupNamed } from '../storage/backup-files';
import { listBackups, makeBackup } from '../storage/backups';
import { withConnection } from '../storage/connection';
import { remove } from '../storage/files';
import { checkThoroughly } from '../storage/health';
import { appendToLog } from '../storage/log';
import type { DataPaths } from '../storage/paths';
import { deleteProfile } from '../storage/profiles';
import { stageRecovery } from '../storage/recovery/recover';
import { stageFreshStart } from '../storage/replace';
import { restoreProfile, stageBackup } from '../storage/restore';
import { exportHistoryCsv, type CsvOrder } from '../transfer/csv';
import { exportProfile } from '../transfer/export';
import { importProfile } from '../transfer/import';

export type Progress = Omit<Extract<HostEvent, { type: 'progress' }>, 'type'>;
export type Report = (progress: Progress) => void;

interface Question {
  readonly kind: GameKind;
  readonly variant?: string;
  readonly knowledge: AnyGame['knowledge'];
}

export interface FileJob {
  readonly paths: DataPaths;
  readonly now: number;
}

/** All work that is too slow for the main thread. Inputs and outputs are plain data. */
export const JOBS = {
  chooseMove: (asked: Question & { level: Level; seed: Seed }) =>
    brainOf(asked).chooseMove(asked.knowledge, asked.level, new Random(asked.seed)),
  prepare: (asked: Question & { level: Level }) => brainOf(asked).prepare?.(asked.knowledge, asked.level) ?? true,
  advise: (asked: Question & { played?: AnyGame['move'] }) => brainOf(asked).advise(asked.knowledge, asked.played),
  adviseInDepth: (asked: Question) => (brainOf(asked).adviseInDepth ?? brainOf(asked).advise)(asked.knowledge),
  weigh: (asked: Question) => (brainOf(asked).weigh ?? brainOf(asked).advise)(asked.knowledge),
  worth: (asked: Question) => brainOf(asked).worth?.(asked.knowledge) ?? null,

  bestDeck: (asked: { campaign: Campaign; rivalId: RivalId; rules: readonly TableRule[] }) =>
    bestDeck(asked.campaign, asked.rivalId, asked.rules),

  freshShoe: (decks: Decks) => reportOn(decks, fullShoe(decks)),
  weighRounds: (rounds: readonly (RoundPlayed & { number: number })[]) =>
    new Map(rounds.map((round) => [round.number, expectedOrNothing(round)])),
  judgeDrill: ({ question, answer }: { question: DrillQuestion; answer: DrillAnswer }) => judgeDrill(question, answer),

  checkDatabase: ({ paths }: FileJob) => checkThoroughly(paths.database),

  checkpoint: ({ paths }: FileJob) => withConnection(paths.database, 'write', (db) => db.exec('PRAGMA wal_checkpoint')),

  backUp: ({ paths, now, reason }: FileJob & { reason: BackupReason }) => makeBackup(paths, reason, now),

  listBackups: ({ paths, thorough }: FileJob & { thorough: boolean }) => listBackups(paths, thorough),

  deleteBackup: ({ paths, name }: FileJob & { name: string }) =>
    remove(join(paths.backups, backupNamed(paths, name).name)),

  stageBackup: ({ paths, now, name, isOpen }: FileJob & { name: string; isOpen: boolean }) =>
    stageBackup(paths, name, isOpen, now),

  restoreProfile: ({ paths, now, name, profileId }: FileJob & { name: string; profileId: number }) =>
    restoreProfile(paths, name, profileId, now),

  stageRecovery: ({ paths, now }: FileJob) => stageRecovery(paths, now),

  stageFreshStart: ({ paths, now }: FileJob) => stageFreshStart(paths, now),

  deleteProfile: ({ paths, now, profileId }: FileJob & { profileId: number }): void => {
    makeBackup(paths, 'deletion', now);
    withConnection(paths.database, 'write', (db) => deleteProfile(db, profileId));
  },

  exportCsv: ({ paths, ...order }: FileJob & CsvOrder) =>
    withConnection(paths.database, 'read', (db) => exportHistoryCsv(db, order)),

  exportProfile: ({ paths, now, profileId, file }: FileJob & { profileId: number; file: string }, report: Report) =>
    withConnection(paths.database, 'read', (db) =>
      exportProfile(db, profileId, file, {
        report: (fraction) => report({ task: 'export', fraction }),
        logError: (context, error) => appendToLog(paths.log, now, context, error),
      }),
    ),

  importProfile: ({ paths, now, file }: FileJob & { file: string }, report: Report) =>
    importProfile(paths, file, now, (fraction) => report({ task: 'import', fraction })),
};

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type JobOutput<Name extends JobName> = ReturnType<(typeof JOBS)[Name]>;

export function runJob<Name extends JobName>(name: Name, input: JobInput<Name>, report: Report): JobOutput<Name> {
  return (JOBS[name] as (input: JobInput<Name>, report: Report) => JobOutput<Name>)(input, report);
}
