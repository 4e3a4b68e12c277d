import { onMounted, onScopeDispose, ref, shallowRef, watch, type Ref, type ShallowRef } from 'vue';
import { formatDateTime, formatName, t } from '@renderer/i18n';
import { attempt, call, onHostEvent, useAppStore } from '@renderer/state';
import { confirmLoss } from '@renderer/ui/confirm';
import { toast, toastRefusal } from '@renderer/ui/toasts';
import type { Backup, ProfileInBackup } from '@shared/contract/player';

interface Backups {
  /** The latest first, and null until they have been listed. */
  readonly backups: Readonly<ShallowRef<readonly Backup[] | null>>;
  readonly working: Readonly<Ref<boolean>>;
  load(): Promise<void>;
  create(): Promise<void>;
  /** The backup that the player is being asked about. */
  readonly restoring: ShallowRef<Backup | null>;
  /** With no profile, all of them. */
  restore(backup: Backup, profile: ProfileInBackup | null): Promise<void>;
  remove(backup: Backup): Promise<void>;
}

export function useBackups(): Backups {
  const app = useAppStore();
  const backups = shallowRef<readonly Backup[] | null>(null);
  const working = ref(false);
  const restoring = shallowRef<Backup | null>(null);

  async function load(): Promise<void> {
    const listed = await call('backup.list', {});
    if (listed.ok) backups.value = listed.value;
    // Whatever keeps Trilane busy lists them again when it is done.
    else if (listed.refusal.code !== 'busy') toastRefusal(listed.refusal);
  }

  async function create(): Promise<void> {
    working.value = true;
    if ((await attempt('backup.create', {})).ok) toast(t('data.backups.made'), { tone: 'good' });
    working.value = false;
  }

  async function restore({ name, madeAt }: Backup, profile: ProfileInBackup | null): Promise<void> {
    restoring.value = null;
    working.value = true;
    const restored = await attempt('backup.restore', { name, profile: profile?.profileId ?? 'all' });
    await Promise.all([app.refresh(), load()]);
    const blanks = { date: formatDateTime(madeAt), name: formatName(profile?.name ?? '') };
    if (restored.ok) toast(t(profile ? 'data.restore.doneOne' : 'data.restore.done', blanks), { tone: 'good' });
    working.value = false;
  }

  async function remove({ name, madeAt }: Backup): Promise<void> {
    const agreed = await confirmLoss('data.delete', { date: formatDateTime(madeAt) });
    if (agreed && (await attempt('backup.delete', { name })).ok) toast(t('data.delete.done'));
  }

  onMounted(load);
  watch(() => app.revision, load);
  onScopeDispose(onHostEvent(({ type }) => type === 'backups-changed' && void load()));
  return { backups, working, load, create, restoring, restore, remove };
}
