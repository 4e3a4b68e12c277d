import { defineStore } from 'pinia';
import { shallowRef } from 'vue';
import { isolate, t } from '@renderer/i18n';
import { toast } from '@renderer/ui/toasts';
import type { Download, Imported } from '@shared/contract/player';
import { IMPORT_CHUNK_BYTES } from '@shared/core/limits';
import type { Result } from '@shared/core/result';
import { onPlayerChange, useAppStore } from './app';
import { attempt, call, handToBrowser, onHostEvent } from './client';

export interface Progress {
  readonly task: 'export' | 'read' | 'import';
  readonly fraction: number;
}

/** A store, so that an export or an import goes on, and is still shown, after a visit to another screen. */
export const useTransferStore = defineStore('transfer', () => {
  const progress = shallowRef<Progress | null>(null);
  /** The latest import. Its result is null if the file could not be read. */
  const imported = shallowRef<{ readonly fileName: string; readonly result: Result<Imported> | null } | null>(null);

  onPlayerChange(() => (imported.value = null));

  async function withProgress(task: Progress['task'], work: () => Promise<void>): Promise<void> {
    if (progress.value) return;
    progress.value = { task, fraction: 0 };
    const stopListening = onHostEvent((event) => {
      if (event.type === 'progress') progress.value = event;
    });
    try {
      await work();
    } finally {
      stopListening();
      progress.value = null;
    }
  }

  function exportProfile(profileId: number): Promise<void> {
    return withProgress('export', async () => {
      const exported = await attempt('export.profile', { profileId });
      if (!exported.ok || !(await saveDownload(exported.value))) return;
      const count = exported.value.unreadableGames;
      if (count > 0) toast(t('data.export.leftOut', { count }, count), { tone: 'bad' });
    });
  }

  function importFile(file: File): Promise<void> {
    return withProgress('read', async () => {
      imported.value = null;
      const result = await upload(file, (fraction) => (progress.value = { task: 'read', fraction })).catch(() => null);
      imported.value = { fileName: file.name, result };
    });
  }

  return { progress, imported, exportProfile, importFile };
});

/** Lets the player save a file that the host has written, and tells how it went. False if it was not saved. */
export async function saveDownload(download: Download): Promise<boolean> {
  if (useAppStore().status?.host !== 'electron') {
    // A browser tells the page nothing, and shows the outcome itself.
    handToBrowser(download);
    toast(t('data.save.ready', { file: isolate(download.fileName) }), { tone: 'good' });
    return true;
  }
  const saved = await attempt('app.saveDownload', { token: download.token });
  if (!saved.ok) return false;
  const { path } = saved.value;
  if (path === null) toast(t('data.save.cancelled'));
  else toast(t('data.save.done', { path: isolate(path) }), { tone: 'good' });
  return path !== null;
}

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
async function upload(chosen: File, onSent: (fraction: number) => void): Promise<Result<Imported>> {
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
