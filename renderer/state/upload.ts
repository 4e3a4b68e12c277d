import { call } from '@renderer/api/client';
import { IMPORT_CHUNK_BYTES } from '@shared/contract/limits';
import type { Imported } from '@shared/contract/player';
import type { Result } from '@shared/core/result';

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
  for (let offset = 0; offset < file.size; offset += IMPORT_CHUNK_BYTES) {
    const chunk = file.slice(offset, offset + IMPORT_CHUNK_BYTES);
    const sent = await call('import.chunk', { importId, offset, base64: await base64Of(chunk) });
    if (!sent.ok) return sent;
    onSent((offset + chunk.size) / file.size);
  }
  return call('import.finish', { importId });
}
