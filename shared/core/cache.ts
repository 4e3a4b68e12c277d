/** Where a brain may leave what took long to work out, for another thread or a later launch. */
export interface SolutionCache {
  /** Just what this very program put there under that key, or else undefined. */
  get(key: string): unknown;
  /** `value` is plain data. It may be lost at any time. */
  put(key: string, value: unknown): void;
}

let provided: SolutionCache | null = null;

/** For a host that has somewhere to write. No reply depends on it. */
export function provideCache(cache: SolutionCache | null): void {
  provided = cache;
}

export function solutionCache(): SolutionCache | null {
  return provided;
}
