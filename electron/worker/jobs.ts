import { join } from 'node:path';
import { BRAINS } from '@shared/brains';
import type { BackupReason } from '@shared/contract/data';
import type { HostEvent } from '@shared/contract';
import type { Advice, Weighing } from '@shared/core/brain';
import { Random } from '@shared/core/random';
import type { Seed } from '@shared/core/seed';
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
  readonly knowledge: AnyGame['knowledge'];
}

export interface Chore {
  readonly paths: DataPaths;
  readonly now: number;
}

/** All work that is too slow for the main thread. Inputs and outputs are plain data. */
export const JOBS = {
  chooseMove: ({ kind, knowledge, level, seed }: Question & { level: Level; seed: Seed }): AnyGame['move'] =>
    BRAINS[kind].chooseMove(knowledge, level, new Random(seed)),

  prepare: ({ kind, knowledge, level }: Question & { level: Level }): boolean =>
    BRAINS[kind].prepare?.(knowledge, level) ?? true,

  advise: ({ kind, knowledge, played }: Question & { played?: AnyGame['move'] }): Advice<AnyGame> | null =>
    BRAINS[kind].advise(knowledge, played),

  adviseInDepth: ({ kind, knowledge }: Question): Advice<AnyGame> | null =>
    BRAINS[kind].adviseInDepth ? BRAINS[kind].adviseInDepth(knowledge) : BRAINS[kind].advise(knowledge),

  study: ({ kind, question }: { kind: GameKind; question: AnyGame['question'] }): AnyGame['finding'] =>
    BRAINS[kind].study?.(question),

  weigh: ({ kind, knowledge }: Question): Weighing<AnyGame> | null =>
    BRAINS[kind].weigh ? BRAINS[kind].weigh(knowledge) : BRAINS[kind].advise(knowledge),

  worth: ({ kind, knowledge }: Question): number | null => BRAINS[kind].worth?.(knowledge) ?? null,

  checkDatabase: ({ paths }: Chore) => checkThoroughly(paths.database),

  checkpoint: ({ paths }: Chore) => withConnection(paths.database, 'write', (db) => db.exec('PRAGMA wal_checkpoint')),

  backUp: ({ paths, now, reason }: Chore & { reason: BackupReason }) => makeBackup(paths, reason, now),

  listBackups: ({ paths, thorough }: Chore & { thorough: boolean }) => listBackups(paths, thorough),

  deleteBackup: ({ paths, name }: Chore & { name: string }) =>
    remove(join(paths.backups, backupNamed(paths, name).name)),

  stageBackup: ({ paths, now, name, isOpen }: Chore & { name: string; isOpen: boolean }) =>
    stageBackup(paths, name, isOpen, now),

  restoreProfile: ({ paths, now, name, profileId }: Chore & { name: string; profileId: number }) =>
    restoreProfile(paths, name, profileId, now),

  stageRecovery: ({ paths, now }: Chore) => stageRecovery(paths, now),

  stageFreshStart: ({ paths, now }: Chore) => stageFreshStart(paths, now),

  deleteProfile: ({ paths, now, profileId }: Chore & { profileId: number }): void => {
    makeBackup(paths, 'deletion', now);
    withConnection(paths.database, 'write', (db) => deleteProfile(db, profileId));
  },

  exportCsv: ({ paths, ...order }: Chore & CsvOrder) =>
    withConnection(paths.database, 'read', (db) => exportHistoryCsv(db, order)),

  exportProfile: ({ paths, now, profileId, file }: Chore & { profileId: number; file: string }, report: Report) =>
    withConnection(paths.database, 'read', (db) =>
      exportProfile(db, profileId, file, {
        report: (fraction) => report({ task: 'export', fraction }),
        logError: (context, error) => appendToLog(paths.log, now, context, error),
      }),
    ),

  importProfile: ({ paths, now, file }: Chore & { file: string }, report: Report) =>
    importProfile(paths, file, now, (fraction) => report({ task: 'import', fraction })),
};

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type JobOutput<Name extends JobName> = ReturnType<(typeof JOBS)[Name]>;

export function runJob<Name extends JobName>(name: Name, input: JobInput<Name>, report: Report): JobOutput<Name> {
  return (JOBS[name] as (input: JobInput<Name>, report: Report) => JobOutput<Name>)(input, report);
}
