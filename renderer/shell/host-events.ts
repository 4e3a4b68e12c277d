import { useEventListener } from '@vueuse/core';
import { onScopeDispose } from 'vue';
import { useRouter } from 'vue-router';
import { GAME_KINDS, manifestOf } from '@renderer/games';
import { formatName, t } from '@renderer/i18n';
import { onHostEvent, onPlayerChange, useAppStore } from '@renderer/state';
import { openQuestion } from '@renderer/ui/confirm';
import { HELP_REQUEST, showKeyList } from '@renderer/ui/hotkeys';
import { toast } from '@renderer/ui/toasts';
import type { Change, MenuCommand } from '@shared/contract';
import type { GameKind } from '@shared/games';

function isGame(command: MenuCommand): command is GameKind {
  return GAME_KINDS.some((kind) => kind === command);
}

/** Obeys the native menu, tells of a crash, and keeps this window in step with whatever changes underneath. */
export function useHostEvents(): void {
  const app = useAppStore();
  const router = useRouter();

  function obey(command: MenuCommand): void {
    if (command === 'shortcuts') return showKeyList();
    if (command === 'help' && !window.dispatchEvent(new Event(HELP_REQUEST, { cancelable: true }))) return;
    void router.push(isGame(command) ? manifestOf(command).startPath : `/${command === 'menu' ? '' : command}`);
  }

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
      else if (event.type === 'command') obey(event.command);
      else if (event.type === 'recovered') {
        toast(`${t(`shell.recovered.${event.from}`)} ${t('shell.recovered.saved')}`, { tone: 'bad' });
      }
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
