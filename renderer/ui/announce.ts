import { shallowRef, watch, type Ref } from 'vue';

interface Announcement {
  readonly id: number;
  readonly text: string;
  readonly isGuidance: boolean;
}

const KEPT = 100;
let lastId = 0;

export const announcements = shallowRef<readonly Announcement[]>([]);

function say(text: string, isGuidance: boolean): void {
  announcements.value = [...announcements.value.slice(1 - KEPT), { id: ++lastId, text, isGuidance }];
}

/** Tells a screen reader what has happened. */
export function announce(text: string): void {
  say(text, false);
}

/** Tells it what others see at a glance: whose turn it is, what can be done, and why a key did nothing. */
export function guide(text: string): void {
  say(text, true);
}

/** Old lines would otherwise be found again by a screen reader that browses the next screen. */
export function forgetAnnouncements(): void {
  announcements.value = [];
}

interface Passage {
  readonly number: number;
  readonly lines: readonly Announcement[];
}

const GATHERING_MS = 250;

/**
 * The announcements, gathered into the nodes of the live region. Chromium reports nodes that appear together in no set
 * order, and the whole of a node that changes, so lines that come at once share a node, which is then left alone. The
 * wait also puts them after a move of the focus, which makes many readers drop what they were saying.
 */
export function usePassages(): Readonly<Ref<readonly Passage[]>> {
  const passages = shallowRef<readonly Passage[]>([]);
  let count = 0;
  let lastTold = 0;
  let isGathering = false;

  function tell(): void {
    isGathering = false;
    const lines = announcements.value.filter(({ id }) => id > lastTold);
    if (lines.length === 0) return;
    lastTold = lines.at(-1)!.id;
    passages.value = [...passages.value, { number: ++count, lines }];
  }

  watch(
    announcements,
    (kept) => {
      passages.value = passages.value.filter(({ lines }) => kept.includes(lines[0]));
      if (!isGathering) setTimeout(tell, GATHERING_MS);
      isGathering = true;
    },
    { immediate: true },
  );
  return passages;
}

/** Speaks these words when the screen opens and whenever they change: where keys are let through, prose is not read. */
export function useGuide(words: () => string | null): void {
  watch(words, (text) => text && guide(text), { immediate: true, flush: 'post' });
}
