import { computed, type ComputedRef } from 'vue';
import { useAppStore } from '@renderer/state/app';
import { endingsOf, type Campaign } from '@shared/battle/campaign/campaign';
import { ENDINGS, type Ending } from '@shared/core/terms';

export function useEndings(campaign: () => Campaign | undefined): {
  earned: ComputedRef<Ending[]>;
  unseen: ComputedRef<Ending | undefined>;
} {
  const app = useAppStore();
  const isSeen = (ending: Ending): boolean => app.settings.endingsSeen.includes(ending);
  // An ending that has been seen stays earned, even if a card is lost afterwards.
  const earned = computed(() => {
    const now = campaign();
    return ENDINGS.filter((ending) => isSeen(ending) || (now && endingsOf(now).includes(ending)));
  });
  return { earned, unseen: computed(() => earned.value.find((ending) => !isSeen(ending))) };
}
