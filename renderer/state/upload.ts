import { call } from '@renderer/api/client';
import { IMPORT_CHUNK_BYTES } from '@shared/contract/limits';
import type { Profile } from '@shared/contract/player';
import type { Result } from '@shared/core/result';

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

/** A picture or a film that is dropped by mistake is not worth copying: the host can tell what it is by its start. */
async function worthSending(file: File): Promise<Blob> {
  const head = file.slice(0, 1024);
  const first = new Uint8Array(await head.arrayBuffer()).find((byte) => !BLANK_BYTES.includes(byte));
  return (first ?? OPENING_BRACE) === OPENING_BRACE ? file : head;
}

/** Sends the bytes as they are, a chunk at a time: the host finds the encoding. Rejects if the file cannot be read. */
export async function upload(chosen: File, onSent: (fraction: number) => void): Promise<Result<Profile>> {
  const file = await worthSending(chosen);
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
