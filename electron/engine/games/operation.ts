import type { z } from 'zod';

/** A request that is well formed but cannot be answered. Its message becomes the reply's `error`. */
export class RequestError extends Error {}

/** Takes a request without its `op`, and returns the reply. */
export type Operation = (request: unknown) => object;

/** What each game's `ops.ts` exports as `operations`, by the name of the `op`. */
export type Operations = Readonly<Record<string, Operation>>;

const MAX_FAULTS_SHOWN = 3;

function describeFault({ path, message }: z.core.$ZodIssue): string {
  const place = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`)).join('');
  return place ? `${place.replace(/^\./, '')}: ${message}` : message;
}

/** The schema must bound every list and number on which the work depends. */
export function operation<Schema extends z.ZodType>(
  schema: Schema,
  answer: (request: z.output<Schema>) => object,
): Operation {
  return (request) => {
    const parsed = schema.safeParse(request);
    if (parsed.success) return answer(parsed.data);
    throw new RequestError(parsed.error.issues.slice(0, MAX_FAULTS_SHOWN).map(describeFault).join('; '));
  };
}
