import type { ZodType } from 'zod';
import type { Fault } from '@shared/core/faults';
import { RefusalError } from '@shared/core/result';
import { parseInput } from '@shared/core/schemas';

export function impossible(fault: Fault): RefusalError {
  return new RefusalError('import-impossible', { ...fault, place: fault.place.slice(0, 200) });
}

export function tooLong(place: string): RefusalError {
  return impossible({ place, cause: 'it is longer than in any export', problem: 'too-long' });
}

export function parseAt<T>(place: string, schema: ZodType<T>, value: unknown): T {
  const parsed = parseInput(schema, value);
  if (!parsed.fault) return parsed.data;
  const steps = parsed.path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`));
  throw impossible({ ...parsed.fault, place: place + steps.join('') });
}

/** One game, or one field of the file, as text that is known to be JSON. */
export class Part {
  /** Its long lists have only their first items here. */
  text = '';
  /** The further items of each long list, in batches. Every item there follows a comma. */
  readonly tails: Partial<Record<string, string[]>> = {};
  /** Set if a list was cut short for being longer than it can be. */
  excess: RefusalError | null = null;

  /** Gives what `check` makes of the value, whose faults are named before any excess. */
  read<T>(check: (value: unknown) => T): T {
    const checked = check(JSON.parse(this.text));
    if (this.excess) throw this.excess;
    return checked;
  }

  /** The whole of a long list, given its first items. It lets go of the text as it goes, so it works once. */
  whole<T>(place: string, name: string, first: readonly T[], schema: ZodType<T>, most = Infinity): T[] {
    const items = [...first];
    const batches = (this.tails[name] ?? []).reverse();
    while (batches.length > 0 && items.length <= most) {
      for (const item of (JSON.parse(`[null${batches.pop()}]`) as unknown[]).slice(1)) {
        items.push(parseAt(`${place}.${name}[${items.length}]`, schema, item));
      }
    }
    if (items.length > most) throw tooLong(`${place}.${name}`);
    return items;
  }
}
