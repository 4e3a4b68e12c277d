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

const listeners = new Set<(event: HostEvent) => void>();
let stream: EventSource | undefined;

/** Listeners share one stream, since a browser allows a host only six connections. */
export function listenToStream(listener: (event: HostEvent) => void): () => void {
  if (!stream) {
    const opened = new EventSource('events');
    opened.addEventListener('message', ({ data }: MessageEvent<string>) => {
      const event = JSON.parse(data) as HostEvent;
      for (const each of [...listeners]) each(event);
    });
    // The host is leaving for good: the next one has another address, so there is nothing to reconnect to.
    opened.addEventListener('end', () => opened.close());
    stream = opened;
  }
  listeners.add(listener);
  return () => listeners.delete(listener);
}
