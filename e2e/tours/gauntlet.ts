import { ALL_WINS, scriptRun } from '@shared/battle/gauntlet/testing/scripted';
import { openGauntlet, saveRun } from '../../electron/testing/runs';
import { agree } from '../support/battle';
import { beatChampion, clearedRun, until } from '../support/gauntlet';
import { newPlayer, playAs } from '../support/results';
import { at, button, click, dialog, idle, inTurn, press, tabs, then, type Screen, type Step, type Tour } from './steps';

export const gauntlet: Tour = {
  name: 'the Gauntlet',
  async prepare(session) {
    const { dataDir } = session;
    const [{ profileId: first }] = await session.ask('profile.list');
    const run = clearedRun();
    /** A profile has one run in progress, so each moment has a player of its own. */
    async function standing(name: string, steps: typeof run, shows: string, reach: Step = idle): Promise<Screen> {
      const profileId = await newPlayer(session, name, {});
      openGauntlet(dataDir);
      saveRun(dataDir, steps);
      const sit: Step = (_, trilane) => playAs(trilane, profileId, '/play/gauntlet/regular');
      return then(`gauntlet: ${name}`, inTurn(sit, idle, reach), shows);
    }
    const offering = (kind: string): typeof run => until(run, ({ offer }) => offer?.kind === kind);
    const cardReward = scriptRun({ outcomes: ['win'], rewards: ['card'] }).slice(0, -1);
    const screens = [
      at('/gauntlet', '.run-outline', 'gauntlet: closed'),
      at('/help/gauntlet', '.road-map'),
      ...tabs('/help/gauntlet', ['rewards', 'charms', 'ranks']),
      await standing('the draft', offering('draft'), '.offer-row'),
      await standing('a card', cardReward, '.struck', inTurn(press('2'), click('.run-kit button'))),
      await standing('a honing', offering('honing'), '.honing-grid', press('1')),
      await standing('a fifth charm', offering('charm'), '.run-kit b', press('3')),
      await standing(
        'two tables',
        until(run, ({ phase, step }) => phase === 'road' && step === 5),
        '.fork',
      ),
      await standing(
        'the champions of the last rank',
        scriptRun({ rank: 5, outcomes: ALL_WINS.slice(1), rewards: ['card', 'card', 'card', 'card'] }),
        '.fork',
      ),
      await standing(
        'a life lost',
        until(run, ({ phase, bouts }) => phase === 'result' && bouts.length === 2),
        '.result-note',
      ),
      dialog('the run', press('r')),
      then('gauntlet: given up', inTurn(press('c'), idle, button('x'), agree), '.end-actions'),
      await standing('a champion’s table', run.slice(0, -2), '.pill'),
      then('gauntlet: how to play this battle', button('F1'), '[role=dialog] .term-plate'),
      then(
        'gauntlet: cleared',
        inTurn((page) => beatChampion(page, run), button('c')),
        '.end-actions',
      ),
      dialog('the prize', button('g')),
      { ...at('/gauntlet', '.best-run', 'gauntlet: a best run'), reach: click('.rank-list label:last-child') },
      dialog('a practice run', button('p')),
      at('/stats', '.overview', 'gauntlet: statistics'),
      ...tabs('gauntlet: statistics', ['results'], '.inner canvas'),
      {
        ...at('/history', '[role=dialog] li', 'dialog: the battles of a run'),
        reach: click('.game-tile .stake button'),
      },
      then(
        'gauntlet: a champion’s entrance',
        inTurn(click('.game-tile .stake button'), click('[role=dialog] li:last-child a')),
        '.rival-entrance',
      ),
    ];
    await session.ask('profile.switch', { profileId: first });
    return screens;
  },
};
