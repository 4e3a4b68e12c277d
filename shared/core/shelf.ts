/** Where a brain may leave what took long to work out, for another thread or a later launch. */
export interface Shelf {
  /** Just what this very program put there under that key, or else undefined. */
  get(key: string): unknown;
  /** `value` is plain data. It may be lost at any time. */
  put(key: string, value: unknown): void;
}

let provided: Shelf | null = null;

/** For a host that has somewhere to write. No reply depends on it. */
export function provideShelf(shelf: Shelf | null): void {
  provided = shelf;
}

export function shelf(): Shelf | null {
  return provided;
}
