import { useLaunchStore } from '@renderer/play/launch';
import { useAppStore } from '@renderer/state';
import type { RunStart } from '@shared/battle/gauntlet/model';

/** Starts a run, and remembers its kit for the next. */
export function useBegin(): (start: Exclude<RunStart, { mode: 'daily' }>) => Promise<void> {
  const app = useAppStore();
  const launch = useLaunchStore();
  return async (start) => {
    await launch.start(start);
    if (start.kit !== app.settings.kit) await app.updateSettings({ kit: start.kit });
  };
}
