import { t } from '@renderer/i18n';
import { isolate } from '@renderer/i18n/format';
import { toast } from '@renderer/ui/toasts';
import type { Download } from '@shared/contract/data';
import { useAppStore } from './app';
import { attempt } from './attempt';
import { handToBrowser } from './client';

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
