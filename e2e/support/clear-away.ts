import { rm } from 'node:fs/promises';

/** Removes a folder that an app has used. Its helper processes outlive it a little, and on Windows hold their files. */
export const clearAway = (folder: string): Promise<void> =>
  rm(folder, { recursive: true, force: true, maxRetries: 20 });
