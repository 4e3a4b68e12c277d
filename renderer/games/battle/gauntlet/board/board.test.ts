import { expect, test, vi } from 'vitest';
import { hasMessage, setLanguage } from '@renderer/i18n';
import { cardById } from '@shared/battle/content/catalog';
import { BUILDS, CHARM_TRAITS } from '@shared/battle/gauntlet/builds';
import { dealsAt } from '@shared/battle/gauntlet/deals';
import { printed } from '@shared/battle/gauntlet/deck';
import { CHAMPIONS } from '@shared/battle/gauntlet/difficulty';
import { ENCOUNTER_IDS } from '@shared/battle/gauntlet/limits';
import { secondReleasePlan } from '@shared/battle/gauntlet/plan';
import { runRules, runSetup } from '@shared/battle/gauntlet/rules';
import { runSchemas } from '@shared/battle/gauntlet/schemas';
import { plainRunMove, playRun } from '@shared/battle/gauntlet/testing/runs';
import { ALL_WINS, scriptRun } from '@shared/battle/gauntlet/testing/scripted';
import { framesOf } from '@shared/core/game';
import { seedFromText } from '@shared/core/random';
import { LANGUAGES } from '@shared/locales';
import { charmSentence } from '../../cards/effects/words';
import { championSays } from '../road/words';
import { cardCues, charmCues } from './cues';
import { promptOf, termsOf } from './deal-words';
import { describeRunEvent } from './narration';
import { opensAct } from './pacing';
import { dealOf, NOTHING_PICKED, obstacleOf, pickingFrom, pickingOf, waresOf, withPicked, withValue } from './picking';
import { presenter } from './presenter';

vi.stubGlobal('document', { documentElement: {} });
vi.stubGlobal('navigator', { languages: [] });

const cards = (...ids: string[]) => ids.map((id) => printed(cardById(id)));
const { plan, pool } = runSetup(1, 'grove');
const PARTY = {
  deck: cards('cinder-imp', 'forge-hound', 'pebble-snail', 'moss-frog', 'crag-ram', 'cellar-rat'),
  charms: ['bellows', 'veil'],
  coins: 5,
  lives: 1,
  limits: plan.limits,
} as const;
const facing = (offer, more = {}) => ({ ...PARTY, ...more, offer: { cards: [], charms: [], prices: {}, ...offer } });

const framesIn = (setup, log) =>
  framesOf(
    runRules,
    runRules.lay(setup),
    log.flatMap(({ events }) => events),
    'me',
    false,
  );
const ways = ['charm', 'encounter', 'charm', 'market', 'charm', 'card', 'forge', 'card', 'altar'] as const;
const scripted = scriptRun({ outcomes: ['loss', 'tie', ...ALL_WINS], ways });
const CLEARED = framesIn(
  scripted[0].state.table.setup,
  scripted.map(({ entry }) => entry),
);
const OLD_SETUP = runSchemas.setup.parse({ rank: 1, pool });
const OLD = ['a', 'b', 'c'].flatMap((seed) => {
  const anyMove = (table, side, random) => plainRunMove(runRules.view(table, side, false), random);
  return framesIn(OLD_SETUP, playRun(OLD_SETUP, seedFromText(seed), anyMove).log);
});

test.each(LANGUAGES)('every moment of a run of either release has its words in %s', async (language) => {
  await setLanguage(language);
  const said = CHAMPIONS.flatMap(({ rivalId }) =>
    (['title', 'greeting', 'beaten', 'victorious'] as const).map((part) => championSays(rivalId, part)),
  );
  for (const frame of [...CLEARED, ...OLD]) {
    const words = presenter.describeEvent(frame);
    if (!['battle', 'rise'].includes(frame.event.type)) expect(words, frame.event.type).toBeTruthy();
    said.push(words ?? '', presenter.describeTable(frame.view), presenter.describeTurn(frame.view) ?? '');
    if (frame.view.offer) said.push(promptOf(frame.view, NOTHING_PICKED));
  }
  expect(said.filter((words) => /gauntlet\.|undefined|[{}|]/.test(words))).toEqual([]);
  const builds = [...Object.keys(BUILDS), ...secondReleasePlan(1).charms.flatMap((charm) => charm.builds)];
  const keys = [...builds.map((id) => `builds.${id}.name`), ...ENCOUNTER_IDS.map((id) => `encounters.${id}.scene`)];
  expect(keys.filter((key) => !hasMessage(`gauntlet.${key}`))).toEqual([]);
});

test('each act after the first is opened once', () => {
  expect(CLEARED.filter(opensAct)).toHaveLength(plan.steps.filter(({ kind }) => kind === 'champion').length - 1);
});

test('every legal deal can be picked, and outlasts a restart', () => {
  for (const { view } of [...CLEARED, ...OLD].filter((frame) => frame.view.offer)) {
    for (const deal of dealsAt(view).filter(({ type }) => type !== 'decline'))
      expect(dealOf(view, pickingFrom(pickingOf(deal), view))).toEqual(deal);
  }
});

test('every encounter both takes and gives, in words from its terms', async () => {
  await setLanguage('en');
  const terms = (encounter) =>
    termsOf(
      facing({ encounter, cards: encounter.card ? cards('pyre-wyrm') : [], charms: encounter.charm ? ['urn'] : [] })
        .offer,
    );
  for (const encounter of plan.encounters) {
    const { give, get } = terms({ ...encounter, talent: 'blast' });
    expect([give.length, get.length], encounter.id).not.toContain(0);
  }
  expect(terms({ coins: -1, lives: 2, all: { blades: 2, shields: -1 } })).toEqual({
    give: ['1 coin', '−1 defence on every card'],
    get: ['2 lives', '+2 attack on every card'],
  });
});

test('cues tie an offer to the deck and the charms', async () => {
  await setLanguage('en');
  const texts = (cues) => cues.map(({ text }) => text);
  expect(texts(cardCues(cards('pyre-wyrm')[0], PARTY))).toEqual(['Suits Bellows']);
  expect(texts(cardCues(cards('quarry-golem')[0], PARTY))).toEqual([]);
  const stones = { ...PARTY, deck: [...PARTY.deck, ...cards('basalt-rhino')] };
  expect(texts(cardCues(cards('quarry-golem')[0], stones))).toEqual(['Joins 3 Stone cards']);
  expect(texts(charmCues('rampart', PARTY))).toEqual(['Helps 2 cards']);
  expect(texts(charmCues('horn', PARTY))).toEqual(['Ambush, with Veil']);
  expect(texts(charmCues('bedrock', PARTY))).toEqual(['Helps 6 cards']);
  for (const { id } of CHARM_TRAITS) expect(texts(charmCues(id, PARTY)).join()).not.toMatch(/gauntlet\./);
});

test('a deal that no choice can save says why before anything is chosen', () => {
  const market = facing({ kind: 'market', charms: ['urn'], prices: { sickle: 1, urn: 9, drop: 6 } });
  expect(waresOf(market.offer)).toEqual(['sickle', 'urn', 'drop']);
  for (const ware of ['urn', 'drop']) expect(obstacleOf(market, [ware, null, null])?.code).toBe('too-few-coins');
  const bargain = facing({ kind: 'encounter', encounter: { lives: -1, chosen: { blades: 1 } } });
  expect(obstacleOf(bargain, NOTHING_PICKED)?.code).toBe('last-life');
  expect(obstacleOf({ ...bargain, lives: 2 }, NOTHING_PICKED)).toBeNull();
  const altar = facing({ kind: 'altar' }, { deck: PARTY.deck.slice(1) });
  expect(obstacleOf(altar, NOTHING_PICKED)?.code).toBe('run-deck-too-small');
});

test('a honing suggests the highest values that can rise, and keeps the last two that are chosen', () => {
  const deck = cards('moss-frog', 'pyre-wyrm');
  const forge = facing({ kind: 'honing', cards: deck }, { deck, limits: { ...plan.limits, value: 9 } });
  const picking = withPicked(forge, NOTHING_PICKED, 'pyre-wyrm');
  expect(dealOf(forge, picking)).toEqual({ type: 'hone', card: 'pyre-wyrm', values: [0, 2] });
  expect(withValue(picking, 5)).toEqual([null, 'pyre-wyrm', null, 2, 5]);
  expect(dealOf(forge, withValue(picking, 0))).toBeNull();
  expect(pickingFrom([2, 'nobody', 1], forge)).toEqual(NOTHING_PICKED);
  expect(pickingFrom([null, 'pyre-wyrm', 'x', 1, 3, 3, 'x', 9], forge)).toEqual([null, 'pyre-wyrm', null, 3]);
});

test('an encounter says what its charm does', async () => {
  await setLanguage('en');
  const view = facing({ kind: 'encounter', charms: ['echo'], encounter: { id: ENCOUNTER_IDS[0], lives: -1 } });
  expect(describeRunEvent({ type: 'offered' }, { before: view, view })).toContain(charmSentence('echo'));
});
