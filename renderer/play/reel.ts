import { computed, ref, shallowRef, type ShallowRef } from 'vue';
import { announce } from '@renderer/ui/announce';
import { motionScale, speed } from '@renderer/ui/motion';
import { cancelWaitingSounds } from '@renderer/ui/sound';
import type { Replay } from '@shared/contract/records';
import type { Settings } from '@shared/contract/settings';
import { REPLAY_PAGE_SIZE } from '@shared/core/limits';

type Page<Frame> = Pick<Replay, 'from' | 'frameCount'> & { readonly frames: readonly Frame[] };

/** The part of a `Presenter` that plays frames. */
export interface Narrator<Frame> {
  duration(frame: Frame): number;
  sound(frame: Frame): void;
  describeEvent(frame: Frame): string | null;
}

/** The least time for which auto-play shows a frame that has a caption. It holds with reduced motion too. */
const READING_MS: Readonly<Record<Settings['speed'], number>> = { slow: 2200, normal: 1400, fast: 800, instant: 400 };

/** Moves through a finished game's frames, holding one page of them, and tells each to a screen reader. */
export class Reel<Frame> {
  readonly count: number;
  /** The frame asked for. `shown` follows as soon as its page is here. */
  readonly cursor = ref(0);
  readonly playing = ref(false);
  readonly animating = ref(false);
  readonly revealing = ref(false);
  private readonly shown: ShallowRef<{ page: Page<Frame>; index: number; reveal: boolean }>;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private turn = 0;

  /** The frames of this page up to the one on show. */
  readonly past = computed(() => {
    const { page, index } = this.shown.value;
    return page.frames.slice(0, index - page.from + 1);
  });
  readonly frame = computed(() => this.past.value[this.past.value.length - 1]);
  readonly atEnd = computed(() => this.cursor.value === this.count - 1);

  constructor(
    first: Page<Frame>,
    private readonly narrator: Narrator<Frame>,
    /** Null if the page cannot be had. */
    private readonly fetch: (from: number, reveal: boolean) => Promise<Page<Frame> | null>,
  ) {
    this.count = first.frameCount;
    this.shown = shallowRef({ page: first, index: 0, reveal: false });
  }

  /** Stops auto-play. Only a single step forward is animated. */
  async goTo(index: number): Promise<void> {
    const target = Math.max(0, Math.min(index, this.count - 1));
    if (target === this.cursor.value) return;
    this.playing.value = false;
    await this.show(target, target === this.cursor.value + 1);
  }

  async toggle(): Promise<void> {
    if (this.playing.value) return this.pause();
    this.playing.value = true;
    await (this.atEnd.value ? this.show(0, true) : this.show(this.cursor.value + 1, true));
  }

  /** The animation that is under way runs to its end. */
  pause(): void {
    this.playing.value = false;
    if (!this.animating.value) clearTimeout(this.timer);
  }

  async reveal(on: boolean): Promise<void> {
    this.revealing.value = on;
    await this.show(this.cursor.value, false);
  }

  async resume(index: number, reveal: boolean): Promise<void> {
    this.revealing.value = reveal;
    if (index > 0 || reveal) await this.show(index, false);
  }

  close(): void {
    this.turn++;
    cancelWaitingSounds();
    clearTimeout(this.timer);
  }

  private async show(index: number, animate: boolean): Promise<void> {
    const turn = ++this.turn;
    clearTimeout(this.timer);
    this.cursor.value = index;
    const before = this.shown.value;
    const reveal = this.revealing.value;
    const from = index - (index % REPLAY_PAGE_SIZE);
    const isHere = before.page.from === from && before.reveal === reveal;
    const page = isHere ? before.page : await this.fetch(from, reveal);
    if (turn !== this.turn) return;
    if (!page) return this.fallBack();

    this.shown.value = { page, index, reveal };
    const frame = this.frame.value;
    const duration = animate ? this.narrator.duration(frame) * motionScale.value : 0;
    if (animate) {
      cancelWaitingSounds();
      this.narrator.sound(frame);
    }
    this.animating.value = duration > 0;
    if (duration > 0) this.timer = setTimeout(() => this.settle(frame), duration);
    else this.settle(frame);
  }

  private settle(frame: Frame): void {
    this.animating.value = false;
    const words = this.narrator.describeEvent(frame);
    if (words) announce(words);
    if (this.atEnd.value) this.playing.value = false;
    if (!this.playing.value) return;
    const reading = READING_MS[speed.value] / (words ? 1 : 4);
    const rest = Math.max(reading / 2, reading - this.narrator.duration(frame) * motionScale.value);
    this.timer = setTimeout(() => void this.show(this.cursor.value + 1, true), rest);
  }

  /** The controls go back to what the board shows. */
  private fallBack(): void {
    this.cursor.value = this.shown.value.index;
    this.revealing.value = this.shown.value.reveal;
    this.playing.value = false;
    this.animating.value = false;
  }
}
