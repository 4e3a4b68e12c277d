import { defineStore } from 'pinia';
import { shallowRef } from 'vue';
import { t } from '@renderer/i18n';
import { toast } from '@renderer/ui/toasts';
import type { Imported } from '@shared/contract/player';
import type { Result } from '@shared/core/result';
import { onPlayerChange } from './app';
import { attempt } from './attempt';
import { onHostEvent } from './client';
import { saveDownload } from './download';
import { upload } from './upload';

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
