import type { GameKind } from '../games';
import type { CallName } from './requests';

export type MenuCommand = 'menu' | 'settings' | 'help' | 'shortcuts' | 'about' | 'history' | GameKind;

export type Mishap = 'crash' | 'memory' | 'hang' | 'app-crash';

/** Something that a window may show has changed. Without a `call` it was the host's own doing, such as a new date. */
export interface Change {
  readonly type: 'changed';
  readonly call?: CallName;
  /** The window that made the call, if one did. */
  readonly windowId?: string;
  /** The game that the call named. */
  readonly gameId?: number;
}

/** The one channel from the host to the renderer. */
export type HostEvent =
  | { readonly type: 'command'; readonly command: MenuCommand }
  | { readonly type: 'progress'; readonly task: 'export' | 'import'; readonly fraction: number }
  /** The database closed or was replaced: the status must be read again. */
  | { readonly type: 'status-changed' }
  | { readonly type: 'backups-changed' }
  | Change
  /** The page was started again after it crashed or hung, or the whole app crashed the last time that it ran. */
  | { readonly type: 'recovered'; readonly from: Mishap };
