import type { App } from 'vue';
import { call } from '@renderer/state';

const MAX_MESSAGE_LENGTH = 4000;
/** An error that recurs on every frame must not fill the log. */
const MAX_REPORTS = 50;

/** Sends uncaught errors to the host's local log. They still reach the console. */
export function reportErrors(app: App): void {
  let reports = 0;
  const report = (error: unknown): void => {
    if (++reports > MAX_REPORTS) return;
    const message = error instanceof Error ? (error.stack ?? error.message) : String(error);
    void call('app.reportError', { message: message.slice(0, MAX_MESSAGE_LENGTH) });
  };
  window.addEventListener('error', (event) => report(event.error ?? event.message));
  window.addEventListener('unhandledrejection', (event) => report(event.reason));
  app.config.errorHandler = (error): void => {
    console.error(error);
    report(error);
  };
}
