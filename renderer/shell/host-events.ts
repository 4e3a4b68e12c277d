import { onScopeDispose } from 'vue';
import { useRouter } from 'vue-router';
import { onHostEvent } from '@renderer/api/client';
import { t } from '@renderer/i18n';
import { useAppStore } from '@renderer/state/app';
import { START_PATHS } from '@renderer/table/places';
import { HELP_REQUEST } from '@renderer/ui/help-request';
import { showKeyList } from '@renderer/ui/key-list';
import { toast } from '@renderer/ui/toasts';
import type { MenuCommand } from '@shared/contract';

const PATHS: Record<Exclude<MenuCommand, 'shortcuts'>, string> = {
  ...START_PATHS,
  menu: '/',
  settings: '/settings',
  help: '/help',
  about: '/about',
  history: '/history',
};

/** Obeys the native menu, tells of a crash, and reads the status again when the database has changed underneath. */
export function useHostEvents(): void {
  const app = useAppStore();
  const router = useRouter();

  function obey(command: MenuCommand): void {
    if (command === 'shortcuts') return showKeyList();
    if (command === 'help' && !window.dispatchEvent(new Event(HELP_REQUEST, { cancelable: true }))) return;
    void router.push(PATHS[command]);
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
