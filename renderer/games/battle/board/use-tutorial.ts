import { ref, watch, type Ref } from 'vue';
import { useAppStore } from '@renderer/state/app';

interface Tutorial {
  readonly teaching: Readonly<Ref<boolean>>;
  skip(): void;
}

/** The first battle explains itself. Its last lesson stays up after the setting is saved, until the next deal. */
export function useTutorial(isPlayed: boolean, isOver: () => boolean): Tutorial {
  const app = useAppStore();
  const teaching = ref(false);

  function finish(): void {
    void app.updateSettings({ tutorialDone: true });
  }

  watch(
    isOver,
    (over) => {
      if (!over) teaching.value = isPlayed && !app.settings.tutorialDone;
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
