import { onScopeDispose } from 'vue';
import { useRouter } from 'vue-router';
import { GAME_KINDS, manifestOf } from '@renderer/games';
import { t } from '@renderer/i18n';
import { onHostEvent } from '@renderer/state/client';
import { HELP_REQUEST } from '@renderer/ui/help-request';
import { showKeyList } from '@renderer/ui/key-list';
import { toast } from '@renderer/ui/toasts';
import type { MenuCommand } from '@shared/contract';
import type { GameKind } from '@shared/games';
import { useFollowedPlayer } from './follow-player';

const PATHS: Record<Exclude<MenuCommand, 'shortcuts' | GameKind>, string> = {
  menu: '/',
  settings: '/settings',
  help: '/help',
  about: '/about',
  history: '/history',
};

function isGame(command: MenuCommand): command is GameKind {
  return GAME_KINDS.some((kind) => kind === command);
}

/** Obeys the native menu, tells of a crash, and follows what changes underneath. */
export function useHostEvents(): void {
  const router = useRouter();

  function obey(command: MenuCommand): void {
    if (command === 'shortcuts') return showKeyList();
    if (command === 'help' && !window.dispatchEvent(new Event(HELP_REQUEST, { cancelable: true }))) return;
    void router.push(isGame(command) ? manifestOf(command).startPath : PATHS[command]);
  }

  useFollowedPlayer();
  onScopeDispose(
    onHostEvent((event) => {
      if (event.type === 'command') obey(event.command);
      else if (event.type === 'recovered') {
        toast(`${t(`shell.recovered.${event.from}`)} ${t('shell.recovered.saved')}`, { tone: 'bad' });
      }
    }),
  );
}
