import type { HostReplies } from '@shared/contract/host';
import type { Context, Handlers } from './context';

export function hostHandlers(context: Context): Handlers<keyof HostReplies> {
  return {
    'app.quit'() {
      setImmediate(context.options.onQuit);
      return null;
    },

    'app.reportError'({ message }) {
      context.logError('renderer', message);
      return null;
    },
  };
}
