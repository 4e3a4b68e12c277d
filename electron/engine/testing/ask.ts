import { serve } from '../serve';

/** Fails on an internal error, which the engine itself would only report. */
export async function repliesTo(chunks: readonly (string | Uint8Array)[]) {
  const input = chunks.map((chunk) => (typeof chunk === 'string' ? new TextEncoder().encode(chunk) : chunk));
  const replies = await Array.fromAsync(
    serve(input, (fault) => {
      throw fault;
    }),
  );
  return replies.map((reply) => JSON.parse(reply));
}

export async function ask(request: unknown) {
  const [reply] = await repliesTo([JSON.stringify(request)]);
  return reply;
}
