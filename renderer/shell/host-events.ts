import { onScopeDispose } from 'vue';
import { useRouter } from 'vue-router';
import { onHostEvent } from '@renderer/api/client';
import { GAME_KINDS, manifestOf } from '@renderer/games';
import { t } from '@renderer/i18n';
import { useAppStore } from '@renderer/state/app';
import { HELP_REQUEST } from '@renderer/ui/help-request';
import { showKeyList } from '@renderer/ui/key-list';
import { toast } from '@renderer/ui/toasts';
import type { MenuCommand } from '@shared/contract';
import type { GameKind } from '@shared/games';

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

/** Obeys the native menu, tells of a crash, and reads the status again when the database has changed underneath. */
export function useHostEvents(): void {
  const app = useAppStore();
  const router = useRouter();

  function obey(command: MenuCommand): void {
    if (command === 'shortcuts') return showKeyList();
    if (command === 'help' && !window.dispatchEvent(new Event(HELP_REQUEST, { cancelable: true }))) return;
    void router.push(isGame(command) ? manifestOf(command).startPath : PATHS[command]);
  }

  onScopeDispose(
    onHostEvent((event) => {
      if (event.type === 'command') obey(event.command);
      else if (event.type === 'status-changed') void app.reload();
      else if (event.type === 'recovered') {
        toast(`${t(`shell.recovered.${event.from}`)} ${t('shell.recovered.saved')}`, { tone: 'bad' });
      }
    }),
  );
}
