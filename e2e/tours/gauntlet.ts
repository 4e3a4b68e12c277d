import { ALL_WINS, scriptRun } from '@shared/battle/gauntlet/testing/scripted';
import { openGauntlet, saveRun } from '../../electron/testing/runs';
import { clearedRun, until } from '../support/gauntlet';
import { newPlayer, playAs } from '../support/results';
import { button, click, dialog, idle, inTurn, press, then, type Screen, type Step, type Tour } from './steps';

type Run = ReturnType<typeof clearedRun>;

/** Up to the moment at which the last offer of this kind is laid out. */
function offering(run: Run, kind: string): Run {
  const isLaid = ({ entry }: Run[number]): boolean =>
    entry.events.some((event) => event.type === 'offered' && event.offer.kind === kind);
  return run.slice(0, run.findLastIndex(isLaid) + 1);
}

/** With the encounter that has the most to show in place of the one that was drawn. */
function fullestEncounter(run: Run): Run {
  const steps = offering(run, 'encounter');
  const { state, entry } = steps[steps.length - 1];
  const { plan, pool } = state.table.setup;
  const { id, card, charm } = plan.encounters.find((each) => each.card && each.charm) ?? plan.encounters[0];
  const offer = {
    kind: 'encounter' as const,
    encounter: id,
    cards: card ? [pool.find((each) => state.table.deck.every((held) => held.id !== each.id))!.id] : [],
    charms: charm ? [plan.charms.find(({ rare }) => rare)!.id] : [],
  };
  const events = entry.events.map((event) => (event.type === 'offered' ? { ...event, offer } : event));
  return [...steps.slice(0, -1), { state, entry: { ...entry, events } }];
}

export const gauntlet: Tour = {
  name: 'the Gauntlet',
  async prepare(session) {
    const { dataDir } = session;
    const [{ profileId: first }] = await session.ask('profile.list');
    const run = clearedRun();
    /** A profile has one run in progress, so each moment has a player of its own. */
    async function standing(name: string, steps: Run, shows: string, reach: Step = idle): Promise<Screen> {
      const profileId = await newPlayer(session, name, {});
      openGauntlet(dataDir);
      saveRun(dataDir, steps);
      const sit: Step = (_, trilane) => playAs(trilane, profileId, '/play/gauntlet/regular');
      return then(`gauntlet: ${name}`, inTurn(sit, idle, reach), shows);
    }
    const onRoad = (left: number): Run =>
      until(run, ({ phase, step, road }) => phase === 'road' && step === road.length - left);
    const judged = '[data-outlook]:not([data-outlook="0"])';
    const screens = [
      await standing('the draft', offering(run, 'draft'), '.offer-shelf'),
      await standing('a card', offering(run, 'card'), '.struck', click('.run-kit button')),
      await standing('a sixth charm', offering(run, 'charm'), '.offer-shelf .chosen', inTurn(press('3'), press('1'))),
      await standing('an encounter', fullestEncounter(run), '.encounter-scene'),
      await standing('the forge', offering(run, 'honing'), '.honing-grid', press('1')),
      await standing('the altar', offering(run, 'altar'), '.struck', inTurn(press('1'), press('2'))),
      await standing('two stops', onRoad(2), '.stop-panel'),
      then('gauntlet: the market', inTurn(click('.market .ui-button'), idle), '.offer-shelf'),
      await standing('two tables', onRoad(3), judged),
      dialog('a rival’s deck', button('q')),
      await standing('the last rank’s champion', scriptRun({ rank: 5, outcomes: ALL_WINS.slice(1) }), judged),
      dialog('the run', press('r')),
      await standing(
        'the spoils',
        until(run, ({ phase }) => phase === 'result'),
        '.spoil-list',
      ),
      then('gauntlet: how to play this battle', button('F1'), '[role=dialog] .term-plate'),
      then(
        'gauntlet: a champion’s entrance',
        inTurn(
          button('c'),
          (page) => page.locator('.end-actions').waitFor(),
          (_, trilane) => trilane.goto('/history'),
          click('.game-tile .stake button'),
          click('[role=dialog] li:last-child a'),
        ),
        '.rival-entrance',
      ),
    ];
    await session.ask('profile.switch', { profileId: first });
    return screens;
  },
};
