import { randomBytes } from 'node:crypto';
import { createReadStream, rm } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Download } from '@shared/contract/data';
import { newScratchFolder, tidyAway } from '../storage/files';
import type { DataPaths } from '../storage/paths';
import type { OpenDownload } from './backend-types';

const CONTENT_TYPES = { csv: 'text/csv; charset=utf-8', json: 'application/json' } as const;
const MOST_WAITING = 4;

/** Letters and digits only, so that no name can be a path, an option or a header. */
export function safeFileName(words: readonly string[], extension: string): string {
  const parts = words.map((word) =>
    Array.from(word.replace(/[^\p{L}\p{N}]+/gu, '-'))
      .slice(0, 40)
      .join(''),
  );
  return `${['trilane', ...parts].join('-').replace(/-+/g, '-').replace(/-$/, '')}.${extension}`;
}

/** Files that have been written for the player and wait to be fetched, once. */
export class Downloads {
  private readonly waiting = new Map<string, Omit<OpenDownload, 'body'> & { file: string }>();

  constructor(private readonly paths: DataPaths) {}

  async offer(
    words: readonly string[],
    extension: keyof typeof CONTENT_TYPES,
    write: (file: string) => Promise<unknown>,
  ): Promise<Download> {
    const file = join(newScratchFolder(this.paths), 'download');
    try {
      await write(file);
    } catch (error) {
      tidyAway(dirname(file));
      throw error;
    }
    const download = { token: randomBytes(16).toString('hex'), fileName: safeFileName(words, extension) };
    this.waiting.set(download.token, { file, fileName: download.fileName, contentType: CONTENT_TYPES[extension] });
    for (const [token, unclaimed] of [...this.waiting].slice(0, -MOST_WAITING)) {
      this.waiting.delete(token);
      tidyAway(dirname(unclaimed.file));
    }
    return download;
  }

  open(token: string): OpenDownload | null {
    const offered = this.waiting.get(token);
    if (!offered) return null;
    this.waiting.delete(token);
    const { file, fileName, contentType } = offered;
    // If this fails, the next start clears the file away.
    const body = createReadStream(file).on('close', () => rm(dirname(file), { recursive: true }, () => undefined));
    return { fileName, contentType, body };
  }
}
