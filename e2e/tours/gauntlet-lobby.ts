import { ALL_WINS, scriptRun, type Script } from '@shared/battle/gauntlet/testing/scripted';
import { openGauntlet, saveRun } from '../../electron/testing/runs';
import { newPlayer, playAs } from '../support/results';
import { at, button, click, dialog, idle, inTurn, tabs, then, type Screen, type Step, type Tour } from './steps';

export const gauntletLobby: Tour = {
  name: 'around a run',
  async prepare(session) {
    const { dataDir } = session;
    const [{ profileId: first }] = await session.ask('profile.list');
    /** A profile has one run in progress, so each ending has a player of its own. */
    async function ending(name: string, script: Script): Promise<Screen> {
      const profileId = await newPlayer(session, name, {});
      openGauntlet(dataDir);
      saveRun(dataDir, scriptRun(script).slice(0, -1));
      await session.ask('settings.update', { rulesTaught: [] });
      const sit: Step = (_, trilane) => playAs(trilane, profileId, '/play/gauntlet/regular');
      return then(`gauntlet: ${name}`, inTurn(sit, idle, button('c')), '.end-actions');
    }
    const screens = [
      at('/gauntlet', '.lock', 'gauntlet: closed'),
      dialog('the charms', button('c')),
      at('/help/gauntlet', '.run-lesson'),
      ...tabs('/help/gauntlet', ['stops', 'charms', 'ranks']),
      await ending('lost', { outcomes: ['win', 'win', 'win', 'loss', 'loss', 'loss'] }),
      then('gauntlet: the first lesson', button('g'), '.run-lesson'),
      await ending('cleared', { rank: 2, outcomes: ALL_WINS, ways: ['charm', 'altar', 'card', 'market'] }),
      dialog('the prize', button('g')),
      { ...at('/gauntlet', '.rank-picker', 'gauntlet: the last rank'), reach: click('.rank-picker label:last-child') },
      dialog('a best run', inTurn(click('.rank-picker label:nth-child(2)'), button('s'))),
      dialog('what is to open', button('o')),
      then('gauntlet: the lobby', click('.rank-picker label'), '[aria-keyshortcuts=p]'),
      dialog('a practice run', button('p')),
      at('/', '.crest', 'menu with the Gauntlet'),
      {
        ...at('/history?tab=stats', '.results canvas', 'gauntlet: statistics'),
        reach: click('input[value=gauntlet]'),
      },
      {
        ...at('/history', '[role=dialog] li', 'dialog: the battles of a run'),
        reach: click('.game-tile .stake button'),
      },
    ];
    await session.ask('profile.switch', { profileId: first });
    return screens;
  },
};
