import { ref } from 'vue';

export interface FrameHandlers<Frame> {
  /** In milliseconds. A frame that takes none is not drawn. */
  duration(frame: Frame): number;
  draw(frame: Frame): void;
  sound(frame: Frame): void;
  /** Called once for each frame, after its animation, so that words never run ahead of the picture. */
  tell(frame: Frame): void;
}

/** Shows one game's frames in turn. */
export class FramePlayer<Frame> {
  /** True while there is something to skip. */
  readonly waiting = ref(false);
  /** Stays on until the owner turns it off, so that one skip can cover several moves. */
  skipping = false;
  private stopped = false;
  private wake: (() => void) | null = null;

  constructor(private readonly handlers: FrameHandlers<Frame>) {}

  /** Gives the frames that were left untold because it was stopped. */
  async play(frames: readonly Frame[]): Promise<Frame[]> {
    let told = 0;
    for (const frame of frames) {
      if (this.stopped) break;
      const duration = this.skipping ? 0 : this.handlers.duration(frame);
      if (!this.skipping) this.handlers.sound(frame);
      if (duration > 0) {
        this.handlers.draw(frame);
        await this.pause(duration);
      }
      if (this.stopped) break;
      this.handlers.tell(frame);
      told++;
    }
    return frames.slice(told);
  }

  async pause(duration: number): Promise<void> {
    if (this.skipping || this.stopped || duration === 0) return;
    this.waiting.value = true;
    await new Promise<void>((resolve) => {
      const timer = setTimeout(resolve, duration);
      this.wake = (): void => {
        clearTimeout(timer);
        resolve();
      };
    });
    this.waiting.value = false;
  }

  skip(): void {
    this.skipping = true;
    this.wake?.();
  }

  /** For good: nothing more is drawn or told. */
  stop(): void {
    this.stopped = true;
    this.wake?.();
  }
}
