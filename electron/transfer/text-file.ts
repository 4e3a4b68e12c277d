import { writeFileSync } from 'node:fs';
import { withFile } from '../storage/files';

const BATCH_CHARACTERS = 1 << 20;

/** Writes text of any length in batches, so that memory does not grow with the file. */
export function writeTextFile(path: string, pieces: Iterable<string>): void {
  withFile(path, 'w', (descriptor) => {
    let batch = '';
    for (const piece of pieces) {
      batch += piece;
      if (batch.length < BATCH_CHARACTERS) continue;
      writeFileSync(descriptor, batch);
      batch = '';
    }
    writeFileSync(descriptor, batch);
  });
}
