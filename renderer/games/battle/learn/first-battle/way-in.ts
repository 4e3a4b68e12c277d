import type { RouteLocationNormalized } from 'vue-router';
import { useLaunchStore } from '@renderer/play/launch';
import { playPath } from '@renderer/play/places';
import { call, useAppStore } from '@renderer/state';
import type { Collection } from '@shared/battle/campaign/collection';
import { FIRST_BATTLE_START } from '@shared/battle/campaign/setups';
import { FIRST_BATTLE } from '@shared/battle/effects/table-rules';

const PATH = playPath(FIRST_BATTLE_START);

function isNewcomer({ campaign, cards, frozen }: Collection): boolean {
  const hasFought = campaign.lossRun > 0 || Object.values(cards).some(({ battles }) => battles > 0);
  return !frozen && !hasFought && !campaign.earned.includes(FIRST_BATTLE);
}

/** The ladder's guard. If the first battle cannot be had, the ladder opens, so that nobody is shut out. */
export async function leadNewcomerIn(from: RouteLocationNormalized): Promise<string | true> {
  if (from.path === PATH) return true;
  // After a reload this runs before the settings have been read.
  const app = useAppStore();
  await app.refresh();
  if (app.settings.tutorialDone) return true;
  const collection = await call('collection.get');
  const isLed = collection.ok && isNewcomer(collection.value) && (await useLaunchStore().prepare(FIRST_BATTLE_START));
  return isLed ? PATH : true;
}
