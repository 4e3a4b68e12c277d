import type { GameKind } from '../games';

export type MenuCommand = 'menu' | 'settings' | 'help' | 'shortcuts' | 'about' | 'history' | GameKind;

/** The one channel from the host to the renderer. */
export type HostEvent =
  | { readonly type: 'command'; readonly command: MenuCommand }
  | { readonly type: 'progress'; readonly task: 'export' | 'check' | 'import'; readonly fraction: number }
  /** The database closed or was replaced: the status must be read again. */
  | { readonly type: 'status-changed' };

/** The replies to the calls that concern the host itself, and no profile. */
export interface HostReplies {
  'app.quit': null;
  'app.reportError': null;
}
