/** Keeps the most recently used values, up to a total size. The latest is kept whatever its size. */
export class SizedCache<T> {
  private readonly entries = new Map<string, { readonly value: T; readonly size: number }>();
  private total = 0;

  constructor(
    private readonly limit: number,
    private readonly sizeOf: (value: T) => number,
  ) {}

  get(key: string, make: () => T): T {
    const entry = this.entries.get(key) ?? this.admit(make());
    // A map keeps its keys in the order of insertion, so this moves the entry to the young end.
    this.entries.delete(key);
    this.entries.set(key, entry);
    return entry.value;
  }

  clear(): void {
    this.entries.clear();
    this.total = 0;
  }

  private admit(value: T): { readonly value: T; readonly size: number } {
    const size = this.sizeOf(value);
    this.total += size;
    for (const [key, oldest] of this.entries) {
      if (this.total <= this.limit) break;
      this.entries.delete(key);
      this.total -= oldest.size;
    }
    return { value, size };
  }
}
