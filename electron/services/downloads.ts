import { randomBytes } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Download } from '@shared/contract/player';
import { RefusalError } from '@shared/core/result';
import { charactersOf } from '@shared/progress/names';
import { newScratchFolder, tidyAway } from '../storage/files';
import type { DataPaths } from '../storage/paths';
import { refusalToSave, saveCopy } from '../storage/save-copy';
import type { Desktop, FileType, OpenDownload } from './backend-types';

const CONTENT_TYPES: Record<FileType, string> = { csv: 'text/csv; charset=utf-8', json: 'application/json' };
const MOST_WAITING = 4;

/** File systems take 255. The rest is for the other words, and for a browser's " (2).crdownload". */
const MOST_WORD_BYTES = 200;
/** With the vowel signs, accents and joiners that belong to them. */
const LETTERS = /[\p{L}\p{N}](?:[\p{L}\p{N}\p{M}]|\u200C|\u200D)*/gu;

function safeWord(word: string): string {
  let bytes = 0;
  const characters = charactersOf((word.match(LETTERS) ?? []).join('-'));
  return characters.filter((character) => (bytes += Buffer.byteLength(character)) <= MOST_WORD_BYTES).join('');
}

/** Letters and digits only, so that no name can be a path, an option or a header. */
export function safeFileName(words: readonly string[], extension: string): string {
  return `${['trilane', ...words.map(safeWord)].join('-').replace(/-+/g, '-').replace(/-$/, '')}.${extension}`;
}

/** Files that have been written for the player and wait to be fetched, once. */
export class Downloads {
  private readonly waiting = new Map<string, { file: string; fileName: string; type: FileType }>();

  constructor(
    private readonly paths: DataPaths,
    private readonly logError: (context: string, error: unknown) => void,
  ) {}

  async offer(words: readonly string[], type: FileType, write: (file: string) => Promise<unknown>): Promise<Download> {
    const file = join(newScratchFolder(this.paths), 'download');
    try {
      await write(file);
    } catch (error) {
      tidyAway(dirname(file));
      throw error;
    }
    const download = { token: randomBytes(16).toString('hex'), fileName: safeFileName(words, type) };
    this.waiting.set(download.token, { file, fileName: download.fileName, type });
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
    const { file, fileName, type } = offered;
    const body = createReadStream(file).on('close', () => tidyAway(dirname(file)));
    return { fileName, contentType: CONTENT_TYPES[type], body };
  }

  /** Gives the place that the player chose, or null if they cancelled. Either way the token is used up. */
  async save(token: string, desktop: Desktop): Promise<string | null> {
    const offered = this.waiting.get(token);
    if (!offered) throw new RefusalError('not-found');
    this.waiting.delete(token);
    try {
      const path = await desktop.askWhereToSave(offered.fileName, offered.type);
      if (path === null) return null;
      await saveCopy(offered.file, path).catch((error: unknown) => {
        this.logError('saving a file', error);
        const { code, detail } = refusalToSave(error, path);
        throw new RefusalError(code, detail);
      });
      return path;
    } finally {
      tidyAway(dirname(offered.file));
    }
  }
}
