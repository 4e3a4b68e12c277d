import { IMPORT_CHUNK_BYTES } from '@shared/contract/limits';
import type { Imported } from '@shared/contract/player';
import type { Result } from '@shared/core/result';
import { call } from './client';

function base64Of(bytes: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^[^,]*,/, ''));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(bytes);
  });
}

/** A picture or a film that is dropped by mistake is not worth copying: its start is enough to refuse it by. */
async function worthSending(file: File): Promise<Blob> {
  const head = file.slice(0, 1024);
  return /^\s*(\{|$)/.test(await head.text()) ? file : head;
}

/** Sends the bytes as they are, a chunk at a time. Rejects if the file cannot be read. */
export async function upload(chosen: File, onSent: (fraction: number) => void): Promise<Result<Imported>> {
  const file = await worthSending(chosen);
  const begun = await call('import.begin', { size: file.size });
  if (!begun.ok) return begun;
  const { importId } = begun.value;
  async function chunkAt(offset: number): Promise<Uint8Array<ArrayBuffer> | string> {
    const chunk = file.slice(offset, offset + IMPORT_CHUNK_BYTES);
    return window.trilane ? new Uint8Array(await chunk.arrayBuffer()) : base64Of(chunk);
  }
  let bytes = await chunkAt(0);
  for (let offset = 0; offset < file.size; offset += IMPORT_CHUNK_BYTES) {
    const end = offset + IMPORT_CHUNK_BYTES;
    const [next, sent] = await Promise.all([chunkAt(end), call('import.chunk', { importId, offset, bytes })]);
    if (!sent.ok) return sent;
    bytes = next;
    onSent(Math.min(1, end / file.size));
  }
  return call('import.finish', { importId });
}
