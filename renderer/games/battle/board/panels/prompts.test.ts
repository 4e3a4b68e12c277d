import { expect, test, vi } from 'vitest';
import { setLanguage } from '@renderer/i18n';
import { newCampaign } from '@shared/battle/campaign/campaign';
import { practiceSetup, stakesSetup } from '@shared/battle/campaign/setups';
import { FULL_DECK } from '@shared/battle/content/catalog';
import { rivalById } from '@shared/battle/content/rivals';
import { sampleBattle } from '../testing/battles';
import { draw } from '../testing/draw';
import PlayerPanel from './PlayerPanel.vue';

vi.stubGlobal('document', { documentElement: {} });
vi.stubGlobal('navigator', { languages: [] });
await setLanguage('en');
vi.unstubAllGlobals();

const PIP = rivalById('pip').deck;
const OTHERS = FULL_DECK.map(({ id }) => id).filter((id) => !PIP.includes(id));
const panel = (view, mode) => draw(PlayerPanel, { view, mode, event: null, canConcede: false, active: false });

test.each([
  ['other cards', OTHERS.slice(0, 7), [true]],
  ['five cards', OTHERS.slice(0, 5), [false]],
  ['nothing left to win', [...PIP, ...OTHERS.slice(0, 7)], [false]],
  ['one card that the rival lacks', [...PIP.slice(1), OTHERS[0]], [false, true]],
])('with %s, the table warns of a loss just where the rules would take a card', async (_, owned, expected) => {
  const campaign = { ...newCampaign(), owned };
  const taken = new Set();
  for (let at = 0; at < 40; at++) {
    const houseRules = at % 2 === 1;
    const { frames } = sampleBattle(campaign, stakesSetup(campaign, 'pip', houseRules), `risk ${at}`);
    const { outcome, exchange } = frames.at(-1)!.view;
    const fought = frames.find(({ view }) => view.phase === 'battle');
    if (outcome !== 'loss' || !fought) continue;
    const warning = /(Your placed cards|Your five cards) are at stake/.exec(await panel(fought.view, 'regular'));
    const wanted = houseRules ? 'Your five cards' : 'Your placed cards';
    expect(warning?.[1]).toBe(exchange.captured ? wanted : undefined);
    taken.add(exchange.captured !== null);
  }
  expect([...taken].sort()).toEqual(expected);
});

test('a daily challenge counts, and a puzzle or a replay has nothing at stake', async () => {
  const campaign = newCampaign();
  const dealt = (setup) => sampleBattle(campaign, setup, 'dealt').frames[0].view;
  expect(await panel(dealt(practiceSetup(campaign, 'pip', 'easy')), 'daily')).toContain('this attempt counts');
  expect(await panel(dealt(stakesSetup(campaign, 'pip')), undefined)).not.toContain('at stake');
});
