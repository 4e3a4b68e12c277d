import { afterEach, describe, expect, test, vi } from 'vitest';
import { setLanguage } from '@renderer/i18n';
import { newCampaign } from '@shared/battle/campaign/campaign';
import { practiceSetup } from '@shared/battle/campaign/setups';
import { cardById, FULL_DECK } from '@shared/battle/content/catalog';
import { CHARM_IDS, FIGURES, MAX_CHARMS, type CharmId } from '@shared/battle/effects/charms';
import { amountOf, amountsOf, isCharm, isTalent } from '@shared/battle/effects/kit';
import { TABLE_RULES, type TableRule } from '@shared/battle/effects/table-rules';
import { TALENT_IDS } from '@shared/battle/effects/talents';
import { VERBS } from '@shared/battle/effects/vocabulary';
import { attackValue, defendValue } from '@shared/battle/rules/clash';
import type { BattleSetup, BattleView, Clash } from '@shared/battle/rules/model';
import { prospectsOf } from '@shared/battle/rules/prospects';
import { setupOf, underRules } from '@shared/battle/rules/table';
import { Random, seedFromText } from '@shared/core/random';
import { otherSide, SIDES } from '@shared/core/terms';
import { describeEvent, describeTable, describeTurn } from '../board/narration';
import { CHARM_ART } from '../cards/art/charm-art';
import { TALENT_ART } from '../cards/art/talent-art';
import { charmSentence, signed, talentName, talentSentence } from '../cards/effects/words';
import { charmsAtWork, dieBonusOf, linesOf } from '../cards/effects/working';
import { cardName, spokenCard } from '../cards/faces/card-text';
import { linkOf } from './common/chain';
import { cardAt, cardOf, waitingCards } from './common/frozen-cards';
import { durationOf } from './common/timing';
import { describeClash } from './common/words';
import { calledFrom, fellTogether } from './field/event-words';
import { describeProspect, describeTargets, plightOf } from './field/prospect-words';
import { runBattles, sampleBattle } from './testing/battles';
import { drawBoard } from './testing/draw';

vi.stubGlobal('document', { documentElement: {} });
vi.stubGlobal('navigator', { languages: [] });
await setLanguage('en');

const CAMPAIGN = newCampaign();
// The two decks share no card, so a name tells whose it is.
const CLASSIC = practiceSetup(CAMPAIGN, 'isaude', 'easy');

/** Each combination of the rules, every third with five charms a side. Under Talents the decks are any two. */
const BATTLES = Array.from({ length: 2 ** TABLE_RULES.length }, (_, index) => {
  const random = new Random(seedFromText(`charms ${index}`));
  const held = () => random.shuffled(CHARM_IDS).slice(0, MAX_CHARMS);
  const rules = TABLE_RULES.filter((_rule, at) => (index >> at) & 1);
  const cards = random
    .shuffled(FULL_DECK)
    .map((card) => ({ ...card, talents: random.shuffled(TALENT_IDS).slice(0, 1 + (index % 2)) }));
  const dealt = { me: cards.slice(0, 7), them: cards.slice(7, 14) };
  const decks = rules.includes('talents') ? { ...setupOf('pip', 'easy', dealt), cards: dealt } : CLASSIC;
  const setup = { ...underRules(decks, rules), ...(index % 3 === 0 && { charms: { me: held(), them: held() } }) };
  return sampleBattle(CAMPAIGN, setup, `rules ${index}`);
});
const FRAMES = BATTLES.flatMap(({ frames }) => frames);

const RUN_FRAMES = runBattles().flatMap(({ frames }) => frames);

const FIRINGS = FRAMES.flatMap(({ event, ...views }) => (event.type === 'fired' ? { event, ...views } : []));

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
    texts.push(...RUN_FRAMES.flatMap((frame, at) => (at % 8 ? (describeEvent(frame) ?? []) : wordsOf(frame))));
    expect(texts.filter((text) => /[^.…]$|[a-z]\.[a-z]|[{}|]|null|undefined|NaN| {2}| \.|-\d/.test(text))).toEqual([]);
    expect(complaints).not.toHaveBeenCalled();
  });

  test('every talent has a name and a sentence with its amount, and is told of in some battle', async () => {
    await setLanguage(language);
    const log = FRAMES.map(describeEvent).join(' ');
    for (const talent of TALENT_IDS) {
      expect(log).toContain(talentName(talent));
      if (amountOf(talent)) expect(talentSentence(talent)).toContain(signed(amountOf(talent)));
    }
  });

  test('two players are told of every verb without a "you", or a card that is face down', async () => {
    await setLanguage(language);
    const duo = { names: { me: 'Ana', them: 'Bo' } } as BattleView['duo'];
    const verbs = FIRINGS.flatMap(({ event, before, view }) => {
      const told = describeEvent({ event, before: { ...before, duo }, view: { ...view, duo } })!;
      const hidden = [...view.rows.me!, ...(view.reserves?.me ?? [])].filter(({ card, faceUp }) => card && !faceUp);
      expect(hidden.filter(({ card }) => told.includes(cardName(card!.id)))).toEqual([]);
      expect(told).not.toMatch(/\b(your?|their|tu|su|te)\b|[{}]/i);
      return event.changes.map(({ verb }) => verb);
    });
    expect(new Set(verbs)).toEqual(new Set(VERBS));
  });

  test('a charm’s sentence has its own numbers and no others, whichever side holds it', async () => {
    await setLanguage(language);
    for (const charm of CHARM_IDS) {
      const own = [...amountsOf(charm).map(Math.abs), FIGURES[charm]].filter((amount) => amount > 1);
      for (const text of SIDES.map((side) => charmSentence(charm, side))) {
        expect(text).toMatch(/^[^{}]+\.$/);
        const said = (text.match(/\d+/g) ?? []).map(Number).filter((amount) => amount > 1);
        expect(new Set(said), text).toEqual(new Set(own));
      }
    }
  });
});

test('no two charms or talents share an emblem', () => {
  expect(new Set(TALENT_IDS.map((talent) => TALENT_ART[talent].emblem)).size).toBe(TALENT_IDS.length);
  expect(new Set(CHARM_IDS.map((charm) => CHARM_ART[charm].emblem)).size).toBe(CHARM_IDS.length);
});

test('a face-down card of the rival is never named, in its row or in its reserve', () => {
  let checked = 0;
  for (const { frames, revealed } of BATTLES) {
    for (const [at, frame] of frames.entries()) {
      if (frame.view.outcome) continue;
      const { rows, reserves } = revealed[at].view;
      const told = wordsOf(frame).join(' ');
      const hidden = [...(rows.them ?? []), ...(reserves?.them ?? [])].filter(({ card, faceUp }) => card && !faceUp);
      expect(hidden.map(({ card }) => cardName(card!.id)).filter((name) => told.includes(name))).toEqual([]);
      checked += hidden.length;
    }
  }
  expect(checked).toBeGreaterThan(1000);
});

test('a charm fires on the side that holds it', () => {
  const fired = new Set<CharmId>();
  for (const { event, view: after, before } of [...FRAMES, ...RUN_FRAMES]) {
    const view = event.type === 'fired' ? before : after;
    for (const side of SIDES) {
      for (const charm of charmsAtWork(event, side, view)) {
        expect(view.setup.charms![side]).toContain(charm);
        fired.add(charm);
      }
    }
  }
  expect([...fired]).toEqual(expect.arrayContaining(['veil', 'spyglass', 'lucky-coin', 'scales', 'horseshoe', 'horn']));
  expect([...fired]).toEqual(expect.arrayContaining(['sickle', 'shroud', 'war-drum', 'hawk-eye', 'first-flame']));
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
  expect(places).toEqual(expect.arrayContaining([0, 1, 2]));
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
    const chips = [...html.matchAll(/data-fate="(\w+)"[^>]*><span class="[^"]*values number[^"]*"[^>]*>\S+ (\S+) /g)];
    expect(chips).toHaveLength(view.attacks.length);
    for (const [at, [, fate, sign]] of chips.entries()) {
      if (view.attacks[at].working?.charms.length) continue;
      expect(fate).toBe({ '&lt;': 'win', '=': 'dice', '&gt;': 'loss' }[sign]);
    }
  }
});

describe('talents on the board', () => {
  const told = (source: string) => FIRINGS.filter(({ event }) => event.source === source).map(describeEvent);

  test('an effect is told from its verbs', () => {
    expect(told('venom')).toContainEqual(expect.stringMatching(/^Their Venom destroys your [\w ]+\.$/));
    expect(told('frenzy')).toContain('Your Frenzy gives you another move.');
    expect(told('ebb')).toContainEqual(
      expect.stringMatching(/^Your Ebb marks your (.+) \+1 and sends your \1 back to/),
    );
    expect(told('blast').join()).toContain('their face-down card in the left lane');
  });

  test('a spared loser is not said to be destroyed, nor cards that fell together to stand apart', () => {
    const spared = FRAMES.filter(({ event }) => event.type === 'clash' && event.spared).map(describeEvent);
    expect(spared.length).toBeGreaterThan(5);
    for (const text of spared) expect(text).toMatch(/loses, but is spared\.$/);
    const { view } = FRAMES.find(({ event, view }) => event.type === 'ended' && !view.conceded && fellTogether(view))!;
    const event = { type: 'ended', outcome: 'tie', conceded: false } as const;
    expect(describeEvent({ event, before: view, view })).toContain('at once');
  });

  test('two cards show the values that meet in their clash, where only marks and talents count', () => {
    const counted = new Set<string>();
    for (const { event, before, view } of FRAMES) {
      if (event.type !== 'clash' || !event.working) continue;
      const sources = [...event.working.attack, ...event.working.defend].map(({ source }) => source);
      if (!sources.every((source) => source === 'marks' || isTalent(source))) continue;
      const shown = {
        attack: attackValue(cardAt(view, event.by, event.from, before)!, event),
        defend: defendValue(cardAt(view, otherSide(event.by), event.to, before)!, event),
      };
      expect(event).toMatchObject(shown);
      for (const source of sources) counted.add(source);
    }
    expect([...counted]).toEqual(expect.arrayContaining(['marks', 'swoop', 'shelter', 'ambush', 'monument', 'gloom']));
  });

  test('a target that Taunt bars is explained', () => {
    const texts = FRAMES.flatMap(({ view }) => view.attacks.slice(0, 1).map(({ from }) => describeTargets(view, from)));
    expect(texts).toContainEqual(expect.stringContaining('Taunt bars the other targets.'));
  });

  test('no sign is drawn without the rule, and an effect starts from the cards as they were', async () => {
    expect(await drawBoard({ ...BATTLES[1].frames[0], event: null })).not.toContain('talent-sign');
    const frame = FIRINGS.find(({ event }) => event.source === 'venom')!;
    const wrecks = async (props: object) => (await drawBoard(props)).split('shard cracked').length;
    expect(await wrecks(frame)).toBe((await wrecks({ ...frame, event: null })) - 1);
  });
});

describe('a run’s battles', () => {
  test('every charm that fires is drawn lit in its ring, with no word missing', async () => {
    const complaints = vi.spyOn(console, 'error');
    const firings = RUN_FRAMES.filter(({ event }) => event.type === 'fired' && isCharm(event.source));
    const firsts = [...Map.groupBy(firings, ({ event }) => event.source)];
    expect(firsts.length).toBeGreaterThan(8);
    for (const [charm, [frame]] of firsts)
      expect(await drawBoard(frame)).toMatch(new RegExp(`class="[^"]*firing[^"]*" data-source="${charm}"`));
    expect(complaints).not.toHaveBeenCalled();
  });

  test('a chain is the effects since the last move, and gathers speed', () => {
    let count = 0;
    const late: number[] = [];
    for (const { event: told, before, view } of RUN_FRAMES) {
      // Another test may have drawn it out of turn.
      const event = { ...told };
      count = event.type === 'fired' ? count + 1 : 0;
      if (event.type !== 'fired') continue;
      const duration = durationOf(event, view, before);
      expect(linkOf(event, before, view).chain).toHaveLength(count);
      if (event.changes.some(({ verb }) => verb === 'destroy')) expect(duration).toBe(520);
      else if (count > 3 && event.changes.every(({ verb }) => verb === 'mark')) late.push(duration);
    }
    expect(late.length).toBeGreaterThan(10);
    expect(Math.max(...late)).toBeLessThan(380);
  });

  test('a third reserve waits from the moment that its side has placed', () => {
    const coins = RUN_FRAMES.filter(({ event }) => event.type === 'coin');
    const counts = (view: BattleView) => SIDES.map((side) => waitingCards(view, side).length).join();
    for (const { before, view } of coins) expect(counts(before)).toBe(counts(view));
    expect(coins.map(({ view }) => counts(view))).toEqual(expect.arrayContaining(['3,2', '2,3']));
  });

  test('a clash is remembered with the cards that fell after it', () => {
    const { view } = RUN_FRAMES.find((frame) => frame.view.clashes.at(-1)?.bystanders)!;
    const clash = view.clashes.at(-1)!;
    expect(describeClash(clash, view)).toContain(`Then ${cardName(clash.bystanders![0].card)}`);
  });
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

  test('tells apart the two things that one charm does', () => {
    const cap = (charms: CharmId[], defend: number, edge: number) =>
      clash({ defend, working: { attack: [], defend: [], charms, edge } });
    const rulings = (meeting: Clash) => SIDES.map((side) => linesOf(meeting)[side].map(({ ruling }) => ruling));
    const nearMiss = cap(['jesters-cap', 'jesters-cap'], 6, 1);
    expect(rulings(nearMiss)).toEqual([['near-miss', 'die'], []]);
    expect(dieBonusOf(nearMiss, 'me')).toBe(amountsOf('jesters-cap')[1]);
    expect(rulings(cap(['jesters-cap'], 5, 1))).toEqual([['die'], []]);
    expect(rulings(cap(['wishbone', 'jesters-cap'], 6, -1))).toEqual([['near-miss'], ['die']]);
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
  expect(spoken({ me: [], them: [] })).toMatch(/center 7.* Raised: attack center and defend left\./);
  expect(spoken(undefined)).not.toContain('Raised');
});
