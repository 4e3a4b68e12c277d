import { giftId } from '@shared/battle/campaign/campaign';
import { RIVALS } from '@shared/battle/content/rivals';
import { TABLE_RULES } from '@shared/battle/effects/table-rules';
import { TALENT_IDS } from '@shared/battle/effects/talents';
import { MOMENTS } from '@shared/battle/lessons/moments';
import type { Settings } from '@shared/contract/settings';
import { Session } from '../../electron/testing/session';

export * from '../../electron/testing/arrange';
export * from '../../electron/testing/autoplay';

/** Fills a data folder through the real services, before the app is launched on it. */
export async function prepare<T>(
  dataDir: string,
  work?: (session: Session) => T | Promise<T>,
  settings: Partial<Settings> = {},
): Promise<T> {
  const session = new Session(dataDir);
  try {
    // Gifts that are won here would otherwise be shown at the launch.
    const rewardsSeen = RIVALS.map(({ id }) => giftId(id));
    await session.ask('settings.update', {
      speed: 'instant',
      tutorialDone: true,
      muted: true,
      rewardsSeen,
      rulesTaught: [...TABLE_RULES, ...TALENT_IDS, ...MOMENTS, 'run'],
      ...settings,
    });
    return (await work?.(session)) as T;
  } finally {
    await session.close();
  }
}
