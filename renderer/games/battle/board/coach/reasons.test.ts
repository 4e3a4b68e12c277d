import * as fc from 'fast-check';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { setLanguage } from '@renderer/i18n';
import { battleBrain } from '@shared/battle/ai';
import { studyOf } from '@shared/battle/ai/coach/advice';
import { explain } from '@shared/battle/ai/coach/ideas';
import { duel } from '@shared/battle/ai/testing/duels';
import { plainReply, type World } from '@shared/battle/ai/testing/plain-reply';
import { EVERY_TABLE, setupOf as anySetup, turnsOf } from '@shared/battle/ai/testing/turns';
import { LANES } from '@shared/battle/content/card';
import { cardById, FULL_DECK, STARTER_CARDS } from '@shared/battle/content/catalog';
import { rivalById } from '@shared/battle/content/rivals';
import * as rules from '@shared/battle/rules/field';
import { cardsLeft } from '@shared/battle/rules/field';
import { startersUnder } from '@shared/battle/rules/fight';
import { battleRules } from '@shared/battle/rules/rules';
import { fieldOf, setupOf, underRules } from '@shared/battle/rules/table';
import { LEVELS } from '@shared/core/terms';
import en from '@shared/locales/en/coach.json';
import { cardName } from '../../cards/faces/card-text';
import { describeIdea } from './words';

vi.stubGlobal('document', { documentElement: {} });
vi.stubGlobal('navigator', { languages: [] });
beforeAll(() => setLanguage('en'));

describe('a reason that was once given falsely', () => {
  const against = (id) =>
    setupOf(id, 'easy', {
      me: [...STARTER_CARDS, 'honey-bear'].map(cardById),
      them: rivalById(id).deck.map(cardById),
    });
  const firstThree = ({ hand }) => ({ type: 'place', lineup: hand.slice(0, 3).map(({ id }) => id) });
  const hint = ({ knowledge, table }) =>
    describeIdea(battleBrain.advise(knowledge)!, battleRules.view(table, 'me', false));
  const late = Array.from({ length: 40 }, (_, seed) =>
    turnsOf(underRules(anySetup(6, 6), ['reserves', 'herald']), `r${seed}`),
  )
    .flat()
    .filter(({ knowledge: { field } }) => field && cardsLeft(field, 'me') + cardsLeft(field, 'them') <= 7);

  test('a hand at 78% is not hard', () => expect(hint(duel(against('pip'), 's0')[0])).not.toMatch(/hard hand/));

  test('a clash at 32% is not going with the odds', () =>
    expect(hint(duel(against('pip'), 's5', [firstThree])[1])).not.toMatch(/with the odds/));

  test('a last card has no others to keep', () => {
    const attacks = LANES.flatMap((from) => LANES.map((to) => ({ type: 'attack', from, to })));
    const second = (attack) => (view) =>
      view.attacks.some(({ from, to }) => from === attack.from && to === attack.to) ? attack : undefined;
    const alone = attacks
      .flatMap((attack) => duel(against('marla'), 's1614', [firstThree, second(attack)]))
      .filter(({ view }) => view.rows.me?.filter(({ destroyed }) => !destroyed).length === 1);
    expect(alone.length).toBeGreaterThan(0);
    expect(alone.map(hint).filter((text) => /keep the cards|sacrifice/i.test(text))).toEqual([]);
  });

  test('a sure win is no way to lose', () =>
    expect(late.map(hint).filter((text) => /(Lose|fail|fall).*100%/.test(text))).toEqual([]));

  test('a call is not set against attacks where there are none', () => {
    const cornered = late.filter(({ table }) => battleRules.view(table, 'me', false).attacks.length === 0);
    expect(cornered.length).toBeGreaterThan(10);
    expect(cornered.map(hint).filter((text) => /(any|every|each of your) attack/.test(text))).toEqual([]);
  });
});

// What follows reads each sentence as a player would, and checks it by brute force on the rules alone.

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const idOf = (name: string) => FULL_DECK.find(({ id }) => cardName(id) === name)!.id;
const often = (worlds: World[], holds) =>
  sum(worlds.map(({ field, chance, next }) => chance * Number(holds(field, next))));
const holder = (field, side, lane) => field[side][LANES.indexOf(lane)];

/** Whether a figure on screen is this chance. Only what is certain may read 0% or 100%. */
function reads(text: string, chance: number): boolean {
  if (text === '0%' || text === '100%') return Math.abs(chance - parseInt(text) / 100) < 1e-8;
  const shown = { '<1%': 0.0025, '>99%': 0.9975 }[text] ?? parseInt(text) / 100;
  return Math.abs(shown - chance) <= 0.005 + 1e-8;
}

/** Every way in which the unseen cards of their deck could fill their face-down lanes. */
function everyDeal(field, unseen, lane = 0) {
  if (lane === 3) return [field];
  const { faceUp, vacated, called } = field.them[lane];
  if (faceUp || vacated) return everyDeal(field, unseen, lane + 1);
  const shows = ['taunt', 'scout', 'shelter', 'undertow', 'tailwind', 'gloom', ...(called ? ['surge'] : [])];
  return unseen.flatMap((card, at) =>
    field.terms && card.talents?.some((talent) => shows.includes(talent))
      ? []
      : everyDeal(
          { ...field, them: field.them.with(lane, { ...field.them[lane], card }) },
          unseen.toSpliced(at, 1),
          lane + 1,
        ),
  );
}

const alike = (fields): World[] => fields.map((field) => ({ field, chance: 1 / fields.length }));

function possibleDeals({ table, knowledge }) {
  const field = fieldOf(table);
  const seen = [
    ...[...field.them, ...(field.reserves?.them ?? [])].filter(({ faceUp }) => faceUp).map(({ card }) => card.id),
    ...table.clashes.map(({ by, attacker, defender }) => (by === 'them' ? attacker : defender)),
    ...table.clashes.flatMap(({ by, bystanders = [] }) =>
      bystanders.filter(({ of }) => (of === 'attacker') === (by === 'them')).map(({ card }) => card),
    ),
  ];
  return everyDeal(
    field,
    knowledge.theirDeck.filter(({ id }) => !seen.includes(id)),
  );
}

/** Classic goes by what the rival really does, and table rules by the count, as the hint's panel says. */
function worldsOf(turn): World[] {
  return turn.knowledge.terms ? alike(possibleDeals(turn)) : plainReply(turn.knowledge, turn.table.setup.level).worlds;
}

function openingsOf({ knowledge, table }, lineup) {
  const { terms, hand, theirDeck } = knowledge;
  const me = [
    ...lineup.map((id) => hand.find((card) => card.id === id)),
    ...hand.filter(({ id }) => !lineup.includes(id)),
  ];
  const placed = terms
    ? alike(everyDeal(rules.placedField(undefined, { me, them: theirDeck }), theirDeck))
    : plainReply({ ...knowledge, lineup }, table.setup.level).worlds;
  return startersUnder(terms).map((by) => ({
    by,
    worlds: placed.map(({ field, chance }) => {
      const them = [...field.them.map(({ card }) => card), ...theirDeck.slice(0, 2)];
      return { field: rules.opening(rules.placedField(terms, { me, them }), by).field, chance };
    }),
  }));
}

function played(worlds: World[], move, by = 'me'): World[] {
  return worlds.flatMap(({ field, chance }) =>
    rules.branchesOf(field, by, move).map((branch) => ({ ...branch, chance: chance * branch.chance })),
  );
}

const isLeft = (field, id) =>
  [...field.me, ...(field.reserves?.me ?? [])].some(({ card, destroyed }) => card.id === id && !destroyed);

function forcedStandOff(field, next): number {
  if (!next) return Number(cardsLeft(field, 'me') === 1 && cardsLeft(field, 'them') === 1);
  const moves = rules.legalMoves(field, next);
  return moves.length > 1 ? 0 : often(played([{ field, chance: 1 }], moves[0], next), forcedStandOff);
}

const FIGURE = '([<>]?\\d+%)';
const NAME = "((?:[A-Z][\\w'-]*)(?: (?:of|the|[A-Z][\\w'-]*))*)";
const IF = `(${NAME} attacks the \\w+ lane|you call ${NAME} into the \\w+ lane|you place .+? and ${NAME})`.replaceAll(
  NAME,
  `(?:${NAME.slice(1)}`,
);
const CLASH = '(you (?:win|lose) the clash(?: \\S+ of the time)?)';
const LEADS = '((?:you (?:win|lose) the clash(?: \\S+ of the time)?, and )?your chance is \\S+%)';
const LIKELY = `(?: \\(${FIGURE} likely\\))?`;

/** For each sentence, all that it asserts. */
function claimsAt(turn, { choices }): [string, (...words: string[]) => boolean[]][] {
  const [best] = choices;
  const { knowledge } = turn;
  const legal = knowledge.task === 'place' ? [] : rules.legalMoves(fieldOf(turn.table), 'me');
  const attacks = legal.filter(({ type }) => type === 'attack');
  let known: World[];
  const worlds = () => (known ??= worldsOf(turn));
  const wins = (move) => often(worlds(), (field) => rules.clashChance(field, 'me', move));
  const mover = (move) => holder(fieldOf(turn.table), 'me', move.from).card.id;

  /** The choice that an "if" names. It must be legal, and worse. */
  function named(words: string) {
    const [, attacker, to] = /^(.+) attacks the (\w+) lane$/.exec(words) ?? [];
    const [, called, lane] = /^you call (.+) into the (\w+) lane$/.exec(words) ?? [];
    const lineup = /^you place (.+)$/.exec(words)?.[1].split(/, and |, | and /);
    const choice = choices.find(({ move }) => {
      if (move.type === 'place') return move.lineup.join() === lineup?.map(idOf).join();
      if (move.type === 'call') return called && move.card === idOf(called) && move.lane === lane;
      return attacker && mover(move) === idOf(attacker) && move.to === to;
    });
    expect(choice.share).toBeLessThan(best.share);
    if (!lineup) expect(legal).toContainEqual(choice.move);
    return choice;
  }
  const clashes = (words: string, { move }) =>
    move.type === 'attack' &&
    reads(/(\S+) of the time/.exec(words)?.[1] ?? (/lose/.test(words) ? '0%' : '100%'), wins(move));
  const leads = (words: string, choice) =>
    reads(/chance is (\S+)$/.exec(words)![1], choice.share) &&
    (choice.move.type === 'attack' ? clashes(words, choice) : !/clash/.test(words));
  const likelyFalls = (name: string) => mover(best.move) === idOf(name) && wins(best.move) < 0.5;
  const isSacrifice = (name: string) =>
    likelyFalls(name) &&
    cardsLeft(fieldOf(turn.table), 'me') > 1 &&
    often(played(worlds(), best.move), (field) => isLeft(field, idOf(name))) < 0.5;
  const after = (move, holds, figure = '100%') => {
    const chance = often(played(worlds(), move), holds);
    return reads(figure, chance) && chance > 0.5;
  };
  const onlyLosingAttacks = (field, next) => {
    const moves = rules.legalMoves(field, 'them');
    return next === 'them' && moves.every((move) => move.type !== 'call' && !rules.clashChance(field, 'them', move));
  };
  const canDestroy =
    (name: string, lanes: readonly string[] = LANES) =>
    (field, next) =>
      next === 'them' &&
      rules
        .legalAttacks(field, 'them')
        .filter(({ from, to }) => lanes.includes(from) && holder(field, 'me', to).card.id === idOf(name))
        .some(
          (attack) =>
            rules.clashChance(field, 'them', attack) === 1 &&
            !isLeft(rules.branchesOf(field, 'them', { type: 'attack', ...attack })[0].field, idOf(name)),
        );
  const spares = (name: string) => often(played(worlds(), best.move), canDestroy(name)) < 0.5;

  return [
    [`It is your only move: ${LEADS}`, (words) => [legal.length === 1, leads(words, best)]],
    [
      `Nothing turns on it: every choice leaves your chance at ${FIGURE}`,
      (figure) => choices.map(({ share }) => reads(figure, share) && share === best.share),
    ],
    [
      `Little turns on it: your chance is ${FIGURE}, and no choice is 2 points worse`,
      (figure) => [reads(figure, best.share), ...choices.map(({ share }) => best.share - share < 0.02)],
    ],
    [`This way, ${LEADS}\\. If ${IF}, ${LEADS}`, (own, other, its) => [leads(own, best), leads(its, named(other))]],
    [
      `Take the sure win: this clash cannot be lost\\. If ${IF}, ${CLASH}`,
      (other, its) => [
        possibleDeals(turn).every((field) => rules.clashChance(field, 'me', best.move) === 1),
        clashes(its, named(other)),
        wins(named(other).move) < 0.99,
      ],
    ],
    [
      `Go with the odds: ${CLASH}\\. If ${IF}, ${CLASH}`,
      (own, other, its) => [
        clashes(own, best),
        clashes(its, named(other)),
        wins(best.move) > Math.max(0.5, wins(named(other).move)),
      ],
    ],
    [
      `Force a losing attack: .+ cannot pass, and is left only attacks that lose${LIKELY}`,
      (figure) => [after(best.move, onlyLosingAttacks, figure)],
    ],
    [
      `Play for the tie: the moves that follow are forced, and leave the last two cards out of each other's reach${LIKELY}`,
      (figure) => [after(best.move, forcedStandOff, figure)],
    ],
    [
      `A sacrifice: ${NAME} will likely fall, yet your chance is ${FIGURE}\\. If ${IF}, it is ${FIGURE}`,
      (card, figure, other, its) => [isSacrifice(card), reads(figure, best.share), reads(its, named(other).share)],
    ],
    [
      `A sacrifice: ${NAME} will likely fall, but .+ is then left only attacks that lose${LIKELY}`,
      (card, figure) => [isSacrifice(card), after(best.move, onlyLosingAttacks, figure)],
    ],
    [
      `Every attack would likely lose, so choose what to risk: with ${NAME} your chance is ${FIGURE}\\. If ${IF}, it is ${FIGURE}`,
      (card, figure, other, its) => [
        legal.every((move) => move.type === 'attack' && wins(move) < 0.5),
        likelyFalls(card),
        mover(named(other).move) !== idOf(card),
        reads(figure, best.share),
        reads(its, named(other).share),
      ],
    ],
    [
      `Strike the threat first: if ${IF}, this target can destroy ${NAME} next${LIKELY}`,
      (other, saved, figure) => [
        after(named(other).move, canDestroy(saved, [best.move.to]), figure),
        wins(best.move) > 0.5,
        spares(saved),
      ],
    ],
    [
      `Mind the reply: if ${IF}, .+ can destroy ${NAME} next${LIKELY}`,
      (other, saved, figure) => [after(named(other).move, canDestroy(saved), figure), spares(saved)],
    ],
    [
      'Hold your fire: each of your attacks would likely lose, and a call uses the turn instead',
      () => [
        best.move.type === 'call',
        after(best.move, (_, next) => next === 'them'),
        attacks.length > 0,
        ...attacks.map((move) => wins(move) < 0.5),
      ],
    ],
    [
      `Bring the answer: from that lane ${NAME} beats ${NAME}`,
      (card, target) => [
        best.move.card === idOf(card),
        after(best.move, (field) =>
          rules
            .legalAttacks(field, 'me')
            .filter(({ from, to }) => from === best.move.lane && holder(field, 'them', to).card.id === idOf(target))
            .some((attack) => rules.clashChance(field, 'me', attack) === 1),
        ),
      ],
    ],
    [
      `Build on ${NAME}: there it wins ${FIGURE} of the opening clashes that it could have`,
      (card, figure) => {
        const lane = LANES[best.move.lineup.indexOf(idOf(card))];
        const chances = openingsOf(turn, best.move.lineup).flatMap(({ by, worlds: opened }) =>
          rules
            .legalAttacks(opened[0].field, by)
            .filter((attack) => attack[by === 'me' ? 'from' : 'to'] === lane)
            .map((attack) =>
              Math.abs(Number(by === 'them') - often(opened, (field) => rules.clashChance(field, by, attack))),
            ),
        );
        return [reads(figure, sum(chances) / chances.length), parseInt(figure.replace('>', '')) > 50];
      },
    ],
    [
      `Either attack wins its clash, but this one leaves your chance at ${FIGURE}\\. If ${IF}, it is ${FIGURE}`,
      (figure, other, its) => [
        [best, named(other)].every(({ move }) => reads('100%', wins(move))),
        reads(figure, best.share),
        reads(its, named(other).share),
      ],
    ],
    [
      `Your chance is ${FIGURE} this way, and ${FIGURE} with a lineup picked blind`,
      (figure, blind) => [reads(figure, best.share), reads(blind, sum(choices.map(({ share }) => share)) / 60)],
    ],
    [`A hard hand: your chance is ${FIGURE} at best`, (figure) => [reads(figure, best.share), best.share < 0.5]],
    [
      `Set a trap: .+ puts ${NAME} in the (\\w+) lane ${FIGURE} of the time, and ${NAME} can beat it there`,
      (target, to, figure, card) => {
        const attack = { from: LANES[best.move.lineup.indexOf(idOf(card))], to };
        const there = openingsOf(turn, best.move.lineup)[0].worlds.filter(
          ({ field }) => holder(field, 'them', to).card.id === idOf(target),
        );
        const beats = ({ field }) =>
          rules.isLegal(field, 'me', { type: 'attack', ...attack }) && rules.clashChance(field, 'me', attack) === 1;
        return [
          reads(
            figure,
            often(there, () => true),
          ),
          there.every(beats),
        ];
      },
    ],
  ];
}

test('every reason in 5,000 positions states only what holds', async () => {
  const given = new Map<string, number>();
  const checked = { classic: new Set(), rules: new Set() };

  function check(turn, answersMove: boolean): void {
    // As a hint is made, but for its examples, and with less thought: rough shares only try more reasons.
    const { weighing, rows } = studyOf(turn.knowledge, 0.02);
    const { other, ...insight } = explain(
      turn.knowledge,
      weighing.choices,
      rows(),
      answersMove ? turn.move : undefined,
    );
    const advice = { ...weighing, insight: { ...insight, other: other && weighing.choices.indexOf(other) } };
    const text = describeIdea(advice, turn.view);
    const readings = claimsAt(turn, advice).flatMap(([sentence, claims]) => {
      const words = new RegExp(`^${sentence}\\.$`).exec(text)?.slice(1);
      return words ? [{ sentence, holds: claims(...words) }] : [];
    });
    expect(readings, text).toHaveLength(1);
    expect(readings[0].holds, text).not.toContain(false);
    given.set(readings[0].sentence, (given.get(readings[0].sentence) ?? 0) + 1);
    checked[turn.knowledge.terms ? 'rules' : 'classic'].add(JSON.stringify([turn.knowledge, answersMove && turn.move]));
  }

  // A lineup and the first moves with reserves are dear to weigh, so most battles are joined later.
  const isLate = ({ knowledge: { field, task } }) =>
    field ? cardsLeft(field, 'me') + cardsLeft(field, 'them') <= 7 : task !== 'place';
  const anyMove =
    (seed) =>
    ({ attacks, calls = [] }) =>
      [
        ...attacks.map(({ from, to }) => ({ type: 'attack', from, to })),
        ...calls.map((call) => ({ type: 'call', ...call })),
      ].at(seed % (attacks.length + calls.length));
  const battles = (setups, oneIn: number) =>
    fc.property(setups, fc.uuid(), fc.nat(1000), fc.boolean(), (setup, seed, draw, answersMove) => {
      const turns = duel(setup, seed, [() => undefined, ...Array(40).fill(anyMove(draw))]);
      for (const turn of turns) if (draw % oneIn === 1 || isLate(turn)) check(turn, answersMove);
    });
  for (const level of LEVELS) {
    for (const decks of [0, 1, 2, 3]) {
      const classic = { ...anySetup(5 + (decks % 2), decks ? 6 : 5, `decks ${decks}`), level };
      await fc.assert(battles(fc.constant(classic), 6), { numRuns: 85 });
    }
    await fc.assert(battles(fc.constantFrom(...EVERY_TABLE.map((setup) => ({ ...setup, level }))), 50), {
      numRuns: 270,
    });
  }
  expect(Math.min(checked.classic.size, checked.rules.size)).toBeGreaterThanOrEqual(2500);
  expect(given.size).toBe(Object.keys(en.coach.ideas).length);
}, 300_000);
