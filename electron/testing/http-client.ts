import { Client } from './session';

/** Talks to a browser host. `onCall` hears of each call as it goes out, and null as it is answered. */
export function httpClient(address: string, onCall?: (name: string | null) => void): Client {
  return new Client(async (name, request) => {
    onCall?.(name);
    const response = await fetch(`${address}call/${name}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', origin: new URL(address).origin },
      body: JSON.stringify(request),
    });
    const reply = (await response.json()) as never;
    onCall?.(null);
    return reply;
  });
}
