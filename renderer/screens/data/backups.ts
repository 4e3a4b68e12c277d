import { onMounted, ref, shallowRef, type Ref, type ShallowRef } from 'vue';
import { t } from '@renderer/i18n';
import { formatDateTime } from '@renderer/i18n/format';
import { useAppStore } from '@renderer/state/app';
import { attempt } from '@renderer/state/attempt';
import { confirm } from '@renderer/ui/confirm';
import { toast } from '@renderer/ui/toasts';
import type { Backup } from '@shared/contract/data';

export interface Backups {
  /** Newest first, and null until they have been listed. */
  readonly backups: Readonly<ShallowRef<readonly Backup[] | null>>;
  readonly working: Readonly<Ref<boolean>>;
  load(): Promise<void>;
  create(): Promise<void>;
  /** Says what will be rolled back, and asks. */
  restore(backup: Backup): Promise<void>;
}

export function useBackups(): Backups {
  const app = useAppStore();
  const backups = shallowRef<readonly Backup[] | null>(null);
  const working = ref(false);

  async function load(): Promise<void> {
    const listed = await attempt('backup.list', {});
    if (listed.ok) backups.value = listed.value;
  }

  async function create(): Promise<void> {
    working.value = true;
    if ((await attempt('backup.create', {})).ok) toast(t('data.backups.made'), { tone: 'good' });
    await load();
    working.value = false;
  }

  async function restore({ name, madeAt }: Backup): Promise<void> {
    const kept = t(app.player ? 'data.restore.presentBackedUp' : 'data.restore.damagedKept');
    const agreed = await confirm({
      title: t('data.restore.title'),
      text: `${t('data.restore.text', { date: formatDateTime(madeAt) })} ${kept}`,
      action: t('data.restore.action'),
      danger: true,
    });
    if (!agreed) return;
    working.value = true;
    const restored = await attempt('backup.restore', { name });
    await Promise.all([app.refresh(), load()]);
    if (restored.ok) toast(t('data.restore.done', { date: formatDateTime(madeAt) }), { tone: 'good' });
    working.value = false;
  }

  onMounted(load);
  return { backups, working, load, create, restore };
}
