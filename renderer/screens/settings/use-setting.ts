import { computed, type WritableComputedRef } from 'vue';
import { useAppStore } from '@renderer/state/app';
import type { Settings } from '@shared/contract/settings';

/** One setting as a model that saves itself. */
export function useSetting<Name extends keyof Settings>(name: Name): WritableComputedRef<Settings[Name]> {
  const app = useAppStore();
  return computed({
    get: () => app.settings[name],
    set: (value) => void app.updateSettings({ [name]: value }),
  });
}
