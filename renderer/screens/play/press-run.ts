/** A key, or the place of a click in the window's pixels. */
export type Input = string | { readonly x: number; readonly y: number };

/** A longer pause than this ends a run. */
const PAUSE_MS = 700;
/** How far a drumming finger or mouse wanders between two presses, in pixels. */
const WANDER = 48;

function isSame(one: Input, other: Input): boolean {
  if (typeof one === 'string' || typeof other === 'string') return one === other;
  return Math.hypot(one.x - other.x, one.y - other.y) <= WANDER;
}

/** Quick presses that began by skipping. A pause ends them, and so does another key or a click that was aimed. */
export class PressRun {
  private inputs: Input[] = [];
  private lastAt = -Infinity;

  add(input: Input, at: number): void {
    if (at - this.lastAt > PAUSE_MS) this.inputs = [];
    if (!this.inputs.includes(input)) this.inputs.push(input);
    this.lastAt = at;
  }

  /** Whether this press is one more of the run. If it is not, the run is over. */
  absorbs(input: Input, at: number): boolean {
    const belongs = at - this.lastAt <= PAUSE_MS && this.inputs.some((other) => isSame(input, other));
    if (belongs) this.add(input, at);
    else this.inputs = [];
    return belongs;
  }
}
