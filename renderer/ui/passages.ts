import { shallowRef, watch, type Ref } from 'vue';
import { announcements, type Announcement } from './announce';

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
