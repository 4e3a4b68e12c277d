import type { CallName, HostEvent } from '@shared/contract';
import { refuse, type Result } from '@shared/core/result';

// Addresses are relative to the page, whose own address holds the browser host's secret.

export async function postCall(name: CallName, json: string): Promise<Result<unknown>> {
  const response = await fetch(`call/${name}`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: json,
  });
  if (response.ok) return (await response.json()) as Result<unknown>;
  return refuse(response.status === 400 || response.status === 413 ? 'malformed-request' : 'host-unreachable');
}

/**
 * A browser allows a host only six connections, however many tabs there are. So the tab that holds the lock has the
 * one stream and passes it on, and when that tab closes the next takes over.
 */
export function listenToStream(hear: (event: HostEvent) => void): void {
  const name = `events ${location.pathname}`;
  const otherTabs = new BroadcastChannel(name);
  // The host is leaving for good: the next one has another address, so there is nothing to reconnect to.
  let hasEnded = false;

  function take(message: HostEvent | 'end'): void {
    if (message === 'end') hasEnded = true;
    else hear(message);
  }

  function share(message: HostEvent | 'end'): void {
    otherTabs.postMessage(message);
    take(message);
  }

  function openStream(): void {
    const stream = new EventSource('events');
    // Whatever happened while no tab was listening has been missed.
    stream.addEventListener('open', () => share({ type: 'changed' }));
    stream.addEventListener('message', ({ data }: MessageEvent<string>) => share(JSON.parse(data) as HostEvent));
    stream.addEventListener('end', () => {
      stream.close();
      share('end');
    });
  }

  otherTabs.addEventListener('message', ({ data }: MessageEvent<HostEvent | 'end'>) => take(data));
  void navigator.locks.request(name, () => new Promise<never>(() => hasEnded || openStream()));
}
