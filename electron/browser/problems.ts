import type { Refusal } from '@shared/core/result';

interface StartUpProblem {
  readonly message: string;
  /** Nothing that the app's own screen offers can mend it. */
  readonly fatal: boolean;
}

export function describeProblem({ code, detail }: Refusal, dataDir: string): StartUpProblem {
  const cause = detail?.cause ? ` (${detail.cause})` : '';
  const unusable = `The data folder ${dataDir} cannot be written${cause}. Mend it, or choose another with --data-dir.`;
  switch (code) {
    case 'already-running':
      return { message: `Trilane is already running on the data folder ${dataDir}.`, fatal: true };
    case 'read-only':
    case 'storage-failed':
      return { message: unusable, fatal: true };
    case 'name-in-use':
      return {
        message: `${detail?.path} is not Trilane's. Move it, or choose another folder with --data-dir.`,
        fatal: true,
      };
    case 'recovering':
      return { message: `The database in ${dataDir} is damaged, and is being repaired.`, fatal: false };
    case 'disk-full':
      return {
        message: `The disk that holds ${dataDir} is full. Free some space, and try again in the app.`,
        fatal: false,
      };
    case 'file-held':
      return { message: `Another program, such as a virus scanner, is holding a file in ${dataDir}.`, fatal: false };
    case 'database-locked':
      return { message: `Another program has locked the database in ${dataDir}.`, fatal: false };
    case 'database-damaged':
      return {
        message: `The database in ${dataDir} is ${detail?.missing ? 'missing' : 'damaged'}. Open the app to restore a backup.`,
        fatal: false,
      };
    case 'database-newer':
      return { message: `The database in ${dataDir} is from a newer Trilane and was left as it is.`, fatal: false };
    default:
      return { message: `The database in ${dataDir} could not be opened: ${code}${cause}.`, fatal: false };
  }
}
