import { afterEach, describe, expect, test, vi } from 'vitest';
import { setLanguage } from '@renderer/i18n';
import { newCampaign } from '@shared/battle/campaign/campaign';
import { practiceSetup } from '@shared/battle/campaign/setups';
import { cardById } from '@shared/battle/content/catalog';
import { amountOf, CHARM_IDS, MAX_CHARMS, type CharmId } from '@shared/battle/effects/charms';
import { TABLE_RULES, type TableRule } from '@shared/battle/effects/table-rules';
import type { BattleSetup, BattleView, Clash } from '@shared/battle/rules/model';
import { prospectsOf } from '@shared/battle/rules/prospects';
import { underRules } from '@shared/battle/rules/table';
import { Random, seedFromText } from '@shared/core/random';
import { SIDES } from '@shared/core/terms';
import { describeEvent, describeTable, describeTurn } from '../board/narration';
import { CHARM_ART } from '../cards/art/charm-art';
import { charmSentence } from '../cards/effects/words';
import { charmsAtWork, linesOf } from '../cards/effects/working';
import { cardName, spokenCard } from '../cards/faces/card-text';
import { cardOf } from './common/frozen-cards';
import { describeClash } from './common/words';
import { calledFrom } from './field/event-words';
import { describeProspect, plightOf } from './field/prospect-words';
import { sampleBattle } from './testing/battles';
import { drawBoard } from './testing/draw';

vi.stubGlobal('document', { documentElement: {} });
vi.stubGlobal('navigator', { languages: [] });
await setLanguage('en');

const CAMPAIGN = newCampaign();
// The two decks share no card, so a name tells whose it is.
const CLASSIC = practiceSetup(CAMPAIGN, 'isaude', 'easy');

/** Each of the 64 combinations, without charms and with four a side. */
const BATTLES = Array.from({ length: 128 }, (_, index) => {
  const random = new Random(seedFromText(`charms ${index}`));
  const held = () => random.shuffled(CHARM_IDS).slice(0, MAX_CHARMS);
  const rules = TABLE_RULES.filter((_rule, at) => (index >> at) & 1);
  const setup = { ...underRules(CLASSIC, rules), ...(index >= 64 && { charms: { me: held(), them: held() } }) };
  return sampleBattle(CAMPAIGN, setup, `rules ${index}`);
});
const FRAMES = BATTLES.flatMap(({ frames }) => frames);

const wordsOf = (frame: (typeof FRAMES)[number]) =>
  [describeEvent(frame), describeTable(frame.view), describeTurn(frame.view)].filter((text) => text !== null);

afterEach(() => vi.restoreAllMocks());

describe.each(['es', 'en'] as const)('in %s', (language) => {
  test('every event, table and aim is told in whole sentences, under any rules and charms', async () => {
    await setLanguage(language);
    const complaints = vi.spyOn(console, 'error');
    expect(FRAMES.map(({ event }) => event.type)).toEqual(expect.arrayContaining(['revealed', 'called', 'passed']));
    const texts = FRAMES.flatMap((frame) => [
      ...wordsOf(frame),
      ...prospectsOf(frame.view)
        .slice(-1)
        .map((prospect) => describeProspect(prospect, frame.view)),
    ]);
    expect(texts.filter((text) => /[^.…]$|[a-z]\.[a-z]|[{}|]|null|undefined|NaN| {2}| \.|-\d/.test(text))).toEqual([]);
    expect(complaints).not.toHaveBeenCalled();
  });

  test('a charm’s sentence has its amount, whichever side holds it', async () => {
    await setLanguage(language);
    for (const charm of CHARM_IDS) {
      const [mine, theirs] = SIDES.map((side) => charmSentence(charm, side));
      expect(mine).not.toBe(theirs);
      for (const text of [mine, theirs]) expect(Number(/\d+/.exec(text) ?? 0), text).toBe(amountOf(charm));
    }
  });
});

test('no two charms share an emblem', () => {
  expect(new Set(CHARM_IDS.map((charm) => CHARM_ART[charm].emblem)).size).toBe(CHARM_IDS.length);
});

test('a face-down card of the rival is never named, in its row or in its reserve', () => {
  let checked = 0;
  for (const { frames, revealed } of BATTLES) {
    for (const [at, frame] of frames.entries()) {
      if (frame.view.outcome) continue;
      const { rows, reserves } = revealed[at].view;
      const told = wordsOf(frame).join(' ');
      const hidden = [...(rows.them ?? []), ...(reserves?.them ?? [])].filter(({ faceUp }) => !faceUp);
      expect(hidden.map(({ card }) => cardName(card!.id)).filter((name) => told.includes(name))).toEqual([]);
      checked += hidden.length;
    }
  }
  expect(checked).toBeGreaterThan(1000);
});

test('a charm fires on the side that holds it', () => {
  const fired = new Set<CharmId>();
  for (const { event, view } of FRAMES) {
    for (const side of SIDES) {
      for (const charm of charmsAtWork(event, side, view)) {
        expect(view.setup.charms![side]).toContain(charm);
        fired.add(charm);
      }
    }
  }
  expect([...fired]).toEqual(expect.arrayContaining(['veil', 'spyglass', 'lucky-coin', 'scales', 'horseshoe', 'horn']));
});

test('a called card leaves the place in the reserve where it stood', () => {
  const calls = FRAMES.flatMap(({ event, ...views }) =>
    event.type === 'called' && event.by === 'me' ? { event, ...views } : [],
  );
  const places = calls.map(({ event, before, view }) => {
    const at = calledFrom('me', before, view);
    expect(before.reserves!.me[at].card).toEqual(view.rows.me![['left', 'center', 'right'].indexOf(event.lane)].card);
    return at;
  });
  expect(new Set(places)).toEqual(new Set([0, 1]));
});

test('a side that can call is never told that it has no way out, and one that must call is told so', () => {
  const turns = FRAMES.map(({ view }) => view).filter(({ calls }) => calls?.length);
  const plights = (canAttack: boolean) =>
    new Set(turns.filter(({ attacks }) => attacks.length > 0 === canAttack).map(plightOf));
  expect(plights(true)).toEqual(new Set([null, 'callOrLose']));
  expect(plights(false)).toEqual(new Set(['mustCall']));
});

test('a label says Wins exactly where the attack is sure to win, under Reverse and charms too', async () => {
  vi.unstubAllGlobals();
  const turns = FRAMES.filter(
    ({ view }) =>
      view.setup.charms &&
      view.setup.tableRules.includes('reverse') &&
      view.attacks.every(({ defend }) => defend !== null) &&
      view.attacks.length > 4,
  );
  expect(turns.length).toBeGreaterThan(5);
  for (const { view } of turns.slice(0, 6)) {
    const html = await drawBoard({ view, before: view, event: null });
    const chips = [...html.matchAll(/data-fate="(\w+)"[^>]*><span class="values number"[^>]*>\S+ (\S+) /g)];
    expect(chips).toHaveLength(view.attacks.length);
    for (const [at, [, fate, sign]] of chips.entries()) {
      if (view.attacks[at].working?.charms.length) continue;
      expect(fate).toBe({ '&lt;': 'win', '=': 'dice', '&gt;': 'loss' }[sign]);
    }
  }
});

describe('a clash’s working', () => {
  const under = (rules: TableRule[], charms: BattleSetup['charms']): BattleView => ({
    ...FRAMES[0].view,
    reserves: { me: [], them: [] },
    setup: { ...underRules(CLASSIC, rules), charms },
  });
  const clash = (values: Partial<Clash>): Clash => ({
    ...{ by: 'me', from: 'left', to: 'right', attacker: 'cinder-imp', defender: 'bold-acorn' },
    ...{ attack: 5, defend: 6, dice: null, winner: 'attacker', ...values },
  });

  test('is told from the printed values, with a true minus', () => {
    const attack = [
      { source: 'long-reach', amount: 1 },
      { source: 'elements', amount: -2 },
      { source: 'bellows', amount: -3 },
    ] as const;
    const told = describeClash(
      clash({ attack: -1, defend: 4, working: { attack, defend: [], charms: [], edge: 0 } }),
      under(['long-reach', 'elements', 'reverse'], { me: ['bellows'], them: [] }),
    );
    expect(told).toBe(
      'Your Cinder Imp attacks Bold Acorn, −1 against 4. Blade 3, then +1 for Long Reach, −2 for Elements, and −3 for Bellows. ' +
        'The lower value wins. Their Bold Acorn is destroyed.',
    );
  });

  test('credits a charm that both sides hold to the one that it saved', () => {
    const saved = (charm: CharmId, by: Clash['by']) => {
      const lines = linesOf(clash({ by, working: { attack: [], defend: [], charms: [charm], edge: 0 } }));
      return SIDES.filter((side) => lines[side].length > 0);
    };
    expect(SIDES.map((by) => saved('horseshoe', by))).toEqual([['me'], ['them']]);
    expect(SIDES.map((by) => saved('scales', by))).toEqual([['them'], ['me']]);
  });

  test('calls dice equal only once a loaded die is counted', () => {
    const view = under([], { me: ['loaded-die'], them: [] });
    const working = { attack: [], defend: [], charms: ['loaded-die'], edge: 2 } as const;
    expect(describeClash(clash({ defend: 5, dice: [3, 3], working }), view)).not.toContain('defender wins');
    expect(describeClash(clash({ defend: 5, dice: [3, 5], working, winner: 'defender' }), view)).toContain(
      'The dice show 3 and 5. That leaves them equal, so the defender wins.',
    );
  });
});

test('a honed card names its raised values in the Gauntlet, and a rebalanced one elsewhere does not', () => {
  const imp = cardById('cinder-imp');
  const raised = {
    ...imp,
    attack: [imp.attack[0], imp.attack[1] + 1, imp.attack[2]],
    defend: [imp.defend[0] + 1, imp.defend[1], imp.defend[2]],
  } as const;
  const spoken = (charms: BattleSetup['charms']) =>
    spokenCard(
      cardOf({ ...FRAMES[0].view, setup: { ...CLASSIC, charms, cards: { me: [raised], them: [] } } }, 'me', imp.id),
    );
  expect(spoken({ me: [], them: [] })).toMatch(/center 7.* Honed: attack center and defend left\.$/);
  expect(spoken(undefined)).not.toContain('Honed');
});
