import type { Bridge, CallName, HostEvent, ReplyOf, RequestOf } from '@shared/contract';
import type { Download } from '@shared/contract/data';
import { refuse, type Result } from '@shared/core/result';
import { listenToStream, postCall } from './http-transport';

declare global {
  interface Window {
    /** Present under Electron only. */
    readonly trilane?: Bridge;
  }
}

/** The calls whose request may be left out, because it can be empty. */
type BareCall = { [Name in CallName]: Record<never, never> extends RequestOf<Name> ? Name : never }[CallName];

/** Asks the host. It never rejects: a host that does not answer is a refusal like any other. */
export function call<Name extends BareCall>(name: Name): Promise<Result<ReplyOf<Name>>>;
export function call<Name extends CallName>(name: Name, request: RequestOf<Name>): Promise<Result<ReplyOf<Name>>>;
export async function call(name: CallName, request: unknown = {}): Promise<Result<unknown>> {
  // Going through JSON strips Vue's proxies at every depth; the context bridge cannot clone them.
  const json = JSON.stringify(request);
  try {
    return await (window.trilane ? window.trilane.calls[name](JSON.parse(json) as never) : postCall(name, json));
  } catch {
    return refuse('host-unreachable');
  }
}

/** Returns a function that stops listening. */
export function onHostEvent(listener: (event: HostEvent) => void): () => void {
  return window.trilane ? window.trilane.onEvent(listener) : listenToStream(listener);
}

/** Has the browser save a file that the host streams. */
export function handToBrowser({ token, fileName }: Download): void {
  const link = document.createElement('a');
  link.href = `download/${encodeURIComponent(token)}`;
  link.download = fileName;
  link.click();
}
