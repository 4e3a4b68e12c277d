import type { Backup } from '@shared/contract/player';
import { localDate } from '@shared/core/dates';

const DAYS_KEPT = 7;
/** One that the player is looking at must not vanish when it is renewed. */
const LATEST_DAILIES_KEPT = 2;
const KEPT_OF_EACH_OTHER_KIND = 5;
/** For those made before a change. The latest of each kind stays whatever its size. */
const MOST_PRECAUTION_BYTES = 100e6;
const RICHEST_KEPT = 5;

export interface Rotated extends Pick<Backup, 'reason' | 'madeAt' | 'bytes'> {
  /** How far each profile has come, by a key that is its own in every backup. */
  readonly progress: ReadonlyMap<string, number>;
}

function keptForTheirKind<B extends Rotated>(backups: readonly B[]): B[] {
  const counts = new Map<string, number>();
  const days = new Set<string>();
  let precautionBytes = 0;
  return backups.filter(({ reason, madeAt, bytes }) => {
    const later = counts.get(reason) ?? 0;
    counts.set(reason, later + 1);
    if (reason === 'daily') {
      const isLastOfItsDay = days.size < days.add(localDate(madeAt)).size;
      return later < LATEST_DAILIES_KEPT || (isLastOfItsDay && days.size <= DAYS_KEPT);
    }
    if (later >= KEPT_OF_EACH_OTHER_KIND) return false;
    return reason === 'manual' || (precautionBytes += bytes) <= MOST_PRECAUTION_BYTES || later === 0;
  });
}

/** For each profile, the backup that holds most of it. Those of the furthest profiles come first. */
function richest<B extends Rotated>(backups: readonly B[]): B[] {
  const best = new Map<string, { backup: B; progress: number }>();
  for (const backup of backups) {
    for (const [profile, progress] of backup.progress) {
      if (progress > (best.get(profile)?.progress ?? 0)) best.set(profile, { backup, progress });
    }
  }
  return [...new Set([...best.values()].sort((a, b) => b.progress - a.progress).map(({ backup }) => backup))];
}

/** Of backups that are listed latest first, those to delete. None that holds more gives way to one that holds less. */
export function surplus<B extends Rotated>(backups: readonly B[]): B[] {
  const kept = keptForTheirKind(backups);
  const spared = richest(backups).filter((backup) => !kept.includes(backup));
  return backups.filter((backup) => !kept.includes(backup) && !spared.slice(0, RICHEST_KEPT).includes(backup));
}
