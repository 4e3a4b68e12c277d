import { giftId, type Campaign, type RivalStanding } from '@shared/battle/campaign/campaign';
import { FULL_DECK } from '@shared/battle/content/catalog';
import { rivalById, RIVALS } from '@shared/battle/content/rivals';
import type { BattleMove, BattleView } from '@shared/battle/rules/model';
import type { Settings } from '@shared/contract/settings';
import type { Session } from '../../electron/testing/session';
import { ask } from './autoplay';
import type { Trilane } from './fixture';
import { changeCampaign, dealBattle, plainMove, playOn } from './prepare';

/** Profiles that stand a move or two before a result, so that one launch can see many. */

export interface Prepared {
  readonly profileId: number;
  /** The player's moves that are left. */
  readonly moves: readonly BattleMove[];
  /** The table as they leave it. */
  readonly view: BattleView;
}

export const PIP = rivalById('pip');
/** Cards that the first rival lacks. */
export const OTHERS = FULL_DECK.map(({ id }) => id).filter((id) => !PIP.deck.includes(id));

export const againstPip = (pip: Partial<RivalStanding>): Pick<Campaign, 'rivals'> => ({
  rivals: { pip: { wins: 0, ties: 0, captives: [], ...pip } },
});

export const beaten = (count: number): Campaign['rivals'] =>
  Object.fromEntries(RIVALS.slice(0, count).map(({ id }) => [id, { wins: 2, ties: 0, captives: [] }]));

/** Makes a profile with the present one's settings, and switches to it. */
export async function newPlayer(
  session: Session,
  name: string,
  change: Partial<Campaign>,
  settings: Partial<Settings> = {},
): Promise<number> {
  const { player } = await session.ask('app.status');
  const { profileId } = await session.ask('profile.create', { name });
  await session.ask('profile.switch', { profileId });
  await session.ask('settings.update', { ...player?.settings, rewardsSeen: [], ...settings });
  changeCampaign(session.dataDir, (campaign) => ({ ...campaign, owned: OTHERS.slice(0, 7), ...change }));
  return profileId;
}

/** A new player's battle that ends as wanted, played up to its last `left` moves. */
export async function nearResult(
  session: Session,
  name: string,
  change: Partial<Campaign>,
  wanted: (view: BattleView) => boolean,
  left: number,
  houseRules = false,
  rivalId = PIP.id,
): Promise<Prepared> {
  const profileId = await newPlayer(session, name, change);
  const { game, moves, view } = await dealBattle(
    session,
    rivalId,
    (found) => wanted(found.view as BattleView),
    undefined,
    houseRules,
  );
  let made = 0;
  await playOn(session, game, plainMove, (now) => !now.waitsForOpponent && made++ === moves.length - left);
  return { profileId, moves: moves.slice(moves.length - left) as BattleMove[], view: view as BattleView };
}

export const isWin = (view: BattleView): boolean => view.outcome === 'win';

/** The first rival is the last to be beaten, and its prize and gift are the last two cards. */
export function beforeBothEndings(session: Session): Promise<Prepared> {
  const owned = [...OTHERS, ...PIP.deck.slice(2)];
  const rivals = { ...beaten(RIVALS.length), ...againstPip({ wins: 1 }).rivals };
  const paid = Object.fromEntries(RIVALS.slice(1).map(({ id }) => [giftId(id), null]));
  return nearResult(
    session,
    'Champion',
    { owned, benched: owned.slice(10), rivals, paid, opened: Object.keys(rivals) },
    isWin,
    1,
  );
}

export async function playAs(trilane: Trilane, profileId: number, route = '/play/battle/regular'): Promise<void> {
  const { page } = trilane;
  await trilane.goto('/');
  await page.locator('.menu').waitFor();
  await ask(page, 'profile.switch', { profileId });
  // The window says that it has followed, after any notices that are still waiting.
  const notice = page.getByTestId('toast').first();
  for (let text = ''; !/profile|perfil/.test(text);) {
    text = await notice.innerText();
    await notice.getByRole('button').dispatchEvent('click');
  }
  await trilane.goto(route);
}
