import { giftId } from '@shared/battle/campaign/campaign';
import { FULL_DECK } from '@shared/battle/content/catalog';
import { rivalById, RIVALS } from '@shared/battle/content/rivals';
import type { BattleView } from '@shared/battle/rules/model';
import { dealBattle, hasEvent } from '../../electron/testing/arrange';
import { playOn } from '../../electron/testing/autoplay';
import { CASINO } from '../support/casino';
import { changeCampaign, playBattleWith, playGame } from '../support/prepare';
import { playBadly } from '../support/records';
import { beaten, newPlayer, playAs } from '../support/results';
import { at, button, click, dialog, passAsReviewed, press, then, type Step, type Tour } from './steps';

export const collection: Tour = {
  name: 'collection',
  async prepare(session) {
    await playBattleWith(session, 'pip', 'prize');
    await playBattleWith(session, 'pip', 'captured');
    for (const kind of ['blackjack', 'yahtzee'] as const) await playBadly(session, kind);
    await playGame(session, { ...CASINO, mode: 'regular' });
    await session.ask('backup.create');
    const file = JSON.parse(await session.exported()) as { games: unknown[] };
    const buffer = Buffer.from(JSON.stringify({ ...file, games: [...file.games.slice(1), ...Array<0>(30).fill(0)] }));
    const importDamaged: Step = (page) =>
      page.locator('input[type=file]').setInputFiles({ name: 'player.json', mimeType: 'application/json', buffer });
    changeCampaign(session.dataDir, (campaign) => {
      const captives = Object.values(campaign.rivals).flatMap((rival) => rival.captives);
      const gained = FULL_DECK.map(({ id }) => id).filter(
        (id, index) => index % 2 === 0 && !captives.includes(id) && !campaign.owned.includes(id),
      );
      const rivals = Object.fromEntries(
        Object.entries(campaign.rivals).map(([id, rival]) => [id, { ...rival, wins: 2 }]),
      );
      return { ...campaign, owned: [...campaign.owned, ...gained], benched: gained.slice(12), rivals };
    });
    // So that the statistics name every rival.
    for (const { id } of RIVALS) {
      await playGame(session, { kind: 'battle', mode: 'regular', rivalId: id }, () => ({ type: 'concede' }));
    }
    // Its button makes the ladder's row of actions the longest that it gets.
    await session.ask('game.start', { kind: 'battle', mode: 'practice', rivalId: 'pip', level: 'easy' });
    const collector = (await session.ask('app.status')).player!.profile.profileId;
    // All nine of a beaten rival's cards are on offer, in two rows.
    const owned = FULL_DECK.flatMap(({ id, tier }) => (tier === 3 && !rivalById('wren').deck.includes(id) ? id : []));
    const paid = Object.fromEntries(RIVALS.map(({ id }) => [giftId(id), null]));
    const winner = await newPlayer(session, 'Winner', { owned, rivals: beaten(4), paid });
    const { game } = await dealBattle(session, 'wren', hasEvent('prize'), undefined, true);
    await playOn(session, game, undefined, ({ view }) => (view as BattleView).phase === 'exchange');
    await session.ask('profile.switch', { profileId: collector });
    passAsReviewed(session.dataDir);
    const winEveryCard: Step = async (_page, trilane) => {
      changeCampaign(trilane.dataDir, (campaign) => ({
        ...campaign,
        owned: FULL_DECK.map(({ id }) => id),
        rivals: Object.fromEntries(RIVALS.map(({ id }) => [id, { wins: 2, ties: 0, captives: [] }])),
      }));
      await trilane.goto('/album');
    };
    return [
      at('/ladder?rival=pip', '[role=dialog]', 'dialog: the end of the ladder'),
      { name: 'a rival with a captive', shows: '.rival-actions' },
      // Also a way out of the ladder, which is drawn anew only when it is entered.
      at('/daily', '.month-grid'),
      at('/ladder?rival=isaude', '.house-choice', 'a beaten rival'),
      then('house rules', press('h'), '.house-choice .term-plate'),
      at('/deck?rival=pip&next', '.deck-builder'),
      then('/deck: one talent', (page) => page.locator('header select').selectOption('growth'), '.deck-builder'),
      at('/album', '.album-entry'),
      dialog('a card', click('.album-entry button')),
      then('dialog: card backs', click('header .backs-button'), '.back-picker label'),
      at('/history?tab=stats', '.overview', 'statistics'),
      ...['battle', 'blackjack', 'yahtzee'].map((kind) =>
        then(`statistics: ${kind}`, (page) => page.locator(`input[value=${kind}]`).check(), '.own canvas'),
      ),
      then('statistics: results as a table', click('.results .figure-panel button'), '.results table'),
      at('/history?tab=achievements', '.achievement', 'achievements'),
      { ...at('/profiles', '.profile-card'), namesThePlayer: true },
      dialog('name a profile', button('n')),
      dialog('delete a profile', click('.profile-card .actions button:last-child')),
      { ...at('/data', '.backups li'), namesThePlayer: true },
      dialog('restore a backup', click('.backups li button')),
      dialog('delete a backup', click('.backups li button:last-child')),
      { ...then('an import that leaves things out', importDamaged, '.outcome li'), namesThePlayer: true },
      dialog('the end of the full set', winEveryCard),
      then('battle: a prize under Talents', (_page, trilane) => playAs(trilane, winner), '.prize-card'),
    ];
  },
};
