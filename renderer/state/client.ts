import { toastRefusal } from '@renderer/ui/toasts';
import type { Bridge, CallName, HostEvent, ReplyOf, RequestOf } from '@shared/contract';
import type { AppStatus, Download } from '@shared/contract/player';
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

const windowId = crypto.randomUUID();
let dataId: string | undefined;
const listeners = new Set<(event: HostEvent) => void>();
let isListening = false;

/** From now on the host refuses this window's calls whenever its data is no longer that of this status. */
export function lookFrom(status: AppStatus): void {
  ({ dataId } = status);
}

function hear(event: HostEvent): void {
  if (event.type === 'changed' && event.windowId === windowId) return;
  for (const listener of [...listeners]) listener(event);
}

/** Asks the host. It never rejects: a host that does not answer is a refusal like any other. */
export function call<Name extends BareCall>(name: Name): Promise<Result<ReplyOf<Name>>>;
export function call<Name extends CallName>(name: Name, request: RequestOf<Name>): Promise<Result<ReplyOf<Name>>>;
export async function call(name: CallName, request: object = {}): Promise<Result<unknown>> {
  const raw = 'bytes' in request && request.bytes instanceof Uint8Array ? { bytes: request.bytes } : null;
  // Going through JSON strips Vue's proxies at every depth; the context bridge cannot clone them.
  const json = JSON.stringify({ ...request, ...(raw && { bytes: null }), window: { id: windowId, dataId } });
  try {
    const result = window.trilane
      ? (JSON.parse(await window.trilane.call(name, { ...JSON.parse(json), ...raw } as never)) as Result<unknown>)
      : await postCall(name, json);
    if (!result.ok && result.refusal.code === 'stale-window') hear({ type: 'changed' });
    return result;
  } catch {
    return refuse('host-unreachable');
  }
}

/** A window does not hear of its own changes. Returns a function that stops listening. */
export function onHostEvent(listener: (event: HostEvent) => void): () => void {
  if (!isListening) {
    isListening = true;
    if (window.trilane) window.trilane.onEvent(hear);
    else listenToStream(hear);
  }
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Has the browser save a file that the host streams. */
export function handToBrowser({ token, fileName }: Download): void {
  const link = document.createElement('a');
  link.href = `download/${encodeURIComponent(token)}`;
  link.download = fileName;
  link.click();
}

/** Makes a call, and tells the player why if it is refused. */
export async function attempt<Name extends CallName>(
  name: Name,
  request: RequestOf<Name>,
): Promise<Result<ReplyOf<Name>>> {
  const result = await call(name, request);
  if (!result.ok) toastRefusal(result.refusal);
  return result;
}
