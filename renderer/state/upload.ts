import { call } from '@renderer/api/client';
import { IMPORT_CHUNK_BYTES } from '@shared/contract/limits';
import type { Profile } from '@shared/contract/player';
import { refuse, type Result } from '@shared/core/result';

function base64Of(bytes: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^[^,]*,/, ''));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(bytes);
  });
}

/** White space, the zeros of UTF-16, and the bytes of the byte-order marks. */
const BLANK_BYTES = [0x00, 0x09, 0x0a, 0x0d, 0x20, 0xbb, 0xbf, 0xef, 0xfe, 0xff];
const OPENING_BRACE = 0x7b;

/** A picture or a film that is dropped by mistake is not worth copying to the host. */
async function isPlainlyWrong(file: File): Promise<boolean> {
  const start = new Uint8Array(await file.slice(0, 1024).arrayBuffer());
  return (start.find((byte) => !BLANK_BYTES.includes(byte)) ?? OPENING_BRACE) !== OPENING_BRACE;
}

/** Sends the bytes as they are, a chunk at a time: the host finds the encoding. Rejects if the file cannot be read. */
export async function upload(file: File, onSent: (fraction: number) => void): Promise<Result<Profile>> {
  if (await isPlainlyWrong(file)) return refuse('import-wrong-file');
  const begun = await call('import.begin', { size: file.size });
  if (!begun.ok) return begun;
  const { importId } = begun.value;
  for (let offset = 0; offset < file.size; offset += IMPORT_CHUNK_BYTES) {
    const chunk = file.slice(offset, offset + IMPORT_CHUNK_BYTES);
    const sent = await call('import.chunk', { importId, offset, base64: await base64Of(chunk) });
    if (!sent.ok) return sent;
    onSent((offset + chunk.size) / file.size);
  }
  return call('import.finish', { importId });
}
