import { onMounted, shallowRef, watch, type ShallowRef } from 'vue';
import { t } from '@renderer/i18n';
import { formatName } from '@renderer/i18n/format';
import { useAppStore } from '@renderer/state/app';
import { attempt, call } from '@renderer/state/client';
import { useTransferStore } from '@renderer/state/transfer';
import { confirm } from '@renderer/ui/confirm';
import { toast } from '@renderer/ui/toasts';
import type { Profile } from '@shared/contract/player';
import type { Result } from '@shared/core/result';

interface Profiles {
  readonly profiles: Readonly<ShallowRef<readonly Profile[]>>;
  /** Renames the given profile, or creates one. */
  saveName(profile: Profile | null, name: string): Promise<Result<Profile>>;
  switchTo(profile: Profile): Promise<void>;
  /** Asks first, and tells whether it is gone. */
  remove(profile: Profile): Promise<boolean>;
}

export function useProfiles(): Profiles {
  const app = useAppStore();
  const profiles = shallowRef<readonly Profile[]>([]);

  async function load(): Promise<void> {
    const [listed] = await Promise.all([attempt('profile.list', {}), app.refresh()]);
    if (listed.ok) profiles.value = listed.value;
  }

  async function saveName(profile: Profile | null, name: string): Promise<Result<Profile>> {
    const saved = await (profile
      ? call('profile.rename', { profileId: profile.profileId, name })
      : call('profile.create', { name }));
    if (saved.ok) await load();
    return saved;
  }

  async function switchTo({ profileId, name }: Profile): Promise<void> {
    const switched = await attempt('profile.switch', { profileId });
    await load();
    if (switched.ok) toast(t('profiles.switched', { name: formatName(name) }), { tone: 'good' });
  }

  async function remove({ profileId, name }: Profile): Promise<boolean> {
    const agreed = await confirm({
      title: t('profiles.deletion.title', { name: formatName(name) }),
      text: t('profiles.deletion.text'),
      action: t('profiles.deletion.action'),
      danger: true,
    });
    if (!agreed) return false;
    const deleted = await attempt('profile.delete', { profileId });
    await load();
    if (deleted.ok) toast(t('profiles.deletion.done', { name: formatName(name) }));
    return deleted.ok;
  }

  // A profile may be dropped on the window, or changed in another.
  const transfer = useTransferStore();
  watch([() => transfer.imported, () => app.revision], load);
  onMounted(load);
  return { profiles, saveName, switchTo, remove };
}
