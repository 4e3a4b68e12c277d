import { RequestError, type Operation, type Operations } from './games/operation';

const NEWLINE = 0x0a;
const CARRIAGE_RETURN = 0x0d;

/** Stands for a line that was over the limit and has been thrown away. */
const TOO_LONG = Symbol('line too long');

/** Splits a stream into lines. Unlike `node:readline`, it never holds more of a line than the limit. */
async function* linesOf(
  input: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  maxBytes: number,
): AsyncGenerator<string | typeof TOO_LONG> {
  // One more, since the carriage return of a CRLF does not count.
  const held = new Uint8Array(maxBytes + 1);
  // Each `decode` drops a leading byte-order mark, so files that have been joined together are read too.
  const decoder = new TextDecoder();
  let length = 0;

  function hold(bytes: Uint8Array): void {
    if (length + bytes.length <= held.length) held.set(bytes, length);
    length += bytes.length;
  }

  function release(): string | typeof TOO_LONG {
    const end = held[length - 1] === CARRIAGE_RETURN ? length - 1 : length;
    length = 0;
    return end > maxBytes ? TOO_LONG : decoder.decode(held.subarray(0, end));
  }

  for await (const chunk of input) {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
      hold(chunk.subarray(start, end));
      start = end + 1;
      yield release();
    }
    hold(chunk.subarray(start));
  }
  if (length > 0) yield release();
}

export const MAX_LINE_BYTES = 1024 * 1024;
const MAX_DEPTH = 16;
/** Far above the largest real request, two decks of 60 cards, and low enough to list every fault quickly. */
const MAX_VALUES = 20_000;
const MAX_ERROR_LENGTH = 500;

export const OPERATIONS: ReadonlyMap<string, Operation> = new Map(
  Object.values(import.meta.glob<Operations>('./games/*/ops.ts', { eager: true, import: 'operations' })).flatMap(
    (operations) => Object.entries(operations),
  ),
);

/** Level by level, as recursion would overflow the stack on the very input that this refuses. */
function checkSize(request: object): void {
  let level: unknown[] = [request];
  for (let depth = 0, values = 0; level.length > 0; depth++) {
    values += level.length;
    if (depth > MAX_DEPTH) throw new RequestError(`The request is nested more than ${MAX_DEPTH} deep.`);
    if (values > MAX_VALUES) throw new RequestError(`The request holds more than ${MAX_VALUES} values.`);
    level = level.flatMap((value): unknown[] => (typeof value === 'object' && value ? Object.values(value) : []));
  }
}

function parse(line: string): Record<string, unknown> {
  let request: unknown;
  try {
    request = JSON.parse(line);
  } catch (error) {
    if (line.includes('\0')) throw new RequestError('The line looks like UTF-16. Send UTF-8.');
    throw new RequestError(`The line is not JSON: ${(error as SyntaxError).message}`);
  }
  if (typeof request !== 'object' || request === null || Array.isArray(request)) {
    throw new RequestError('A request is a JSON object with an "op".');
  }
  checkSize(request);
  return request as Record<string, unknown>;
}

function answer(line: string | typeof TOO_LONG): object {
  if (line === TOO_LONG) throw new RequestError('The line is longer than 1 MB.');
  const { op, ...request } = parse(line);
  const operation = typeof op === 'string' && OPERATIONS.get(op);
  if (!operation) throw new RequestError(`"op" must be one of ${[...OPERATIONS.keys()].join(', ')}.`);
  return operation(request);
}

/** One reply line for each line that is not blank. `onFault` hears of bugs, never of bad requests. */
export async function* serve(
  input: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  onFault: (error: unknown) => void,
): AsyncGenerator<string> {
  for await (const line of linesOf(input, MAX_LINE_BYTES)) {
    if (line !== TOO_LONG && line.trim() === '') continue;
    let reply: object;
    try {
      reply = answer(line);
    } catch (error) {
      if (!(error instanceof RequestError)) onFault(error);
      const message = error instanceof RequestError ? error.message : `Internal error: ${String(error)}`;
      reply = { error: message.slice(0, MAX_ERROR_LENGTH) };
    }
    yield `${JSON.stringify(reply)}\n`;
  }
}
