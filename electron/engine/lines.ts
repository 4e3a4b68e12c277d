const NEWLINE = 0x0a;
const CARRIAGE_RETURN = 0x0d;

/** Stands for a line that was over the limit and has been thrown away. */
export const TOO_LONG = Symbol('line too long');

/** Splits a stream into lines. Unlike `node:readline`, it never holds more of a line than the limit. */
export async function* linesOf(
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
