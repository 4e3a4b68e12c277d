import { readSync } from 'node:fs';
import type { WrongFile } from '@shared/core/faults';
import { RefusalError } from '@shared/core/result';
import { withFile } from '../storage/files';
import { APPLICATION_ID } from '../storage/migrations';
import { CSV_WORDS } from './csv-words';
import { encodingOf } from './decode';

const HEAD_BYTES = 1024;
/** Where SQLite keeps it in a database's header. */
const APPLICATION_ID_AT = 68;

/** How such files start, read as Latin-1. */
const SIGNATURES: readonly (readonly [WrongFile, RegExp])[] = [
  ['picture', /^(\x89PNG|\xFF\xD8\xFF|GIF8[79]a|RIFF.{4}WEBP|BM.{4}\0{4}|II\*\0|MM\0\*|.{4}ftyp(avif|hei[cx]|mif1))/s],
  ['picture', /^(<[?!][^>]*>\s*)*<svg/],
  // The last are the folders of an Office or OpenDocument file, which is a zip.
  ['document', /^(%PDF-|\{\\rtf|\xD0\xCF.\xE0|PK..{27}(\[Content_Types]|_rels\/|docProps\/|mimetype))/s],
  ['archive', /^(PK[^ -~]{2}|.\x8B[\b]|7z\xBC\xAF|Rar!|\xFD7zXZ|BZh\d|.{257}ustar)/s],
];

function kindOf(head: Buffer): WrongFile | null {
  const bytes = head.toString('latin1');
  if (bytes.startsWith('SQLite format 3\0') && head.length > APPLICATION_ID_AT + 4) {
    return head.readUInt32BE(APPLICATION_ID_AT) === APPLICATION_ID ? 'backup' : 'other';
  }
  const known = SIGNATURES.find(([, signature]) => signature.test(bytes));
  if (known) return known[0];
  const text = new TextDecoder(encodingOf(head)).decode(head).trimStart();
  if (text === '') return head.length < HEAD_BYTES ? 'empty' : null;
  const [first, second] = text.split(/[,;\t]/, 2).map((cell) => cell.replaceAll('"', ''));
  const isHistory = Object.values(CSV_WORDS).some(
    ({ headings }) => first === headings.profile && second === headings.finished,
  );
  if (isHistory) return 'history';
  return /^[{[]/.test(text) ? null : 'other';
}

/** Adds what the file is, if it is something else than a faulty export. */
export function withKindOfFile(error: RefusalError, path: string): RefusalError {
  const { code, detail } = error.refusal;
  const head = Buffer.alloc(HEAD_BYTES);
  const size = withFile(path, 'r', (descriptor) => readSync(descriptor, head));
  const file = kindOf(head.subarray(0, size)) ?? (code === 'import-wrong-file' ? 'json' : null);
  return file ? new RefusalError(code, { ...detail, file }) : error;
}
