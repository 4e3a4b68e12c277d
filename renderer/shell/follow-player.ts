import { useEventListener } from '@vueuse/core';
import { onScopeDispose } from 'vue';
import { useRouter } from 'vue-router';
import { t } from '@renderer/i18n';
import { formatName } from '@renderer/i18n/format';
import { onPlayerChange, useAppStore } from '@renderer/state/app';
import { onHostEvent } from '@renderer/state/client';
import { openQuestion } from '@renderer/ui/confirm';
import { toast } from '@renderer/ui/toasts';
import type { Change } from '@shared/contract/host';

/** Keeps this window in step with the host, whoever changes the profile, the date, the settings or the data. */
export function useFollowedPlayer(): void {
  const app = useAppStore();
  const router = useRouter();

  async function follow({ call }: Change): Promise<void> {
    if (call === 'app.quit') return void (app.hasQuit = true);
    const before = app.profile;
    await app.refresh();
    app.revision++;
    if (call === 'backup.restore') toast(t('shell.elsewhere.restored'));
    else if (call?.startsWith('profile.') && app.profile && app.profile.profileId !== before?.profileId) {
      toast(t('shell.elsewhere.switched', { name: formatName(app.profile.name) }));
    }
  }

  onScopeDispose(
    onHostEvent((event) => {
      if (event.type === 'changed') void follow(event);
      else if (event.type === 'status-changed') void app.refresh();
    }),
  );
  // The computer may have slept, or moved to another time zone.
  useEventListener('focus', () => app.hasQuit || void app.refresh());

  // A question, or a screen about one game, belonged to the data that has gone.
  onPlayerChange(() => {
    openQuestion.value?.answer(false);
    const { params } = router.currentRoute.value;
    if ('gameId' in params || 'mode' in params) void router.replace('/');
  });
}
