import { ref, watch, type Ref } from 'vue';
import { guide } from '@renderer/ui/announce';

interface Tutorial {
  readonly teaching: Readonly<Ref<boolean>>;
  skip(): void;
}

/** The first battle explains itself. Its last lesson stays up after the setting is saved, until the next deal. */
export function useTutorial(
  isWanted: () => boolean,
  isOver: () => boolean,
  finish: () => void,
  lesson: () => string,
): Tutorial {
  const teaching = ref(false);

  watch(
    isOver,
    (over) => {
      if (!over) teaching.value = isWanted();
      else if (teaching.value) finish();
    },
    { immediate: true },
  );

  // The eye skips a lesson that comes back every turn. The ear cannot, so each is spoken once.
  const spoken = new Set<string>();
  watch(
    () => (teaching.value ? lesson() : null),
    (words) => {
      if (!words || spoken.has(words)) return;
      spoken.add(words);
      guide(words);
    },
    { immediate: true, flush: 'post' },
  );

  return {
    teaching,
    skip() {
      teaching.value = false;
      finish();
    },
  };
}
