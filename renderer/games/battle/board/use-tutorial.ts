import { ref, watch, type Ref } from 'vue';

interface Tutorial {
  readonly teaching: Readonly<Ref<boolean>>;
  skip(): void;
}

/** The first battle explains itself. Its last lesson stays up after the setting is saved, until the next deal. */
export function useTutorial(isWanted: () => boolean, isOver: () => boolean, finish: () => void): Tutorial {
  const teaching = ref(false);

  watch(
    isOver,
    (over) => {
      if (!over) teaching.value = isWanted();
      else if (teaching.value) finish();
    },
    { immediate: true },
  );

  return {
    teaching,
    skip() {
      teaching.value = false;
      finish();
    },
  };
}
